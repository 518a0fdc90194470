package input

import (
	"cmp"
	"time"

	"minofall/engine"
	"minofall/storage"
)

// Keys is the keyboard as a Source.
type Keys struct {
	presses *Presses
	seat    engine.Controls
	rules   engine.Traits
	down    map[storage.Key]engine.Button
}

// NewKeys returns the keys of a seat.
func NewKeys(presses *Presses, seat engine.Controls, rules engine.Traits) *Keys {
	return &Keys{presses: presses, seat: seat, rules: rules, down: make(map[storage.Key]engine.Button)}
}

// buttonOf tells which of the game's buttons a key is bound to, and whether holding it repeats.
func (k *Keys) buttonOf(key storage.Key) (button engine.Button, repeats, bound bool) {
	switch k.presses.keymap.ActionOf(key) {
	case storage.ActionLeft:
		return engine.Left, true, true
	case storage.ActionRight:
		return engine.Right, true, true
	case storage.ActionSoftDrop:
		return engine.SoftDrop, true, true
	case storage.ActionHardDrop:
		return engine.HardDrop, false, true
	case storage.ActionClockwise:
		return engine.TurnClockwise, false, true
	case storage.ActionAnticlockwise:
		return engine.TurnAnticlockwise, false, true
	case storage.ActionHalfTurn:
		return engine.TurnHalf, false, true
	case storage.ActionHold:
		return engine.Hold, false, true
	}
	return 0, false, false
}

// Press reports whether the key is bound to one of the game's buttons.
func (k *Keys) Press(key storage.Key) bool {
	button, repeats, bound := k.buttonOf(key)
	if repeats {
		k.down[key] = button
		k.seat.Press(button)
	} else if bound {
		k.seat.Tap(button) // so that a second key for the same action works while the first is down
	}
	return bound
}

// PressHeld presses the directions and the soft drop that the player is already holding.
func (k *Keys) PressHeld() {
	for _, held := range k.presses.stillHeld() {
		if _, repeats, _ := k.buttonOf(held.key); repeats {
			k.Press(held.key)
		}
	}
}

// PressHeldSoftDrop is for the end of a countdown, which charges a direction but takes no soft drop.
func (k *Keys) PressHeldSoftDrop() {
	for _, held := range k.presses.stillHeld() {
		if k.presses.keymap.ActionOf(held.key) == storage.ActionSoftDrop {
			k.Press(held.key)
		}
	}
}

// Release lets a button up once none of its keys is down.
func (k *Keys) Release(key storage.Key) {
	button, wasDown := k.down[key]
	if !wasDown {
		return
	}
	delete(k.down, key)
	for _, other := range k.down {
		if other == button {
			return
		}
	}
	k.seat.Release(button)
}

// Tick takes up a key that bounced and then stayed down, when its repeats are due.
// The game repeats any other held button by itself.
func (k *Keys) Tick(now time.Time) {
	for _, held := range k.presses.held {
		if _, isDown := k.down[held.key]; isDown || !held.bounced {
			continue
		}
		button, repeats, _ := k.buttonOf(held.key)
		heldFor := now.Sub(k.presses.pressedAt[held.key])
		if !repeats || !k.presses.keymap.Layout.IsDown(held.scancode) {
			continue
		}
		if button == engine.SoftDrop && heldFor >= bounceTime {
			k.Press(held.key)
		} else if button != engine.SoftDrop && heldFor >= k.das() {
			k.down[held.key] = button
			k.seat.Charge(button)
		}
	}
}

func (k *Keys) das() time.Duration {
	return time.Duration(cmp.Or(k.rules.DAS, k.presses.keymap.profile.Settings().Handling.DAS)) * time.Millisecond
}

// Reset implements Source.
func (k *Keys) Reset() { clear(k.down) }
