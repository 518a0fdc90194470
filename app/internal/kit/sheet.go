package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Sheet lays content on a panel that rises from the foot of a page, as far as the
// height asks. It darkens the rest, where a tap dismisses it.
func Sheet(content fyne.CanvasObject, height func() float32, dismiss func()) *fyne.Container {
	const radius = 16
	panel := Panel()
	panel.CornerRadius, panel.TopLeftCornerRadius, panel.TopRightCornerRadius = 0, radius, radius
	shade := &scrim{onTapped: func(at fyne.Position) {
		if at.Y < panel.Position().Y {
			dismiss()
		}
	}}
	shade.ExtendBaseWidget(shade)
	return Arranged(fyne.Size{}, func(r Rect) {
		r.Place(shade)
		Rect{W: r.W, H: content.Size().Height}.Place(content) // its height depends on its width
		Settle(content)
		r = r.CutBottom(min(height(), r.H-Fingertip))
		r.Place(panel)
		r.Place(content)
	}, shade, panel, content)
}

// DisableAll keeps the keys from the part of a page that a Sheet covers.
func DisableAll(covered fyne.CanvasObject) {
	for _, control := range controlsIn(covered) {
		if control, ok := control.(fyne.Disableable); ok {
			control.Disable()
		}
	}
}

// scrim darkens a page, and takes the taps that would reach it.
type scrim struct {
	widget.BaseWidget
	onTapped func(fyne.Position)
}

// Tapped implements fyne.Tappable.
func (s *scrim) Tapped(e *fyne.PointEvent) { s.onTapped(e.Position) }

// CreateRenderer implements fyne.Widget.
func (s *scrim) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(canvas.NewRectangle(theme.Color(theme.ColorNameShadow)))
}
