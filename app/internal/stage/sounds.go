package stage

import (
	"minofall/app/internal/haptic"
	"minofall/app/internal/sound"
	"minofall/engine"
)

// soundState is the part of a view whose changes make sounds.
type soundState struct {
	pieces, shifts, turns, holds, level int
	lock, cleared                       engine.Lock
	beat                                int
	ended                               bool
	outcome                             engine.Outcome
}

func soundStateOf(v *engine.View, seat engine.Seat) soundState {
	b := v.Board(seat)
	return soundState{
		b.Pieces, b.Shifts, b.Turns, b.Holds, b.Level, b.LastLock, b.LastClear,
		countdownNumber(v), v.Phase == engine.Ended, v.Outcome.For(seat),
	}
}

// PlaySounds plays what happened between the last two calls of Draw.
func (s *Stage) PlaySounds(player *sound.Player) {
	for _, o := range s.overlays {
		h := o.seat.hud
		for _, effect := range effectsBetween(&h.before, &h.after) {
			side, heard := sound.Centre, true
			if s.duel != nil {
				side, heard = sideInDuel(effect, o.seat.id, h.after.outcome)
			}
			if heard {
				player.PlayRaised(effect, riseOf(effect, h.after.cleared), side)
			}
		}
	}
}

// sideInDuel puts a seat's sounds on its own side. What happens to both is heard once, and a win drowns the loss.
func sideInDuel(effect sound.Effect, seat engine.Seat, outcome engine.Outcome) (side sound.Side, heard bool) {
	switch {
	case effect == sound.Countdown, effect == sound.LevelUp, effect == sound.GameOver:
		return sound.Centre, seat == engine.FirstSeat && outcome != engine.Lost
	case seat == engine.FirstSeat:
		return sound.Left, true
	}
	return sound.Right, true
}

// riseOf is how many steps of the scale an effect is raised: one for each clear of a combo.
func riseOf(effect sound.Effect, lock engine.Lock) int {
	if effect >= sound.Single && effect <= sound.Quad {
		return lock.Combo
	}
	return 0
}

// Pulse returns the tap for what happened on the featured board between the last two calls of Draw.
func (s *Stage) Pulse() haptic.Pulse {
	switch before, after := &s.featured().hud.before, &s.featured().hud.after; {
	case after.cleared.Number > before.pieces && after.cleared.Lines > 0:
		return haptic.Heavy
	case after.pieces > before.pieces:
		return haptic.Medium
	case after.shifts > before.shifts:
		return haptic.Light
	}
	return haptic.None
}

func effectsBetween(before, after *soundState) (effects []sound.Effect) {
	add := func(happened bool, effect sound.Effect) {
		if happened {
			effects = append(effects, effect)
		}
	}
	add(after.beat != before.beat && after.beat > 0, sound.Countdown)
	add(after.shifts > before.shifts, sound.Shift)
	add(after.turns > before.turns, sound.Rotate)
	add(after.holds > before.holds, sound.Hold)
	if lock := &after.lock; after.pieces > before.pieces {
		add(lock.Dropped == 0, sound.Lock)
		add(lock.Dropped > 0, sound.HardDrop)
	}
	if lock := &after.cleared; lock.Number > before.pieces { // another piece may have locked since
		add(lock.Spin != engine.NoSpin, sound.Spin)
		add(lock.Lines == 1, sound.Single)
		add(lock.Lines == 2, sound.Double)
		add(lock.Lines == 3, sound.Triple)
		add(lock.Lines >= 4, sound.Quad)
	}
	// Two flourishes at once would be a muddle, so only the greatest plays.
	switch {
	case after.ended && !before.ended:
		add(Succeeded(after.outcome), sound.Win)
		add(!Succeeded(after.outcome), sound.GameOver)
	case after.cleared.Number > before.pieces && after.cleared.Perfect:
		effects = append(effects, sound.PerfectClear)
	case after.level > before.level:
		effects = append(effects, sound.LevelUp)
	}
	return effects
}
