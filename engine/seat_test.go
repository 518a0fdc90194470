package engine

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// inSeatedSession runs a test on a paused match with a seating that no mode has.
// Whatever the test does, the log must play to the same boards afterwards.
func inSeatedSession(t *testing.T, seats seating, test func(t *testing.T, s *Session)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		setup := seeded(Versus, Modern)
		setup.Handling.ARR = 0
		spec := gameOf(t, setup).spec
		spec.mode.seats = seats
		s := startSession(newGame(spec))
		defer s.Close()
		test(t, s)

		s.Pause()
		r, live := s.Replay(), snapshot(s)
		assert.NoError(t, r.Verify())
		var replayed View
		r.simulate().fillView(&replayed)
		assert.Equal(t, [...]Board{live.Player, live.Rival}, [...]Board{replayed.Player, replayed.Rival})
	})
}

func shiftsBySeat(s *Session) [maxSeats]int {
	v := snapshot(s)
	return [...]int{v.Board(FirstSeat).Shifts, v.Board(SecondSeat).Shifts}
}

func TestTwoPeopleHaveTheirOwnButtonsAndHandling(t *testing.T) {
	inSeatedSession(t, pair(Person, Person), func(t *testing.T, s *Session) {
		first, second := s.Controls(FirstSeat), s.Controls(SecondSeat)
		require.NoError(t, second.SetHandling(Handling{DAS: 50, ARR: 100}))
		s.Resume(0)
		first.Press(Left)
		assert.Equal(t, [...]int{1, 0}, shiftsBySeat(s))
		second.Release(Left)
		second.Press(Left)
		elapse(50)
		assert.Equal(t, [...]int{1, 2}, shiftsBySeat(s))
		second.Release(Left)
		elapse(117)
		assert.Equal(t, [...]int{3, 2}, shiftsBySeat(s), "the first seat's key is still down")

		second.Press(Right)
		s.Pause()
		s.Resume(0)
		elapse(500)
		assert.Equal(t, [...]int{3, 3}, shiftsBySeat(s), "a pause releases both")
	})
}

func TestEachPersonChargesTheirOwnShiftInTheCountdown(t *testing.T) {
	inSeatedSession(t, pair(Person, Person), func(t *testing.T, s *Session) {
		s.Resume(time.Second)
		s.Controls(SecondSeat).Press(Left)
		elapse(990)
		s.Controls(FirstSeat).Press(Right)
		elapse(10)
		assert.Equal(t, [...]int{1, 3}, shiftsBySeat(s))
	})
}

func TestEachSeatHasItsOwnLocksFinesseAndOutcome(t *testing.T) {
	inSeatedSession(t, pair(Person, Person), func(t *testing.T, s *Session) {
		s.Resume(0)
		for seat := range Seat(maxSeats) {
			elapse(100)
			for _, b := range []Button{Left, Right, HardDrop} {
				s.Controls(seat).Tap(b)
			}
		}
		s.Controls(FirstSeat).MarkTouch()
		v, r := snapshot(s), s.Replay()
		assert.Equal(t, []Millis{100, 200}, []Millis{v.Player.LastLock.At, v.Rival.LastLock.At})
		assert.Empty(t, r.finesse(t.Context(), FirstSeat))
		assert.Len(t, r.finesse(t.Context(), SecondSeat), 1)

		for range 30 {
			s.Controls(SecondSeat).Tap(HardDrop)
		}
		outcome := snapshot(s).Outcome
		assert.Equal(t, []Outcome{Won, Lost}, []Outcome{outcome.For(FirstSeat), outcome.For(SecondSeat)})
		assert.Equal(t, 1, s.Replay().Summary().Pieces, "a Summary is the first seat's")
	})
}

func TestAPersonPlaysTheSecondSeatAgainstTheBotInTheFirst(t *testing.T) {
	inSeatedSession(t, pair(Bot, Person), func(t *testing.T, s *Session) {
		s.Resume(0)
		s.Press(Left)
		elapse(167)
		assert.Equal(t, [...]int{0, 3}, shiftsBySeat(s), "the Setup's handling is the person's")
		assert.Equal(t, DefaultHandling(), s.Replay().simulate().field(FirstSeat).Handling)
		s.Release(Left)
		s.Tap(HardDrop)
		elapse(8000)

		v, r := snapshot(s), s.Replay()
		require.Greater(t, v.Player.Pieces, 1)
		assert.Len(t, r.StackHeights(), 1)
		hint, err := s.Hint(t.Context())
		require.NoError(t, err)
		assert.Equal(t, 1, hint.Pieces)
		_, verdicts := reviewOf(t, r)
		assert.Len(t, verdicts, 1)
		assert.Equal(t, pair(Bot, Person), r.PracticeAfter(1).spec.seating())
	})
}

func TestTwoBotsPressInOrder(t *testing.T) {
	inSeatedSession(t, pair(Bot, Bot), func(t *testing.T, s *Session) {
		s.Resume(0)
		elapse(6000)
		assert.Positive(t, snapshot(s).Rival.Pieces)
		botPressesAreSpaced(t, s.Replay(), FirstSeat)
	})
}

func TestASeatThatNoPersonPlaysTakesNoInput(t *testing.T) {
	for mode, seat := range map[Mode]Seat{Demo: FirstSeat, Versus: SecondSeat, Sprint: SecondSeat, Zen: 200} {
		inSession(t, seeded(mode, Modern), func(t *testing.T, s *Session) {
			s.Resume(0)
			c := s.Controls(seat)
			c.Press(Left)
			c.Tap(HardDrop)
			c.Ease()
			c.MarkTouch()
			require.NoError(t, c.SetHandling(Handling{}))
			assert.Empty(t, listed(s.Replay().log), mode)
		})
	}
}
