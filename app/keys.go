package app

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"minofall/app/internal/input/keyboard"
	"minofall/engine"
	"minofall/storage"
)

// Fyne gives a key to the focused widget, or to the canvas if there is none.
// Both lead here, so every key is decided in one place. Only the arrows that
// move the focus use typed keys, which the system repeats.
func (u *ui) listenToKeys() {
	canvas := u.window.Canvas()
	if keyed, ok := canvas.(desktop.Canvas); ok {
		keyed.SetOnKeyDown(u.keyDown)
		keyed.SetOnKeyUp(u.keyUp)
	}
	canvas.SetOnTypedKey(func(e *fyne.KeyEvent) { u.typedKey(e, bothAxes) })
}

// keyRelay is embedded by controls, to pass on the keys that they get while focused.
type keyRelay struct{ ui *ui }

// KeyDown implements desktop.Keyable.
func (r keyRelay) KeyDown(e *fyne.KeyEvent) { r.ui.keyDown(e) }

// KeyUp implements desktop.Keyable.
func (r keyRelay) KeyUp(e *fyne.KeyEvent) { r.ui.keyUp(e) }

func (u *ui) keyDown(e *fyne.KeyEvent) {
	key := u.keyboard.Key(e)
	onScreen := !u.hasOverlay()
	taken := true
	u.pacer.noteInput()
	switch {
	case u.focus.capture != nil && keyboard.Bindable(key):
		u.focus.capture(key)
	case onScreen && u.actionOf(key) == storage.ActionFullScreen:
		u.toggleFullScreen()
	case onScreen && u.top().keyDown(key):
	case key == keyboard.Escape:
		u.back()
	case key == keyboard.PageUp && onScreen && u.focus.scroll != nil:
		u.scrollPages(-0.8)
	case key == keyboard.PageDown && onScreen && u.focus.scroll != nil:
		u.scrollPages(0.8)
	case key == keyboard.Enter || key == keyboard.Space:
		taken = u.activate(key)
	default:
		taken = false
	}
	u.focus.keyTaken = taken
}

func (u *ui) keyUp(e *fyne.KeyEvent) { u.top().keyUp(u.keyboard.Key(e)) }

func (u *ui) toggleFullScreen() { u.window.SetFullScreen(!u.window.FullScreen()) }

// axes says which arrow keys move the focus; a control keeps the others for itself.
type axes uint8

const (
	upAndDown axes = 1 << iota
	leftAndRight
	bothAxes = upAndDown | leftAndRight
)

// typedKey reports whether it dealt with the key, or keyDown already had.
func (u *ui) typedKey(e *fyne.KeyEvent, moves axes) bool {
	canvas := u.window.Canvas()
	switch {
	case e.Name == mobile.KeyBack:
		u.back()
	case u.touchOnly:
		return false
	case u.focus.keyTaken:
	case e.Name == fyne.KeyUp && moves&upAndDown != 0:
		u.focusRow(canvas.FocusPrevious)
	case e.Name == fyne.KeyDown && moves&upAndDown != 0:
		u.focusRow(canvas.FocusNext)
	case e.Name == fyne.KeyLeft && moves&leftAndRight != 0:
		canvas.FocusPrevious()
	case e.Name == fyne.KeyRight && moves&leftAndRight != 0:
		canvas.FocusNext()
	default:
		return false
	}
	return true
}

// actionOf returns what the key is bound to, or the empty Action.
func (u *ui) actionOf(key storage.Key) storage.Action {
	for action, keys := range u.settings.Keys {
		if key != "" && slices.Contains(keys[:], key) {
			return action
		}
	}
	return ""
}

func (u *ui) keyLabel(key storage.Key) string {
	if key == keyboard.Space { // the one key with nothing printed on it
		return u.say("Space")
	}
	return u.keyboard.Label(key)
}

// keyLabels names the keys of an action, such as "↑ / X".
func (u *ui) keyLabels(action storage.Action) string {
	var labels []string
	for _, key := range u.settings.Keys[action] {
		if key != "" {
			labels = append(labels, u.keyLabel(key))
		}
	}
	if len(labels) == 0 {
		return noValue
	}
	return strings.Join(labels, " / ")
}

// withKey adds an action's first key to a button's label, where there is a keyboard.
func (u *ui) withKey(label string, action storage.Action) string {
	for _, key := range u.settings.Keys[action] {
		if key != "" && !u.touchOnly {
			return label + " (" + u.keyLabel(key) + ")"
		}
	}
	return label
}

// gameKeys feeds a session from the keyboard.
type gameKeys struct {
	ui      *ui
	session *engine.Session
	down    map[storage.Key]engine.Button
}

func newGameKeys(u *ui, session *engine.Session) *gameKeys {
	return &gameKeys{ui: u, session: session, down: make(map[storage.Key]engine.Button)}
}

// press reports whether the key is bound to one of the game's buttons.
func (g *gameKeys) press(key storage.Key) bool {
	hold := func(b engine.Button) {
		g.down[key] = b
		g.session.Press(b)
	}
	switch g.ui.actionOf(key) {
	case storage.ActionLeft:
		hold(engine.Left)
	case storage.ActionRight:
		hold(engine.Right)
	case storage.ActionSoftDrop:
		hold(engine.SoftDrop)
	// The rest act once, so a second key for the same action works while the first is down.
	case storage.ActionHardDrop:
		g.session.Tap(engine.HardDrop)
	case storage.ActionClockwise:
		g.session.Tap(engine.TurnClockwise)
	case storage.ActionAnticlockwise:
		g.session.Tap(engine.TurnAnticlockwise)
	case storage.ActionHalfTurn:
		g.session.Tap(engine.TurnHalf)
	case storage.ActionHold:
		g.session.Tap(engine.Hold)
	default:
		return false
	}
	return true
}

func (g *gameKeys) release(key storage.Key) {
	button, wasDown := g.down[key]
	if !wasDown {
		return
	}
	delete(g.down, key)
	for _, other := range g.down {
		if other == button {
			return
		}
	}
	g.session.Release(button)
}

// forget goes with a pause, after which a held key's release may never arrive.
func (g *gameKeys) forget() { clear(g.down) }
