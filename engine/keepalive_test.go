package engine

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestAGameThatIsNotKeptAlivePauses(t *testing.T) {
	inSession(t, seeded(Marathon, Modern), func(t *testing.T, s *Session) {
		s.Resume(5 * time.Second)
		s.KeepAlive(time.Second)
		elapse(5900)
		assert.Equal(t, Running, snapshot(s).Phase, "the countdown does not count")
		s.KeepAlive(time.Second)
		elapse(60_000)
		s.Tap(HardDrop)
		paused := snapshot(s)
		assert.Equal(t, Paused, paused.Phase)
		assert.Zero(t, paused.Player.Pieces)
		assert.EqualValues(t, 1000, paused.Time, "the one step of gravity that fell within the timeout")

		s.Resume(0)
		elapse(999)
		s.KeepAlive(0)
		elapse(5000)
		assert.EqualValues(t, 6999, snapshot(s).Time)
	})
}

func TestAChargedDirectionRepeatsAtOnce(t *testing.T) {
	for _, countdown := range []time.Duration{0, 10 * time.Millisecond} {
		inSession(t, seeded(Zen, Modern), func(t *testing.T, s *Session) {
			start := snapshot(s)
			s.Resume(countdown)
			controls := s.Controls(FirstSeat)
			controls.Charge(HardDrop)
			controls.Charge(Right)
			elapse(Millis(countdown.Milliseconds()) + DefaultHandling().ARR)
			assert.Equal(t, Point{X: 2}, travel(s, start))
		})
	}
}
