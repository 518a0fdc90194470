package kit

import "fyne.io/fyne/v2"

// buttonBeside returns the nearest button that is level with another, on its right for a side of 1 and on its left for -1; or nil.
func (p *Page) buttonBeside(from *Button, side float32) (nearest *Button) {
	where := fyne.CurrentApp().Driver().AbsolutePositionForObject
	origin, least := where(from), p.Root.Size().Width
	for _, control := range controlsIn(p.Root) {
		button, ok := control.(*Button)
		if !ok || button.Disabled() {
			continue
		}
		at := where(button) // which is zero for one that is hidden
		level := max(at.Y-origin.Y, origin.Y-at.Y) < Gap
		if distance := (at.X - origin.X) * side; level && !at.IsZero() && distance > 0 && distance < least {
			nearest, least = button, distance
		}
	}
	return nearest
}
