package shell

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"minofall/app/internal/input"
	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/kit"
	"minofall/app/internal/platform"
	"minofall/storage"
)

// pageScroll is the share of its height that PageUp and PageDown move a page by.
const pageScroll = 0.8

// keyHandler is the one place where a key is decided. The kit leads every key here.
type keyHandler struct {
	shell   *Shell
	presses *input.Presses
	// intent is that of the last key, and taken whether the last that was meant was used.
	intent input.Intent
	taken  bool
}

// AddShortcut gives the window a shortcut, which a game's own keys never set off.
// It relies on Fyne's order: a key's KeyDown comes before its shortcut.
func (s *Shell) AddShortcut(shortcut fyne.Shortcut, do func()) {
	s.Kit.AddShortcut(shortcut, func() {
		if s.keys.intent == input.Shortcut || !s.keys.InPlay() {
			do()
		}
	})
}

func (s *Shell) addEditingShortcuts() {
	addShortcut(s, &fyne.ShortcutUndo{}, Undoer.Undo)
	addShortcut(s, &fyne.ShortcutRedo{}, Undoer.Redo)
	addShortcut(s, &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}, Undoer.Redo)
	addShortcut(s, &fyne.ShortcutCopy{}, Copier.Copy)
	addShortcut(s, &fyne.ShortcutPaste{}, Copier.Paste)
}

// addShortcut gives a shortcut to each screen of a kind. A dialog or a text field keeps it from them.
func addShortcut[Taker any](s *Shell, shortcut fyne.Shortcut, do func(Taker)) {
	s.AddShortcut(shortcut, func() {
		_, typing := s.page.Focused().(*kit.Entry)
		if screen, ok := s.top().(Taker); ok && !typing && !s.hasOverlay() {
			do(screen)
		}
	})
}

func (h *keyHandler) InPlay() bool {
	screen, ok := h.shell.top().(Playable)
	return ok && screen.InPlay() && !h.shell.hasOverlay()
}

func (h *keyHandler) OnPad() bool { return h.shell.config.Keymap.OnPad }

func (h *keyHandler) KeyDown(e *fyne.KeyEvent) bool {
	var key storage.Key
	key, h.intent = h.presses.Down(e, h.InPlay())
	h.shell.pacer.noteInput()
	h.shell.labels.notePress(false)
	switch {
	case h.intent == input.Backlog:
		return true
	case h.intent == input.Bounce: // it goes on to a focused control if the first press did
	case h.shell.Dialogs.captureKey(key): // Ctrl can be bound, though it comes as a Shortcut
		h.taken = true
	default:
		h.taken = h.intent == input.Meant && h.press(key)
	}
	return h.taken
}

func (h *keyHandler) press(key storage.Key) bool {
	s, keymap := h.shell, h.shell.config.Keymap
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
		return cmp.Or(s.Dialogs.topPage(), s.page).Activate(key == keyboard.Enter)
	}
	return false
}

func (h *keyHandler) KeyUp(e *fyne.KeyEvent) {
	key := h.presses.Up(e)
	if screen, ok := h.shell.top().(KeyUpHandler); ok {
		screen.KeyUp(key)
	}
}

// Back is Escape, and a phone's Back: it closes, pauses, steps back, and at last leaves.
func (h *keyHandler) Back() {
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
