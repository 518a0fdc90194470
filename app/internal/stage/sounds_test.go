package stage

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"minofall/app/internal/sound"
	"minofall/engine"
)

func TestOnlyTheGreatestFlourishPlays(t *testing.T) {
	after := soundState{pieces: 1, level: 1, cleared: engine.Lock{Number: 1, Clear: engine.Clear{Lines: 4}}}
	heard := func() []sound.Effect { return effectsBetween(new(soundState), &after) }
	assert.Equal(t, []sound.Effect{sound.Lock, sound.Quad, sound.LevelUp}, heard())
	after.cleared.Perfect = true
	assert.Equal(t, []sound.Effect{sound.Lock, sound.Quad, sound.PerfectClear}, heard())
	after.ended, after.outcome = true, engine.Won
	assert.Equal(t, []sound.Effect{sound.Lock, sound.Quad, sound.Win}, heard())
	assert.Empty(t, effectsBetween(&after, &after))
}

func TestAComboRaisesOnlyTheClear(t *testing.T) {
	lock := engine.Lock{Clear: engine.Clear{Lines: 1, Combo: 3}}
	for effect, want := range map[sound.Effect]int{sound.Single: 3, sound.Quad: 3, sound.Hold: 0, sound.Spin: 0, sound.HardDrop: 0} {
		assert.Equal(t, want, riseOf(effect, lock), "effect %d", effect)
	}
}
