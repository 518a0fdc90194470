package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/look"
)

const (
	pageWidth float32 = 620
	// noValue stands where there is no result yet.
	noValue = "—"
)

func newText(content string, size float32, colour fyne.ThemeColorName) *canvas.Text {
	return &canvas.Text{Text: content, TextSize: size, Color: theme.Color(colour)}
}

func boldText(content string, size float32, colour fyne.ThemeColorName) *canvas.Text {
	t := newText(content, size, colour)
	t.TextStyle.Bold = true
	return t
}

func caption(content string) *canvas.Text { return boldText(content, 12, look.ColorNameMuted) }

func centred(t *canvas.Text) *canvas.Text {
	t.Alignment = fyne.TextAlignCenter
	return t
}

func setText(t *canvas.Text, content string) {
	if t.Text != content {
		t.Text = content
		t.Refresh()
	}
}

// paragraph returns text that wraps.
func (u *ui) paragraph(content string) *widget.Label {
	label := widget.NewLabel(content)
	label.Wrapping = fyne.TextWrapBreak
	if u.words.SpacesWords() {
		label.Wrapping = fyne.TextWrapWord
	}
	return label
}

// flush undoes a label's padding, so that it lines up with plain text.
func flush(label *widget.Label) fyne.CanvasObject {
	return padded(-theme.InnerPadding(), -theme.InnerPadding(), label)
}

// note returns a paragraph of small, quiet text.
func (u *ui) note(content string) *widget.Label {
	label := u.paragraph(content)
	label.Importance, label.SizeName = widget.LowImportance, theme.SizeNameCaptionText
	return label
}

func newPanel() *canvas.Rectangle {
	panel := canvas.NewRectangle(theme.Color(look.ColorNamePanel))
	panel.CornerRadius = 10
	return panel
}

func onPanel(objects ...fyne.CanvasObject) *fyne.Container {
	return container.NewStack(newPanel(), padded(1.5*gap, 1.5*gap, stacked(objects...)))
}

// figure returns a value under its caption.
func figure(name, value string) *fyne.Container {
	return tight(caption(name), boldText(value, 18, theme.ColorNameForeground))
}

// scrolling returns a column that scrolls, and follows the focus.
func (u *ui) scrolling(width float32, content fyne.CanvasObject) *container.Scroll {
	u.focus.scroll = container.NewVScroll(column(width, padded(gap/2, 0, content)))
	return u.focus.scroll
}

// header returns a screen's title between a Back button and any others.
func (u *ui) header(width float32, title string, others ...fyne.CanvasObject) fyne.CanvasObject {
	back := u.newIconButton(theme.NavigateBackIcon(), u.pop)
	if u.focus.main == nil {
		u.focus.main = back
	}
	heading := boldText(title, 20, theme.ColorNameForeground)
	fitted := arranged(fyne.Size{}, func(r rect) { r.centre(r.w-gap, 28).placeText(heading, fyne.TextAlignLeading) }, heading)
	// In this order, so that the focus goes from left to right.
	bar := container.NewBorder(nil, nil, back, container.NewHBox(others...), fitted)
	bar.Objects = append(bar.Objects[1:], fitted)
	return column(width, padded(gap, 0, bar))
}

// page puts a body between a top and a foot, either of which may be nil. Unlike
// container.NewBorder's, its focus goes from top to bottom.
func page(top, body, foot fyne.CanvasObject) *fyne.Container {
	border := container.NewBorder(top, foot, nil, nil, body)
	if top != nil {
		border.Objects[0], border.Objects[1] = top, body
	}
	return border
}

// compact keeps a list and its foot together in the middle of a tall window,
// under a title if there is one. In a short window the title shrinks first.
func compact(title fyne.CanvasObject, list *container.Scroll, foot fyne.CanvasObject) *fyne.Container {
	root := arranged(fyne.Size{}, func(r rect) {
		// Both know their height only once they have their width.
		rect{w: r.w, h: list.Size().Height}.place(list)
		rect{w: r.w, h: foot.Size().Height}.place(foot)
		needed := list.Content.MinSize().Height + foot.MinSize().Height
		var titleHeight float32
		if title != nil {
			titleHeight = min(max(r.h-needed, min(r.h/9, 76)), 150)
		}
		r = r.centre(r.w, min(r.h, needed+titleHeight))
		if title != nil {
			r.cutTop(titleHeight).inset(0, titleHeight/8).place(title)
		}
		r.cutBottom(foot.MinSize().Height).place(foot)
		r.place(list)
	}, list, foot)
	if title != nil {
		root.Add(title)
	}
	return root
}

// newTabs returns a row of buttons of which one is chosen. Fyne's own tabs take no keys.
func newTabs[T comparable](u *ui, tabs []T, name func(T) string, current *T) *fyne.Container {
	var buttons []fyne.CanvasObject
	for _, tab := range tabs {
		b := u.newButton(name(tab), func() {
			*current = tab
			u.show()
		})
		if tab == *current {
			u.focus.main = b.as(widget.HighImportance)
		}
		buttons = append(buttons, b)
	}
	return container.NewGridWithRows(1, buttons...)
}

// labelled puts a name before a control.
func labelled(name string, control fyne.CanvasObject) *fyne.Container {
	label := newText(name, theme.TextSize(), theme.ColorNameForeground)
	return row(label, control)
}
