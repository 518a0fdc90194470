package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

func TestAReplayIncludesOnlyItsOwnEarlierMoments(t *testing.T) {
	spec := typeGame(t, seeded(Marathon, Modern), 1).spec
	tap := func(seconds micros, button Button) logEntry {
		return logEntry{at: seconds * rules.Second, Input: field.Input{Verb: field.Tap, Button: button}}
	}
	played := func(seconds micros, log ...logEntry) *Replay {
		handling := DefaultHandling()
		log = append([]logEntry{{Input: field.Input{Verb: field.SetHandling, Handling: &handling}}}, log...)
		return simulate(spec, log, seconds*rules.Second).replay()
	}
	whole := played(5, tap(1, HardDrop), tap(3, HardDrop))
	assert.True(t, whole.Includes(reread(t, whole)))
	assert.True(t, whole.Includes(played(2, tap(1, HardDrop))))
	for name, other := range map[string]*Replay{
		"a later clock":   played(6, tap(1, HardDrop), tap(3, HardDrop)),
		"another input":   played(5, tap(1, HardDrop), tap(3, HardDrop), tap(4, Hold)),
		"a different one": played(2, tap(1, Hold)),
		"another setup":   whole.PracticeAfter(1),
	} {
		assert.False(t, whole.Includes(other), name)
	}
	const day = 24 * 60 * 60
	leftToTopOut, playedOn := played(day), played(day, tap(1, Hold))
	playedOn.until = leftToTopOut.until
	assert.False(t, playedOn.Includes(leftToTopOut))
}
