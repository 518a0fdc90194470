package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/rules"
)

// steadySession is a running Zen game, whose piece stays in the air.
func steadySession(tb testing.TB) *Session {
	tb.Helper()
	s, err := NewSession(seeded(Zen, Modern))
	require.NoError(tb, err)
	tb.Cleanup(s.Close)
	s.Resume(0)
	return s
}

// pressEach presses and releases the buttons, and reads the View after each.
func pressEach(s *Session, v *View, buttons ...Button) {
	for _, b := range buttons {
		s.Press(b)
		s.View(v)
		s.Release(b)
	}
}

func TestShiftingTurningAndViewingAllocateNothing(t *testing.T) {
	s := steadySession(t)
	var v View
	assert.Zero(t, testing.AllocsPerRun(200, func() { pressEach(s, &v, Left, TurnClockwise, Right, TurnHalf) }))
	assert.GreaterOrEqual(t, v.Player.Shifts, 400)
	assert.GreaterOrEqual(t, v.Player.Turns, 400)
}

func BenchmarkShift(b *testing.B) { benchmarkButtons(b, Left, Right) }

func BenchmarkRotation(b *testing.B) { benchmarkButtons(b, TurnClockwise, TurnAnticlockwise) }

// benchmarkButtons counts a press, a View and a release as one operation.
func benchmarkButtons(b *testing.B, buttons ...Button) {
	s := steadySession(b)
	var v View
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		pressEach(s, &v, buttons[i%len(buttons)])
		if i%100_000 == 0 { // or the game would end at its limit of inputs
			s.update(func() { s.game = newGame(s.game.spec) })
		}
	}
	require.Equal(b, Running, v.Phase)
}

func BenchmarkResimulation(b *testing.B) {
	for _, name := range []string{"marathon-1-modern-1", "marathon-1-retro-1", "sprint-1-modern-1", "versus-1-modern-1"} {
		r := recording(b, name)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				r.playThrough(b.Context())
			}
			played := float64(r.until) / float64(rules.Second) * float64(b.N)
			b.ReportMetric(played/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}

// rank asks of a result what the store asks of each of its records.
func rank(s Summary) bool { return s.Ranked() && !s.Beats(s) && s.Category().Mode == s.Mode }

func TestRankingAResultAllocatesNothing(t *testing.T) {
	s := Summary{Setup: seeded(Sprint, Modern), Outcome: Completed}
	assert.Zero(t, testing.AllocsPerRun(100, func() { rank(s) }))
}

func BenchmarkRanking(b *testing.B) {
	s := Summary{Setup: seeded(Sprint, Modern), Outcome: Completed}
	for b.Loop() {
		rank(s)
	}
}
