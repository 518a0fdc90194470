package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"minofall/app/internal/input/keyboard"
	"minofall/storage"
)

// focusState is what working the top screen by keyboard needs. Building a screen fills it.
type focusState struct {
	// controls lists the screen's controls in the order made.
	controls []fyne.Focusable
	// main gets the focus first, and is what Enter does if no button has the focus.
	main   *button
	scroll *container.Scroll
	// revealed is the control that was last scrolled into view.
	revealed fyne.Focusable
	// keyTaken keeps the typed key, and its repeats, from acting on a press that was already used.
	keyTaken bool
	// capture, if set, takes the next key whatever it is bound to.
	capture func(storage.Key)
}

// giveFocus does nothing on a phone, where focusing anything opens the soft keyboard.
func (u *ui) giveFocus(control fyne.Focusable) {
	if b, isButton := control.(*button); u.touchOnly || isButton && b == nil {
		return
	}
	u.window.Canvas().Focus(control)
}

// activate is Enter or Space. It reports false to leave the key to the focused control.
func (u *ui) activate(key storage.Key) bool {
	target := u.focus.main
	switch focused := u.window.Canvas().Focused().(type) {
	case *button:
		target = focused
	case *list:
		focused.List.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
		return true
	case *check:
		if key == keyboard.Enter {
			focused.SetChecked(!focused.Checked)
		}
		return key == keyboard.Enter
	case nil:
		if u.hasOverlay() {
			return false
		}
	default:
		if key == keyboard.Space {
			return false
		}
	}
	if target == nil || target.Disabled() {
		return false
	}
	target.OnTapped()
	return true
}

// focusRow steps the focus to the next row of controls, and there to the nearest one.
func (u *ui) focusRow(step func()) {
	canvas := u.window.Canvas()
	where := func() fyne.Position {
		object, _ := canvas.Focused().(fyne.CanvasObject) // nil with nothing to focus
		if object == nil {
			return fyne.Position{}
		}
		return u.app.Driver().AbsolutePositionForObject(object).AddXY(0, object.Size().Height/2)
	}
	sameRow := func(a, b fyne.Position) bool { return max(a.Y-b.Y, b.Y-a.Y) < 8 }
	start, from := canvas.Focused(), where()
	for step(); start != nil && canvas.Focused() != start && sameRow(where(), from); {
		step()
	}
	for start != nil {
		best, at := canvas.Focused(), where()
		step()
		if next := where(); !sameRow(next, at) || max(next.X-from.X, from.X-next.X) >= max(at.X-from.X, from.X-at.X) {
			canvas.Focus(best)
			return
		}
	}
}

// revealFocus scrolls to the focused control, which Fyne does not do by itself.
func (u *ui) revealFocus() {
	focused, scroll := u.window.Canvas().Focused(), u.focus.scroll
	if focused == u.focus.revealed || scroll == nil {
		return
	}
	u.focus.revealed = focused
	object, ok := focused.(fyne.CanvasObject)
	if !ok {
		return
	}
	if top, inside := depthIn(scroll.Content, object); inside {
		lowest := top + object.Size().Height + gap - scroll.Size().Height
		scroll.ScrollToOffset(fyne.NewPos(0, max(min(max(scroll.Offset.Y, lowest), top-gap), 0)))
	}
}

// scrollPages moves the screen's scrolling part down by a share of its height.
func (u *ui) scrollPages(pages float32) {
	scroll := u.focus.scroll
	end := max(scroll.Content.Size().Height-scroll.Size().Height, 0)
	scroll.ScrollToOffset(fyne.NewPos(0, min(max(scroll.Offset.Y+pages*scroll.Size().Height, 0), end)))
}

// depthIn returns how far below the top of parent an object lies.
func depthIn(parent, object fyne.CanvasObject) (y float32, inside bool) {
	if box, ok := parent.(*fyne.Container); ok {
		for _, child := range box.Objects {
			if y, inside = depthIn(child, object); inside {
				return y + child.Position().Y, true
			}
		}
	}
	return 0, parent == object
}
