package shell

import (
	"time"

	"minofall/app/internal/input"
	"minofall/app/internal/input/gamepad"
	"minofall/storage"
)

// mashTime is how long A and B must rest after turning a piece, before they choose or go back.
const mashTime = 400 * time.Millisecond

// padHandler is keyHandler's twin for gamepads. They send no events, so it reads them.
type padHandler struct {
	shell    *Shell
	presses  *input.Presses
	steering steering
	// away is set while another window has the focus. The system gives a pad's buttons to every program.
	away bool
	// mashedAt is when A or B was last the game's.
	mashedAt time.Time
}

// SetFocused tells whether the window has the system's focus, without which it heeds no pad.
func (s *Shell) SetFocused(focused bool) { s.pads.away = !focused }

// watching reports whether a press may come that no event would tell of.
func (h *padHandler) watching() bool { return !h.away && len(h.presses.Pads()) > 0 }

func (h *padHandler) read() {
	for _, e := range h.presses.ReadPads(!h.away) {
		h.shell.pacer.noteInput()
		switch e.Change {
		case input.PluggedIn:
			h.shell.pacer.noteIdle(false) // which calls off a doze that is already posted
			h.shell.Dialogs.Acknowledge(h.shell.config.Words.Say("Gamepad %d: A chooses, B goes back, Y opens the menu", e.Pad))
		case input.Pressed:
			h.press(e.Pad, e.Key)
		case input.Released:
			h.release(e.Pad, e.Key)
		case input.Unplugged:
			h.unplug(e.Pad)
		}
	}
}

func (h *padHandler) press(pad input.Pad, key storage.Key) {
	s := h.shell
	s.labels.notePress(true)
	if s.Dialogs.captureButton(key) {
		return
	}
	action, onScreen := s.config.Keymap.ActionOn(pad, key), !s.hasOverlay()
	inPlay, confirms := s.keys.InPlay(), key == gamepad.A || key == gamepad.B
	switch {
	case onScreen && action == storage.ActionFullScreen && (inPlay || !steers(key)):
		s.ToggleFullScreen()
	case onScreen && h.offer(pad, key), confirms && time.Since(h.mashedAt) < mashTime:
		if confirms {
			h.mashedAt = time.Now()
		}
	case !inPlay:
		h.steering.press(pad, key)
	case key == gamepad.Start, action == storage.ActionPause: // so that no binding leaves the player without a way out
		s.Suspend()
	}
}

// offer reports whether the top screen took a button.
func (h *padHandler) offer(pad input.Pad, key storage.Key) bool {
	switch screen := h.shell.top().(type) {
	case PadHandler:
		return screen.PadDown(pad, key)
	case KeyDownHandler:
		return screen.KeyDown(key)
	}
	return false
}

func (h *padHandler) release(pad input.Pad, key storage.Key) {
	h.steering.release(pad, key)
	switch screen := h.shell.top().(type) {
	case PadHandler:
		screen.PadUp(pad, key)
	case KeyUpHandler:
		if !h.presses.Holds(key) { // to this screen all pads are one
			screen.KeyUp(key)
		}
	}
}

func (h *padHandler) unplug(pad input.Pad) {
	s := h.shell
	s.Suspend()
	s.Dialogs.Acknowledge(s.config.Words.Say("Gamepad %d is unplugged", pad))
	if len(h.presses.Pads()) == 0 {
		s.config.Keymap.OnPad = false
	}
}
