package input

import (
	"time"

	"minofall/engine"
	"minofall/storage"
)

// Keys is the keyboard as a Source.
type Keys struct {
	keymap *Keymap
	seat   engine.Controls
	down   map[storage.Key]engine.Button
}

// NewKeys returns the keys of a seat.
func NewKeys(keymap *Keymap, seat engine.Controls) *Keys {
	return &Keys{keymap: keymap, seat: seat, down: make(map[storage.Key]engine.Button)}
}

// Press reports whether the key is bound to one of the game's buttons.
func (k *Keys) Press(key storage.Key) bool {
	hold := func(b engine.Button) {
		k.down[key] = b
		k.seat.Press(b)
	}
	switch k.keymap.ActionOf(key) {
	case storage.ActionLeft:
		hold(engine.Left)
	case storage.ActionRight:
		hold(engine.Right)
	case storage.ActionSoftDrop:
		hold(engine.SoftDrop)
	// The rest act once, so a second key for the same action works while the first is down.
	case storage.ActionHardDrop:
		k.seat.Tap(engine.HardDrop)
	case storage.ActionClockwise:
		k.seat.Tap(engine.TurnClockwise)
	case storage.ActionAnticlockwise:
		k.seat.Tap(engine.TurnAnticlockwise)
	case storage.ActionHalfTurn:
		k.seat.Tap(engine.TurnHalf)
	case storage.ActionHold:
		k.seat.Tap(engine.Hold)
	default:
		return false
	}
	return true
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

// Tick implements Source. The game repeats held buttons by itself.
func (k *Keys) Tick(time.Time) {}

// Reset implements Source.
func (k *Keys) Reset() { clear(k.down) }
