package kit

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// ringedRenderer draws a ring round a standard widget while it has the focus,
// as Fyne's own tint is too faint to follow.
type ringedRenderer struct {
	fyne.WidgetRenderer
	ring    *canvas.Rectangle
	focused func() bool
}

func (k *Kit) ringed(control fyne.Focusable, standard fyne.WidgetRenderer) fyne.WidgetRenderer {
	ring := canvas.NewRectangle(color.Transparent)
	ring.StrokeColor, ring.StrokeWidth = theme.Color(theme.ColorNameForeground), 2
	ring.CornerRadius = theme.Size(theme.SizeNameButtonRadius)
	return ringedRenderer{standard, ring, func() bool { return k.canvas.Focused() == control }}
}

func (r ringedRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.ring.Resize(size)
}

// Objects is asked before each paint, and a standard widget repaints when its focus changes.
func (r ringedRenderer) Objects() []fyne.CanvasObject {
	if !r.focused() {
		return r.WidgetRenderer.Objects()
	}
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.ring)
}
