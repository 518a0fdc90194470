package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
)

// axes says which arrow keys move the focus; a control keeps the others for itself.
type axes uint8

const (
	upAndDown axes = 1 << iota
	leftAndRight
	bothAxes = upAndDown | leftAndRight
)

// typedKey reports whether it dealt with the key, or KeyDown already had. Only
// the arrows that move the focus use typed keys, which the system repeats.
func (k *Kit) typedKey(e *fyne.KeyEvent, moves axes) bool {
	switch {
	case e.Name == mobile.KeyBack:
		k.handler.Back()
	case k.touch:
		return false
	case k.keyTaken, k.handler.InPlay(): // KeyDown has dealt with it
	case e.Name == fyne.KeyUp && moves&upAndDown != 0:
		k.focusRow(k.canvas.FocusPrevious)
	case e.Name == fyne.KeyDown && moves&upAndDown != 0:
		k.focusRow(k.canvas.FocusNext)
	case e.Name == fyne.KeyLeft && moves&leftAndRight != 0:
		k.canvas.FocusPrevious()
	case e.Name == fyne.KeyRight && moves&leftAndRight != 0:
		k.canvas.FocusNext()
	default:
		return false
	}
	return true
}

// focusRow steps the focus to the next row of controls, and there to the nearest one.
func (k *Kit) focusRow(step func()) {
	where := func() fyne.Position {
		object, _ := k.canvas.Focused().(fyne.CanvasObject) // nil with nothing to focus
		if object == nil {
			return fyne.Position{}
		}
		return fyne.CurrentApp().Driver().AbsolutePositionForObject(object).AddXY(0, object.Size().Height/2)
	}
	sameRow := func(a, b fyne.Position) bool { return max(a.Y-b.Y, b.Y-a.Y) < 8 }
	start, from := k.canvas.Focused(), where()
	for step(); start != nil && k.canvas.Focused() != start && sameRow(where(), from); {
		step()
	}
	for start != nil {
		best, at := k.canvas.Focused(), where()
		step()
		if next := where(); !sameRow(next, at) || max(next.X-from.X, from.X-next.X) >= max(at.X-from.X, from.X-at.X) {
			k.canvas.Focus(best)
			return
		}
	}
}
