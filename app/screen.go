package app

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"minofall/storage"
)

// screen is one page of the app. It keeps its state in its own fields, never
// in its widgets, so that a new language or theme only has to build it again.
type screen interface {
	// open runs once, after the screen is first shown, to start work in the background.
	open()
	build() fyne.CanvasObject
	// tick runs before each frame while the screen is showing.
	tick(now time.Time)
	// keyDown reports whether the screen took the key.
	keyDown(key storage.Key) bool
	keyUp(key storage.Key)
	// back reports whether the screen had a step of its own to take back.
	back() bool
	// suspend runs when the screen is covered, or the window loses the focus.
	suspend()
	close()
}

// still is embedded by screens for the methods that they have no use for.
type still struct{}

func (still) open()                    {}
func (still) tick(time.Time)           {}
func (still) keyDown(storage.Key) bool { return false }
func (still) keyUp(storage.Key)        {}
func (still) back() bool               { return false }
func (still) suspend()                 {}
func (still) close()                   {}

func (u *ui) top() screen { return u.screens[len(u.screens)-1] }

// hasOverlay reports whether a dialog or a pop-up lies over the screen.
func (u *ui) hasOverlay() bool { return u.window.Canvas().Overlays().Top() != nil }

// show builds the top screen, and gives the focus to its main control.
func (u *ui) show() {
	u.window.Canvas().Unfocus()
	u.focus = focusState{keyTaken: u.focus.keyTaken}
	u.frame.Objects = []fyne.CanvasObject{u.top().build()}
	u.frame.Refresh()
	u.giveFocus(u.focus.main)
}

// rebuild shows the top screen afresh, with the focus and the scrolling where they were.
func (u *ui) rebuild() {
	before := u.focus
	place := slices.Index(before.controls, u.window.Canvas().Focused())
	u.show()
	if place >= 0 && place < len(u.focus.controls) {
		u.giveFocus(u.focus.controls[place])
	}
	if before.scroll != nil && u.focus.scroll != nil {
		u.focus.scroll.ScrollToOffset(before.scroll.Offset)
	}
}

// refresh rebuilds a screen whose state has changed, if it is the one showing.
func (u *ui) refresh(s screen) {
	if u.top() == s {
		u.rebuild()
	}
}

func (u *ui) push(s screen) {
	u.top().suspend()
	u.screens = append(u.screens, s)
	u.show()
	s.open()
}

// visit goes back to a screen of the same kind if one is open, and otherwise opens this one.
func visit[S screen](u *ui, s S) {
	for i, open := range u.screens {
		if _, same := open.(S); same {
			u.closeScreensAbove(i + 1)
			u.show()
			return
		}
	}
	u.push(s)
}

func (u *ui) pop() {
	u.closeScreensAbove(max(len(u.screens)-1, 1))
	u.show()
}

func (u *ui) goHome() {
	u.closeScreensAbove(1)
	u.show()
}

// closeScreensAbove closes all but the lowest screens.
func (u *ui) closeScreensAbove(keep int) {
	for len(u.screens) > keep {
		u.top().close()
		u.screens = slices.Delete(u.screens, len(u.screens)-1, len(u.screens))
	}
}

// back is Escape, and a phone's Back: it closes, pauses, steps back, and at last leaves.
func (u *ui) back() {
	switch overlay := u.window.Canvas().Overlays().Top(); {
	case len(u.dialogs) > 0:
		u.dialogs[len(u.dialogs)-1].Hide()
	case overlay != nil:
		u.window.Canvas().Overlays().Remove(overlay)
	case u.top().back():
	case len(u.screens) > 1:
		u.pop()
	default:
		if phone, ok := u.app.Driver().(mobile.Driver); ok {
			phone.GoBack()
		}
	}
}
