package input

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/platform"
	"minofall/storage"
)

const (
	// bounceTime is less than any finger needs to press a key twice.
	bounceTime = 40 * time.Millisecond
	// backlogTime lets the keys that queued up during a freeze arrive.
	backlogTime = 250 * time.Millisecond
)

// Intent is what a key that goes down amounts to.
type Intent uint8

// The intents.
const (
	// Meant is a press for the screen or the game.
	Meant Intent = iota
	// Bounce is a worn switch closing again.
	Bounce
	// Shortcut is a key with Ctrl, Alt or the system key, which is for the window or the system.
	Shortcut
	// Backlog is a key that was pressed while the game was frozen.
	Backlog
)

// Presses turns the window's key events and the pads' states into presses, and knows
// which are held. It outlives screens and pauses, as a finger on a key does.
type Presses struct {
	keymap *Keymap
	device platform.Device

	// held is in the order of pressing.
	held      []heldKey
	pressedAt map[storage.Key]time.Time
	// pads is in the order of their numbers.
	pads []*pluggedPad
	// lastFrame is zero unless it was a frame of play.
	lastFrame, backlogUntil time.Time
}

type heldKey struct {
	key storage.Key
	// pad is NoPad for a key of the keyboard, which alone has a scancode.
	pad      Pad
	scancode int
	isCtrl   bool
	// bounced is set if the key's release was a bounce, so that its press has been let go.
	bounced bool
}

// NewPresses returns the Presses of a window.
func NewPresses(keymap *Keymap, device platform.Device) *Presses {
	return &Presses{keymap: keymap, device: device, pressedAt: make(map[storage.Key]time.Time)}
}

// Down takes a key that goes down. In play, a Ctrl that is bound is a key like any other.
func (p *Presses) Down(e *fyne.KeyEvent, inPlay bool) (storage.Key, Intent) {
	key, now := p.Up(e), time.Now() // its release may have gone to a menu
	bounced := now.Sub(p.pressedAt[key]) < bounceTime
	if !bounced && !p.isLateMove(key, now) {
		p.pressedAt[key] = now
	}
	isCtrl := keyboard.Ctrl.Includes(p.keymap.Layout.Key(e))
	p.held = append(p.held, heldKey{key, NoPad, e.Physical.ScanCode, isCtrl, bounced})

	modifiers := p.device.Modifiers() &^ fyne.KeyModifierShift
	if (inPlay || isCtrl) && modifiers == fyne.KeyModifierControl && p.holdsBoundCtrl() {
		modifiers = 0
	}
	switch p.noteFreeze(now); {
	case now.Before(p.backlogUntil):
		return key, Backlog
	case bounced:
		return key, Bounce
	case modifiers != 0:
		return key, Shortcut
	}
	return key, Meant
}

// isLateMove is true of a shift or a turn that has waited for a slow frame. Keys carry no
// time of their own, so a double tap then looks like a bounce, and is the likelier of the two.
func (p *Presses) isLateMove(key storage.Key, now time.Time) bool {
	moves := []storage.Action{storage.ActionLeft, storage.ActionRight, storage.ActionClockwise, storage.ActionAnticlockwise}
	return !p.lastFrame.IsZero() && now.Sub(p.lastFrame) >= bounceTime && slices.Contains(moves, p.keymap.ActionOf(key))
}

// Up takes a key that is released, and names it.
func (p *Presses) Up(e *fyne.KeyEvent) storage.Key {
	key := p.keymap.KeyOf(e)
	p.held = slices.DeleteFunc(p.held, func(h heldKey) bool { return h.key == key })
	return key
}

// NoteFrame follows each frame, so that a freeze can be told.
func (p *Presses) NoteFrame(inPlay bool) {
	now := time.Now()
	p.noteFreeze(now)
	if p.lastFrame = (time.Time{}); inPlay {
		p.lastFrame = now
	}
}

func (p *Presses) noteFreeze(now time.Time) {
	if !p.lastFrame.IsZero() && now.Sub(p.lastFrame) >= p.device.FreezeTime {
		p.lastFrame, p.backlogUntil = time.Time{}, now.Add(backlogTime)
	}
}

// stillHeld asks the system, as Fyne gives a release to an open menu and not to us.
func (p *Presses) stillHeld() []heldKey {
	p.held = slices.DeleteFunc(p.held, func(h heldKey) bool { return h.pad == NoPad && !p.keymap.Layout.IsDown(h.scancode) })
	return p.held
}

func (p *Presses) holdsBoundCtrl() bool {
	return slices.ContainsFunc(p.stillHeld(), func(h heldKey) bool { return h.isCtrl && p.keymap.ActionOf(h.key) != "" })
}
