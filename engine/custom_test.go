package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func inCustomGame(t *testing.T, ruleSet Rules, custom CustomRules, goal Goal, test func(t *testing.T, s *Session)) {
	setup := seeded(Custom, ruleSet)
	setup.Custom, setup.Goal = custom, goal
	inSession(t, setup, func(t *testing.T, s *Session) {
		s.Resume(0)
		test(t, s)
		saved := reread(t, s.Replay())
		assert.Equal(t, setup, saved.Summary().Setup)
		assert.NoError(t, saved.Verify())
	})
}

func TestCustomGravityRunsFromNoneToInstant(t *testing.T) {
	inCustomGame(t, Modern, CustomRules{Gravity: Chosen(NoGravity)}, Goal{}, func(t *testing.T, s *Session) {
		start := snapshot(s)
		elapse(60_000)
		assert.Zero(t, travel(s, start))
		tapOut(t, s, "down*30")
		elapse(501)
		assert.Equal(t, 1, snapshot(s).Player.Pieces, "the lock delay is the rule set's own")
	})
	inCustomGame(t, Modern, CustomRules{Gravity: Chosen[Gravity](100_000)}, Goal{}, func(t *testing.T, s *Session) {
		start := snapshot(s)
		elapse(750)
		assert.Equal(t, Point{Y: -7}, travel(s, start))
	})
	for _, ruleSet := range []Rules{Modern, Plain} {
		inCustomGame(t, ruleSet, CustomRules{Gravity: Chosen(InstantGravity), LockDelay: Chosen[Millis](2000)}, Goal{}, func(t *testing.T, s *Session) {
			elapse(1999)
			board := snapshot(s).Player
			assert.Equal(t, Millis(1), board.LockIn, "it has rested from the start")
			elapse(1)
			assert.Equal(t, 1, snapshot(s).Player.Pieces)
		})
	}
}

func TestCustomPreviewsAndHoldReplaceTheRuleSets(t *testing.T) {
	for ruleSet, custom := range map[Rules]CustomRules{
		Modern: {Previews: Chosen(0), Hold: Chosen(false)}, Retro: {Previews: Chosen(4), Hold: Chosen(true)},
	} {
		inCustomGame(t, ruleSet, custom, Goal{}, func(t *testing.T, s *Session) {
			s.Tap(Hold)
			board, traits := snapshot(s).Player, s.Replay().Summary().Traits()
			assert.Equal(t, custom, CustomRules{Previews: Chosen(len(board.Position().Queue) - 1), Hold: Chosen(board.Holds == 1)})
			assert.Equal(t, custom, CustomRules{Previews: Chosen(traits.Previews), Hold: Chosen(traits.Hold)})
		})
	}
}

func TestCustomGarbageComesByTheClockAndRisesAtALock(t *testing.T) {
	inCustomGame(t, Modern, CustomRules{GarbageEvery: 2000}, Goal{}, func(t *testing.T, s *Session) {
		elapse(6500)
		assert.Equal(t, 3, snapshot(s).Player.Garbage)
		s.Tap(HardDrop)
		board := snapshot(s).Player
		assert.Zero(t, board.Garbage)
		assert.Contains(t, board.Stack[2], Cell{Piece: Rubble, Tint: Grey})
	})
}

func TestACustomGoalFinishesTheGame(t *testing.T) {
	inCustomGame(t, Modern, CustomRules{}, Goal{Kind: GoalTime, Amount: 5000}, func(t *testing.T, s *Session) {
		elapse(9000)
		game := s.Replay().Summary()
		assert.Equal(t, Completed, game.Outcome)
		assert.Equal(t, Millis(5000), game.Time)
		assert.False(t, game.Ranked())
	})
	setup := seeded(Custom, Modern)
	setup.Goal = Goal{Kind: GoalLines, Amount: 3}
	game := typeGame(t, setup, 100).summary()
	assert.Equal(t, Completed, game.Outcome)
	assert.InDelta(t, 4, game.Lines, 2)
}

func TestCustomRulesThatCannotBePlayedNameTheCause(t *testing.T) {
	for cause, spoil := range map[string]func(*Setup){
		"instant gravity needs a lock delay":  func(s *Setup) { s.Rules, s.Custom.Gravity = Plain, Chosen(InstantGravity) },
		"gravity_us -2 is out of range":       func(s *Setup) { s.Custom.Gravity = Chosen[Gravity](-2) },
		"lock_ms -1 is out of range":          func(s *Setup) { s.Custom.LockDelay = Chosen[Millis](-1) },
		"previews 6 is out of range (0 to 5)": func(s *Setup) { s.Custom.Previews = Chosen(6) },
		"garbage_every_ms 1 is out of range":  func(s *Setup) { s.Custom.GarbageEvery = 1 },
		"lines 0 is out of range":             func(s *Setup) { s.Goal.Kind = GoalLines },
		"a number of lines, or a time":        func(s *Setup) { s.Goal.Kind = GoalFloor },
		"marathon has no custom rules":        func(s *Setup) { s.Mode, s.Custom.Hold = Marathon, Chosen(false) },
	} {
		setup := seeded(Custom, Modern)
		spoil(&setup)
		assert.ErrorContains(t, setup.Check(), cause)
	}
	setup := seeded(Custom, Modern)
	setup.Custom.Hold = Chosen(false)
	_, err := newGameSpec(setup, 1, 1)
	require.ErrorContains(t, err, "custom has no custom rules", "version 1 never changes")
}
