package input

import (
	"cmp"
	"time"

	"minofall/engine"
	"minofall/storage"
)

// Keys is the keyboard and the gamepads as a Source.
type Keys struct {
	// Own, unless it is nil, is all that the seat answers to. Otherwise it takes the solo keys, and any pad.
	Own *SeatControls

	presses *Presses
	seat    engine.Controls
	rules   engine.Traits
	down    map[deviceKey]engine.Button
}

// deviceKey is a key of the keyboard, or a button of one pad.
type deviceKey struct {
	pad Pad
	key storage.Key
}

// NewKeys returns the keys of a seat.
func NewKeys(presses *Presses, seat engine.Controls, rules engine.Traits) *Keys {
	return &Keys{presses: presses, seat: seat, rules: rules, down: make(map[deviceKey]engine.Button)}
}

func (k *Keys) actionOf(pad Pad, key storage.Key) storage.Action {
	if k.Own != nil {
		return k.Own.actionOf(pad, key)
	}
	return k.presses.keymap.ActionOf(key)
}

// buttonOf tells which of the game's buttons a key is bound to.
func (k *Keys) buttonOf(pad Pad, key storage.Key) (button engine.Button, bound bool) {
	switch k.actionOf(pad, key) {
	case storage.ActionLeft:
		return engine.Left, true
	case storage.ActionRight:
		return engine.Right, true
	case storage.ActionSoftDrop:
		return engine.SoftDrop, true
	case storage.ActionHardDrop:
		return engine.HardDrop, true
	case storage.ActionClockwise:
		return engine.TurnClockwise, true
	case storage.ActionAnticlockwise:
		return engine.TurnAnticlockwise, true
	case storage.ActionHalfTurn:
		return engine.TurnHalf, true
	case storage.ActionHold:
		return engine.Hold, true
	}
	return 0, false
}

func repeats(b engine.Button) bool {
	return b == engine.Left || b == engine.Right || b == engine.SoftDrop
}

// deviceKey tells the pads apart only where they have a seat each.
func (k *Keys) deviceKey(pad Pad, key storage.Key) deviceKey {
	if k.Own == nil {
		return deviceKey{NoPad, key}
	}
	return deviceKey{pad, key}
}

// Press reports whether the key is bound to one of the game's buttons.
func (k *Keys) Press(key storage.Key) bool { return k.PressOn(NoPad, key) }

// PressOn is Press for a key that may be a pad's.
func (k *Keys) PressOn(pad Pad, key storage.Key) bool {
	button, bound := k.buttonOf(pad, key)
	if !bound {
		return false
	}
	if k.down[k.deviceKey(pad, key)] = button; repeats(button) {
		k.seat.Press(button)
	} else {
		k.seat.PressOnce(button) // so that a second key for the same action works while the first is down
	}
	return true
}

// PressHeld presses the directions and the soft drop that the player is already holding.
func (k *Keys) PressHeld() { k.pressHeld(repeats) }

// PressHeldInCountdown is PressHeld with the turns and the hold, which then wait for play to start.
func (k *Keys) PressHeldInCountdown() {
	k.pressHeld(func(b engine.Button) bool { return b != engine.HardDrop })
}

// PressHeldSoftDrop is for the end of a countdown, which takes no soft drop.
func (k *Keys) PressHeldSoftDrop() {
	k.pressHeld(func(b engine.Button) bool { return b == engine.SoftDrop })
}

func (k *Keys) pressHeld(wanted func(engine.Button) bool) {
	for _, held := range k.presses.stillHeld() {
		if button, bound := k.buttonOf(held.pad, held.key); bound && wanted(button) {
			k.PressOn(held.pad, held.key)
		}
	}
}

// Release lets a button up once none of its keys is down.
func (k *Keys) Release(key storage.Key) { k.ReleaseOn(NoPad, key) }

// ReleaseOn is Release for a key that may be a pad's.
func (k *Keys) ReleaseOn(pad Pad, key storage.Key) {
	button, wasDown := k.down[k.deviceKey(pad, key)]
	if !wasDown {
		return
	}
	delete(k.down, k.deviceKey(pad, key))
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
		if _, isDown := k.down[k.deviceKey(held.pad, held.key)]; isDown || !held.bounced {
			continue
		}
		button, bound := k.buttonOf(held.pad, held.key)
		heldFor := now.Sub(k.presses.pressedAt[held.key])
		if !bound || !repeats(button) || !k.presses.keymap.Layout.IsDown(held.scancode) {
			continue
		}
		if button == engine.SoftDrop && heldFor >= bounceTime {
			k.PressOn(held.pad, held.key)
		} else if button != engine.SoftDrop && heldFor >= k.das() {
			k.down[k.deviceKey(held.pad, held.key)] = button
			k.seat.Charge(button)
		}
	}
}

func (k *Keys) das() time.Duration {
	handling := k.presses.keymap.profile.Settings().Handling
	if k.Own != nil {
		handling = k.Own.Handling
	}
	return time.Duration(cmp.Or(k.rules.DAS, handling.DAS)) * time.Millisecond
}

// Reset implements Source.
func (k *Keys) Reset() { clear(k.down) }
