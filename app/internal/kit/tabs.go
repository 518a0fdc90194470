package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

const tabGap = Gap / 2

// Tabs returns a row of buttons of which one is chosen. Fyne's own tabs take no keys.
// They are equally wide if there is room, or else as wide as their labels, on more rows if need be.
func Tabs[T comparable](b *Builder, tabs []T, name func(T) string, current T, onChosen func(T)) *fyne.Container {
	var buttons []fyne.CanvasObject
	for _, tab := range tabs {
		button := b.Button(name(tab), func() { onChosen(tab) })
		if tab == current {
			b.SetMain(button.As(widget.HighImportance))
		}
		buttons = append(buttons, button)
	}
	b.page.turnTab = func(by int) { onChosen(tabs[(slices.Index(tabs, current)+by+len(tabs))%len(tabs)]) }
	rows := [][]fyne.CanvasObject{buttons}
	step := func() float32 { return buttons[0].MinSize().Height + tabGap }
	return container.New(arrangement{
		func() fyne.Size { return fyne.NewSize(0, float32(len(rows))*step()-tabGap) },
		func(r Rect) {
			rows = tabRows(buttons, r.W)
			for _, row := range rows {
				strip := r.CutTop(step())
				ShareRow(strip.CutTop(step()-tabGap), row)
			}
		},
	}, buttons...)
}

// tabRows shares the tabs out evenly among the fewest rows that they fit.
func tabRows(tabs []fyne.CanvasObject, width float32) [][]fyne.CanvasObject {
	tooWide := func(row []fyne.CanvasObject) bool {
		needed, _ := measureTabs(row)
		return needed > width
	}
	for count := 1; ; count++ {
		rows := slices.Collect(slices.Chunk(tabs, (len(tabs)+count-1)/count))
		// A width of 0 is that of a page not yet laid out.
		if width <= 0 || count == len(tabs) || !slices.ContainsFunc(rows, tooWide) {
			return rows
		}
	}
}

// measureTabs returns the least width of a row, and that of its widest tab.
func measureTabs[T fyne.CanvasObject](row []T) (needed, widest float32) {
	for _, tab := range row {
		needed, widest = needed+tab.MinSize().Width+tabGap, max(widest, tab.MinSize().Width)
	}
	return needed - tabGap, widest
}

// Shared lays buttons out as ShareRow does.
func Shared(buttons ...fyne.CanvasObject) *fyne.Container {
	return Arranged(fyne.NewSize(0, buttons[0].MinSize().Height), func(r Rect) { ShareRow(r, buttons) }, buttons...)
}

// ShareRow places buttons side by side: equally wide if there is room, or else by the width of their labels.
func ShareRow[T fyne.CanvasObject](r Rect, row []T) {
	needed, widest := measureTabs(row)
	count := float32(len(row))
	equal, spare := (r.W+tabGap)/count-tabGap, (r.W-needed)/count
	for _, tab := range row {
		width := equal
		if widest > equal {
			width = tab.MinSize().Width + spare
		}
		r.CutLeft(width).Place(tab)
		r.CutLeft(tabGap)
	}
}
