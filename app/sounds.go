package app

import (
	"minofall/app/internal/sound"
	"minofall/engine"
)

// audible is the part of a view whose changes make sounds.
type audible struct {
	pieces, shifts, turns, holds, level int
	beat                                int
	ended                               bool
}

func heard(v *engine.View) audible {
	b := &v.Player
	return audible{b.Pieces, b.Shifts, b.Turns, b.Holds, b.Level, countdownNumber(v), v.Phase == engine.Ended}
}

// countdownNumber returns 3, 2 or 1 during the countdown, and otherwise 0.
func countdownNumber(v *engine.View) int {
	if v.Phase != engine.CountingDown {
		return 0
	}
	return min(int(int64(v.Countdown)/countdownBeat.Milliseconds())+1, int(countdownTime/countdownBeat))
}

// soundsTo returns the sounds of what has happened since.
func (before audible) soundsTo(v *engine.View) (effects []sound.Effect) {
	after := heard(v)
	add := func(happened bool, effect sound.Effect) {
		if happened {
			effects = append(effects, effect)
		}
	}
	add(after.beat != before.beat && after.beat > 0, sound.Countdown)
	add(after.shifts > before.shifts, sound.Shift)
	add(after.turns > before.turns, sound.Rotate)
	add(after.holds > before.holds, sound.Hold)
	add(after.level > before.level, sound.LevelUp)
	if lock := &v.Player.LastLock; after.pieces > before.pieces {
		add(lock.Dropped == 0, sound.Lock)
		add(lock.Dropped > 0, sound.HardDrop)
		add(lock.Spin != engine.NoSpin, sound.Spin)
		add(lock.Lines == 1, sound.Single)
		add(lock.Lines == 2, sound.Double)
		add(lock.Lines == 3, sound.Triple)
		add(lock.Lines >= 4, sound.Quad)
	}
	if after.ended && !before.ended {
		succeeded := v.Outcome == engine.Completed || v.Outcome == engine.Won
		add(succeeded, sound.Win)
		add(!succeeded, sound.GameOver)
	}
	return effects
}
