package engine

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/field"
)

// inSession runs a test on a paused Session under a fake clock. Whatever the
// test does, the log must play to the same result afterwards.
func inSession(t *testing.T, setup Setup, test func(t *testing.T, s *Session)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s, err := NewSession(setup)
		require.NoError(t, err)
		defer s.Close()
		test(t, s)
		assert.NoError(t, reread(t, s.Replay()).Verify())
	})
}

// elapse moves the fake clock on, and lets the Session's goroutine catch up.
func elapse(ms Millis) {
	time.Sleep(time.Duration(ms) * time.Millisecond)
	synctest.Wait()
}

// travel returns how far the falling piece has moved since an earlier View.
func travel(s *Session, since View) Point {
	from, to := since.Player.Falling.Points[0], snapshot(s).Player.Falling.Points[0]
	return Point{X: to.X - from.X, Y: to.Y - from.Y}
}

func TestTheEngineGoroutineDrivesGravityAfterTheCountdown(t *testing.T) {
	inSession(t, seeded(Marathon, Modern), func(t *testing.T, s *Session) {
		start := snapshot(s)
		assert.Equal(t, Paused, start.Phase)
		s.Resume(1500 * time.Millisecond)
		elapse(500)
		assert.Equal(t, CountingDown, snapshot(s).Phase)
		assert.Equal(t, Millis(1000), snapshot(s).Countdown)

		elapse(1000 + 2999)
		assert.Equal(t, Running, snapshot(s).Phase)
		assert.Equal(t, Millis(2999), snapshot(s).Time)
		assert.Equal(t, Point{Y: -2}, travel(s, start))
		elapse(1)
		assert.Equal(t, Point{Y: -3}, travel(s, start))

		elapse(3_600_000)
		assert.Equal(t, Ended, snapshot(s).Phase)
		assert.Equal(t, ToppedOut, snapshot(s).Outcome)
	})
}

func TestAnInputShowsBeforeItsCallReturns(t *testing.T) {
	inSession(t, seeded(Marathon, Modern), func(t *testing.T, s *Session) {
		start := snapshot(s)
		s.Resume(0)
		s.Press(Left)
		assert.Equal(t, Point{X: -1}, travel(s, start))
	})
}

func TestTheViewCountsDownToTheLock(t *testing.T) {
	inSession(t, seeded(Marathon, Modern), func(t *testing.T, s *Session) {
		s.Resume(0)
		for range 30 {
			s.Ease()
		}
		elapse(200)
		board := snapshot(s).Player
		assert.Equal(t, Millis(300), board.LockIn)
		assert.Equal(t, board.Ghost, board.Falling)
	})
}

func TestPauseStopsTheClockAndReleasesTheButtons(t *testing.T) {
	inSession(t, seeded(Marathon, Modern), func(t *testing.T, s *Session) {
		s.Resume(0)
		s.Press(SoftDrop)
		s.Press(Left)
		elapse(120)
		s.Pause()
		paused := snapshot(s)
		assert.Equal(t, Paused, paused.Phase)
		var wakes bool
		s.update(func() { _, wakes = s.nextWake() })
		assert.False(t, wakes, "a paused game sets no timer")

		elapse(60_000)
		s.Tap(HardDrop)
		assert.Equal(t, paused, snapshot(s))

		s.Resume(0) // the releases went to another window
		elapse(900)
		assert.Equal(t, Millis(1020), snapshot(s).Time)
		assert.Equal(t, Point{}, travel(s, paused))
	})
}

func TestAShiftChargesDuringTheCountdown(t *testing.T) {
	setup := seeded(Custom, Modern)
	setup.Width, setup.Handling.ARR = 20, 0
	const toTheLeftWall = -8
	type key struct {
		early  Millis // before the countdown ends
		action func(*Session, Button)
		button Button
	}
	press, release := (*Session).Press, (*Session).Release
	for name, c := range map[string]struct {
		keys  []key
		moved int
	}{
		"held for DAS":       {[]key{{167, press, Left}}, toTheLeftWall},
		"held for less":      {[]key{{166, press, Left}}, -1},
		"pressed twice":      {[]key{{200, press, Left}, {10, press, Left}}, toTheLeftWall},
		"released":           {[]key{{900, press, Left}, {10, release, Left}}, 0},
		"the later wins":     {[]key{{900, press, Right}, {800, press, Left}, {10, release, Right}}, toTheLeftWall},
		"the other returns":  {[]key{{900, press, Left}, {800, press, Right}, {700, release, Right}}, toTheLeftWall},
		"but afresh":         {[]key{{900, press, Left}, {800, press, Right}, {10, release, Right}}, -1},
		"both released":      {[]key{{90, press, Left}, {80, press, Right}, {70, release, Left}, {60, release, Right}}, 0},
		"other keys ignored": {[]key{{900, press, HardDrop}, {800, (*Session).Tap, Left}}, 0},
	} {
		inSession(t, setup, func(t *testing.T, s *Session) {
			start := snapshot(s)
			s.Resume(time.Second)
			for _, k := range c.keys {
				elapse(snapshot(s).Countdown - k.early)
				k.action(s, k.button)
			}
			assert.Equal(t, start.Player, snapshot(s).Player, name)
			elapse(snapshot(s).Countdown)
			assert.Equal(t, Point{X: c.moved}, travel(s, start), name)
		})
	}
}

func TestAChangeOfHandlingIsInTheLog(t *testing.T) {
	inSession(t, seeded(Marathon, Modern), func(t *testing.T, s *Session) {
		instant := Handling{DAS: 50}
		require.ErrorContains(t, s.SetHandling(Handling{ARR: 201}), "arr 201 is out of range")
		s.Resume(0)
		elapse(10)
		require.NoError(t, s.SetHandling(instant))
		require.NoError(t, s.SetHandling(instant))
		require.Len(t, listed(s.Replay().log), 1, "only a real change is logged")

		s.Press(Right)
		elapse(50)
		r := reread(t, s.Replay())
		assert.Equal(t, logEntry{at: microsOf(10), Input: field.Input{Verb: field.SetHandling, Handling: &instant}}, r.log.At(0))
		assert.Equal(t, DefaultHandling(), r.Summary().Handling)
		assert.GreaterOrEqual(t, r.simulate().field(FirstSeat).Stats.Shifts, 3)
	})
}

func TestInputsThatChangeNothingStayOutOfTheLog(t *testing.T) {
	inSession(t, seeded(Marathon, Modern), func(t *testing.T, s *Session) {
		s.Resume(0)
		for range 3 {
			s.MarkTouch()
			s.Press(HardDrop)
			s.Release(Left)
			s.Press(Button(200))
		}
		assert.Len(t, listed(s.Replay().log), 2)
		assert.True(t, s.Replay().Summary().Touch)
	})
}

func TestEveryModeResumesWithTheSameView(t *testing.T) {
	for _, mode := range AllModes() {
		for _, ruleSet := range []Rules{Modern, Retro, Wide} {
			synctest.Test(t, func(t *testing.T) {
				s := ContinueSession(typeGame(t, seeded(mode, ruleSet), 8).replay())
				s.Resume(0)
				s.Tap(Hold)
				s.Press(SoftDrop)
				s.Press(Left)
				elapse(333)
				cutOff := reread(t, s.Replay()) // saved with buttons down
				s.Close()

				again := ContinueSession(cutOff)
				defer again.Close()
				require.Equal(t, snapshot(s), snapshot(again), "%s under %s", mode, ruleSet)
				assert.Equal(t, Paused, snapshot(again).Phase)
				assert.False(t, again.game.field(FirstSeat).Pressed(Left))
			})
		}
	}
}

func TestUndoAndRedoAnyNumberOfPieces(t *testing.T) {
	inSession(t, seeded(Zen, Modern), func(t *testing.T, s *Session) {
		s.Resume(0)
		boards := []Board{snapshot(s).Player}
		for i := range 40 { // enough to fill the board and have it swept
			elapse(70)
			s.Tap([]Button{Hold, Left, TurnClockwise}[i%3])
			s.Press(HardDrop)
			boards = append(boards, snapshot(s).Player)
			s.Release(HardDrop)
		}
		for i := len(boards) - 2; i >= 0; i-- {
			s.Undo()
			require.Equal(t, boards[i], snapshot(s).Player)
		}
		assert.False(t, snapshot(s).CanUndo)
		for _, want := range boards[1:] {
			require.True(t, snapshot(s).CanRedo)
			s.Redo()
			require.Equal(t, want, snapshot(s).Player)
		}
		assert.False(t, snapshot(s).CanRedo)
	})
}

func TestPlacingAPieceEndsRedoAndUndoKeepsTheHandling(t *testing.T) {
	inSession(t, seeded(Zen, Modern), func(t *testing.T, s *Session) {
		s.Resume(0)
		for range 3 {
			elapse(100)
			s.Tap(HardDrop)
		}
		require.NoError(t, s.SetHandling(Handling{DAS: 1}))
		s.Undo()
		s.Undo()
		elapse(5)
		assert.Equal(t, Millis(105), snapshot(s).Time)
		assert.Equal(t, Handling{DAS: 1}, s.Replay().simulate().field(FirstSeat).Handling)

		s.Tap(Left)
		s.Tap(HardDrop)
		placed := snapshot(s)
		assert.False(t, placed.CanRedo)
		s.Redo()
		s.Undo()
		s.Redo()
		assert.Equal(t, placed, snapshot(s))
	})
}

func TestOnlyZenHasUndo(t *testing.T) {
	inSession(t, seeded(Sprint, Modern), func(t *testing.T, s *Session) {
		s.Resume(0)
		s.Tap(HardDrop)
		s.Undo()
		assert.Equal(t, 1, snapshot(s).Player.Pieces)
	})
}

func TestASessionIsSafeFromManyGoroutines(t *testing.T) {
	inSession(t, seeded(Zen, Modern), func(t *testing.T, s *Session) {
		s.Resume(0)
		var users sync.WaitGroup
		for _, use := range []func(){
			func() { s.Tap(HardDrop) }, func() { s.Press(Left) }, s.Undo, s.Redo, s.Ease,
			func() { s.Pause(); s.Resume(0) },
			func() { snapshot(s) },
			func() { assert.NoError(t, s.Replay().Verify()) },
		} {
			users.Go(func() {
				for range 50 {
					use()
					time.Sleep(time.Millisecond)
				}
			})
		}
		users.Wait()
	})
}
