package shell

import (
	"fyne.io/fyne/v2"

	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/platform"
	"minofall/storage"
)

// pageScroll is the share of its height that PageUp and PageDown move a page by.
const pageScroll = 0.8

// keyHandler is the one place where a key is decided. The kit leads every key here.
type keyHandler struct{ shell *Shell }

func (h keyHandler) KeyDown(e *fyne.KeyEvent) bool {
	s, keymap := h.shell, h.shell.config.Keymap
	key := keymap.Layout.Key(e)
	s.pacer.noteInput()
	if s.Dialogs.captureKey(key) {
		return true
	}
	onScreen := !s.hasOverlay()
	if onScreen && keymap.ActionOf(key) == storage.ActionFullScreen {
		s.ToggleFullScreen()
		return true
	}
	if screen, ok := s.top().(KeyDownHandler); ok && onScreen && screen.KeyDown(key) {
		return true
	}
	switch key {
	case keyboard.Escape:
		h.Back()
		return true
	case keyboard.PageUp:
		return onScreen && s.page.ScrollBy(-pageScroll)
	case keyboard.PageDown:
		return onScreen && s.page.ScrollBy(pageScroll)
	case keyboard.Enter, keyboard.Space:
		return s.page.Activate(key == keyboard.Enter)
	}
	return false
}

func (h keyHandler) KeyUp(e *fyne.KeyEvent) {
	if screen, ok := h.shell.top().(KeyUpHandler); ok {
		screen.KeyUp(h.shell.config.Keymap.Layout.Key(e))
	}
}

// Back is Escape, and a phone's Back: it closes, pauses, steps back, and at last leaves.
func (h keyHandler) Back() {
	s := h.shell
	if s.Dialogs.closeTop() {
		return
	}
	if screen, ok := s.top().(BackHandler); ok && screen.Back() {
		return
	}
	if len(s.stack) > 1 {
		s.stack[len(s.stack)-1].Close()
	} else {
		platform.LeaveApp()
	}
}
