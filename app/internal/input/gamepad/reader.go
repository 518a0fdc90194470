package gamepad

import (
	"math"
	"slices"
	"time"

	"minofall/app/internal/platform"
	"minofall/storage"
)

// A trigger presses just past half way, and lets go a little before it.
const triggerPress, triggerRelease = 0.1, -0.2

// settleTime outlasts a thumb that rolls off a diagonal, and a stick that springs back past its centre.
const settleTime = 100 * time.Millisecond

// zone is the part of a stick's reach that lies beyond a tilt, and within some degrees of a direction.
type zone struct{ tilt, degrees float64 }

func (z zone) holds(pad platform.Gamepad, direction storage.Key) bool {
	along := pad.Y
	if direction == Left || direction == Right {
		along = pad.X
	}
	if direction == Left || direction == Up {
		along = -along
	}
	tilt := math.Hypot(pad.X, pad.Y)
	return tilt >= z.tilt && along >= tilt*math.Cos(z.degrees*math.Pi/180)
}

// A direction is harder to press than to keep, so that a stick at the edge does not chatter. A hard drop must be aimed.
func pressZone() zone { return zone{0.5, 55} }
func keepZone() zone  { return zone{0.35, 65} }
func dropZone() zone  { return zone{0.75, 22} }

// Reader turns the states of one pad into the buttons that its player means.
type Reader struct {
	// tilted is the stick's directions, and meant the buttons, as of the last state.
	tilted, meant []storage.Key
	// strayedAt is when the thumb was last where it may brush the hard drop.
	strayedAt time.Time
}

// Read returns the buttons that are down. A direction that hard-drops goes down only by itself.
func (r *Reader) Read(pad platform.Gamepad, hardDrops func(storage.Key) bool, now time.Time) []storage.Key {
	down := slices.Clone(pad.Down)
	pull := func(trigger storage.Key, depth float64) {
		if depth > triggerPress || depth > triggerRelease && slices.Contains(r.meant, trigger) {
			down = append(down, trigger)
		}
	}
	pull(LT, pad.LeftTrigger)
	pull(RT, pad.RightTrigger)
	r.readStick(pad)
	for _, direction := range r.tilted {
		if !slices.Contains(down, direction) {
			down = append(down, direction)
		}
	}

	drops := func(key storage.Key) bool { return IsDirection(key) && hardDrops(key) }
	moves := func(key storage.Key) bool { return IsDirection(key) && !hardDrops(key) }
	diagonal := slices.ContainsFunc(down, drops) && slices.ContainsFunc(down, moves)
	if diagonal || slices.ContainsFunc(r.tilted, moves) {
		r.strayedAt = now
	}
	r.meant = slices.DeleteFunc(down, func(key storage.Key) bool {
		aimed := slices.Contains(pad.Down, key) || dropZone().holds(pad, key)
		return drops(key) && !slices.Contains(r.meant, key) && (!aimed || now.Sub(r.strayedAt) < settleTime)
	})
	return r.meant
}

func (r *Reader) readStick(pad platform.Gamepad) {
	var tilted []storage.Key
	for _, direction := range [...]storage.Key{Left, Right, Down, Up} {
		if pressZone().holds(pad, direction) || keepZone().holds(pad, direction) && slices.Contains(r.tilted, direction) {
			tilted = append(tilted, direction)
		}
	}
	r.tilted = tilted
}
