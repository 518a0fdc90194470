package kit

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/widgets"
)

const (
	// markRadius is that of a mark's dot, and so the margin that keeps one whole at the chart's edge.
	markRadius float32 = 6
	// A click this near a mark is meant for it. A finger may be twice as far off.
	markReach float32 = 9
)

// Timeline is a chart on which one value can be picked: by a click, or by the
// arrows, Home and End. Space goes to the next of the series' Marks.
type Timeline struct {
	widget.BaseWidget
	keyRelay

	series widgets.Series
	// at is the index of the value that is picked, or -1.
	at     int
	onPick func(index int)

	root   *fyne.Container
	chart  *widgets.Chart
	cursor *canvas.Rectangle
	dots   []*canvas.Circle
	// ring lies over the dots, round the one that is picked.
	ring *canvas.Circle
}

// Timeline returns a chart with nothing picked. It calls onPick, and leaves the cursor to SetCursor.
func (b *Builder) Timeline(series widgets.Series, onPick func(index int)) *Timeline {
	t := &Timeline{keyRelay: keyRelay{b.kit}, series: series, at: -1, onPick: onPick, chart: widgets.NewChart()}
	series.Marks = nil // they are drawn here, as dots
	t.chart.SetSeries(series)
	well := Panel()
	well.FillColor = theme.Color(widgets.ColorNameWell)
	t.cursor = canvas.NewRectangle(theme.Color(theme.ColorNameForeground))
	objects := []fyne.CanvasObject{well, t.chart, t.cursor}
	for range t.series.Marks {
		dot := canvas.NewCircle(theme.Color(theme.ColorNameError))
		dot.StrokeColor, dot.StrokeWidth = well.FillColor, 1.5
		t.dots, objects = append(t.dots, dot), append(objects, dot)
	}
	t.ring = &canvas.Circle{FillColor: theme.Color(theme.ColorNameError), StrokeColor: t.cursor.FillColor, StrokeWidth: 1.5}
	t.root = Arranged(fyne.Size{}, func(r Rect) {
		r.Place(well)
		t.plot().Place(t.chart)
		t.placeMarks()
	}, append(objects, t.ring)...)
	t.ExtendBaseWidget(t)
	return t
}

// SetCursor shows which value is picked.
func (t *Timeline) SetCursor(index int) {
	t.at = index
	t.placeMarks()
}

func (t *Timeline) plot() Rect {
	return Rect{W: t.root.Size().Width, H: t.root.Size().Height}.Inset(markRadius+Gap/2, markRadius+1)
}

func (t *Timeline) xOf(index int) float32 {
	return t.plot().X + t.plot().W*float32(index)/float32(max(len(t.series.Values)-1, 1))
}

func (t *Timeline) placeMarks() {
	plot := t.plot()
	t.cursor.Hidden, t.ring.Hidden = t.at < 0, !slices.Contains(t.series.Marks, t.at)
	Rect{X: t.xOf(t.at), Y: plot.Y, W: 1.5, H: plot.H}.Place(t.cursor)
	for i, index := range t.series.Marks {
		height := float32(t.series.Values[index] / t.series.Top)
		spot := Rect{X: t.xOf(index), Y: plot.Y + plot.H*(1-height)}.Inset(-markRadius, -markRadius)
		if spot.Place(t.dots[i]); index == t.at {
			spot.Place(t.ring)
		}
	}
	t.ring.Refresh()
	t.cursor.Refresh()
}

func (t *Timeline) pick(index int) {
	if last := len(t.series.Values) - 1; last >= 0 {
		t.onPick(min(max(index, 0), last))
	}
}

// Tapped picks the mark that is nearest, if one is near, and otherwise the value under the tap.
func (t *Timeline) Tapped(e *fyne.PointEvent) {
	plot, reach := t.plot(), markReach
	if t.kit.touch {
		reach *= 2
	} else {
		t.kit.canvas.Focus(t)
	}
	index := int(math.Round(float64((e.Position.X - plot.X) / plot.W * float32(len(t.series.Values)-1))))
	for i, dot := range t.dots {
		off := e.Position.Subtract(dot.Position().AddXY(markRadius, markRadius))
		if distance := float32(math.Hypot(float64(off.X), float64(off.Y))); distance < reach {
			index, reach = t.series.Marks[i], distance
		}
	}
	t.pick(index)
}

// TypedKey implements fyne.Focusable.
func (t *Timeline) TypedKey(e *fyne.KeyEvent) {
	if t.kit.typedKey(e, upAndDown) {
		return
	}
	switch e.Name {
	case fyne.KeyLeft:
		t.pick(t.at - 1)
	case fyne.KeyRight:
		t.pick(t.at + 1)
	case fyne.KeyHome:
		t.pick(0)
	case fyne.KeyEnd:
		t.pick(len(t.series.Values))
	case fyne.KeySpace:
		if marks := slices.Sorted(slices.Values(t.series.Marks)); len(marks) > 0 {
			next, _ := slices.BinarySearch(marks, t.at+1)
			t.pick(marks[next%len(marks)])
		}
	}
}

// TypedRune implements fyne.Focusable.
func (t *Timeline) TypedRune(rune) {}

// FocusGained implements fyne.Focusable.
func (t *Timeline) FocusGained() { t.cursor.Refresh() }

// FocusLost implements fyne.Focusable.
func (t *Timeline) FocusLost() { t.cursor.Refresh() }

// CreateRenderer implements fyne.Widget.
func (t *Timeline) CreateRenderer() fyne.WidgetRenderer {
	return t.kit.ringed(t, widget.NewSimpleRenderer(t.root))
}
