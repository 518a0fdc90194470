package engine

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/coach"
	"minofall/engine/internal/field"
	"minofall/engine/internal/puzzle"
	"minofall/engine/internal/sim"
)

// slotBoard takes a T-spin double by spinTaps.
const slotBoard, spinTaps = "XXXX....../XXX...XXXX/XXXX.XXXXX", "cw down*19 cw drop"

func puzzleOf(board Rows, queue Pieces, goal Goal) Setup {
	return NewSetup(Marathon, Modern).PuzzleAt(Position{Board: board, Queue: queue}, goal)
}

func twoGoalPuzzle() Setup {
	setup := puzzleOf("XXX...XXXX/XXXX.XXXXX", "OT", Goal{Kind: GoalShape, Targets: "???X..????/XXX...XXXX/XXXX.XXXXX", WithinPieces: 1})
	setup.NextGoal, setup.Puzzle = Goal{Kind: GoalSpin, Amount: 2}, PuzzleNotes{Title: "Roof", Answer: "left*2 drop " + spinTaps}
	return setup
}

func tapOut(t *testing.T, s *Session, moves string) {
	t.Helper()
	taps, err := sim.ParseTaps(moves, 1000)
	require.NoError(t, err)
	for _, button := range taps {
		s.Tap(button)
	}
}

func TestEachKindOfGoalIsReachedOrMissed(t *testing.T) {
	const well = "XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX."
	const quad, spinTarget = "cw right*5 drop", "4,0 3,1 4,1 5,1 spin"
	for name, c := range map[string]struct {
		setup Setup
		moves string
		want  Outcome
	}{
		"lines":                     {puzzleOf(well, "I", Goal{Kind: GoalLines, Amount: 4}), quad, Completed},
		"too few lines":             {puzzleOf(well, "I", Goal{Kind: GoalLines, Amount: 5}), quad, Missed},
		"pieces to spare":           {puzzleOf(well, "OI", Goal{Kind: GoalLines, Amount: 4}), "drop", Unfinished},
		"past the limit of pieces":  {puzzleOf(well, "OI", Goal{Kind: GoalLines, Amount: 4, WithinPieces: 1}), "drop", Missed},
		"the held piece comes last": {puzzleOf(well, "IO", Goal{Kind: GoalLines, Amount: 4}), "hold drop " + quad, Completed},
		"no hold with nothing next": {puzzleOf(well, "I", Goal{Kind: GoalLines, Amount: 4}), "hold " + quad, Completed},
		"a perfect clear":           {puzzleOf(well, "I", Goal{Kind: GoalPerfectClear}), quad, Completed},
		"a clear that leaves cells": {puzzleOf("X........./"+well, "I", Goal{Kind: GoalPerfectClear}), quad, Missed},
		"the floor":                 {puzzleOf(well, "I", Goal{Kind: GoalFloor}), quad, Completed},
		"a clear above the floor":   {puzzleOf(well+"/.XXXXXXXXX", "I", Goal{Kind: GoalFloor}), quad, Missed},
		"a spin":                    {puzzleOf(slotBoard, "T", Goal{Kind: GoalSpin, Amount: 2}), spinTaps, Completed},
		"a smaller spin":            {puzzleOf(slotBoard, "T", Goal{Kind: GoalSpin, Amount: 3}), spinTaps, Missed},
		"lines without a spin":      {puzzleOf(well, "I", Goal{Kind: GoalSpin, Amount: 2}), quad, Missed},
		"lines sent":                {puzzleOf(slotBoard, "T", Goal{Kind: GoalSent, Amount: 4}), spinTaps, Completed},
		"too few sent":              {puzzleOf(slotBoard, "T", Goal{Kind: GoalSent, Amount: 5}), spinTaps, Missed},
		"either placement":          {puzzleOf(slotBoard, "T", Goal{Kind: GoalPlacement, Targets: "0,0 1,0 2,0 1,1;" + spinTarget}), spinTaps, Completed},
		"the cells without a spin":  {puzzleOf("XXX...XXXX/XXXX.XXXXX", "T", Goal{Kind: GoalPlacement, Targets: spinTarget}), "flip drop", Missed},
		"one goal of two":           {twoGoalPuzzle(), "left*2 drop", Unfinished},
		"both goals":                {twoGoalPuzzle(), "left*2 drop " + spinTaps, Completed},
		"another shape":             {twoGoalPuzzle(), "left*4 drop", Missed},
	} {
		t.Run(name, func(t *testing.T) {
			inSession(t, c.setup, func(t *testing.T, s *Session) {
				s.Resume(0)
				tapOut(t, s, c.moves)
				assert.Equal(t, c.want, snapshot(s).Outcome)
				assert.NoError(t, reread(t, s.Replay()).Verify(), "the file holds the whole puzzle")
			})
		})
	}
}

func TestAMissCanBeUndoneAndASolutionCannot(t *testing.T) {
	inSession(t, puzzleOf(slotBoard, "T", Goal{Kind: GoalSpin, Amount: 2, WithinPieces: 1}), func(t *testing.T, s *Session) {
		s.Resume(0)
		s.Tap(HardDrop)
		require.Equal(t, Missed, snapshot(s).Outcome)
		s.Undo()
		assert.Equal(t, 1, snapshot(s).PiecesLeft)
		tapOut(t, s, spinTaps)
		s.Undo()
		assert.Equal(t, Completed, snapshot(s).Outcome)
	})
}

func TestAPositionBringsItsChainItsHoldAndItsGarbage(t *testing.T) {
	setup := puzzleOf(slotBoard, "T", Goal{Kind: GoalSent, Amount: 5})
	setup.Position.BackToBack, setup.Position.Combo, setup.Position.Garbage = 2, 1, 3
	setup.Position.Hold, setup.Position.HoldUsed = "I", true
	inSession(t, setup, func(t *testing.T, s *Session) {
		want := setup.Position
		want.QueueEnds = false
		assert.Equal(t, want, s.Position())
		s.Resume(0)
		tapOut(t, s, "hold "+spinTaps)
		assert.Equal(t, Clear{Lines: 2, Spin: FullSpin, Combo: 1, BackToBack: 2}, snapshot(s).Player.LastLock.Clear)
		assert.Equal(t, Completed, snapshot(s).Outcome)
	})
}

func TestAPuzzleThatCannotBePlayedNamesTheCause(t *testing.T) {
	for cause, spoil := range map[string]func(*Setup){
		"needs a goal":                     func(s *Setup) { s.Goal = Goal{} },
		`unknown kind "time"`:              func(s *Setup) { s.Goal = Goal{Kind: GoalTime, Amount: 5000} },
		"amount 4 is out of range":         func(s *Setup) { s.NextGoal.Amount = 4 },
		"within_pieces -1":                 func(s *Setup) { s.Goal.WithinPieces = -1 },
		"a shape is rows":                  func(s *Setup) { s.Goal.Targets = "XXXXTXXXXX" },
		"is not four cells":                func(s *Setup) { s.Goal = Goal{Kind: GoalPlacement, Targets: "1,1 2,2"} },
		"no spins":                         func(s *Setup) { s.Rules, s.Level = Retro, 0 },
		"row 2 from the top is not 10":     func(s *Setup) { s.Position.Board = "XXXXXXXXX./X" },
		"over 40 rows":                     func(s *Setup) { s.Position.Board = Rows(strings.Repeat("XXXXXXXXX./", 40)) },
		`the queue: 'X' is not one of`:     func(s *Setup) { s.Position.Queue = "TX" },
		"the queue: it may have 1000":      func(s *Setup) { s.Position.Queue = Pieces(strings.Repeat("T", 1001)) },
		"the hold: it may have 1":          func(s *Setup) { s.Position.Hold = "TI" },
		"a queue that ends needs a piece":  func(s *Setup) { s.Position.Queue = "" },
		"at most 200 characters":           func(s *Setup) { s.Puzzle.Title = strings.Repeat("é", 201) },
		"the answer: it may have only":     func(s *Setup) { s.Puzzle.Answer = "+left" },
		"the answer: it has over 4000":     func(s *Setup) { s.Puzzle.Answer = "left*4001" },
		"puzzle has no custom rules":       func(s *Setup) { s.Custom.GarbageEvery = 1000 },
		"marathon starts from an empty":    func(s *Setup) { s.Mode = Marathon },
		"the queue of sandbox never ends":  func(s *Setup) { s.Mode = Sandbox },
		"sprint has no choice of goal":     func(s *Setup) { *s = Setup{Mode: Sprint, Rules: Modern, Level: 1, Width: 10, Height: 20, Goal: s.Goal} },
		"garbage 61 is out of range (0 to": func(s *Setup) { s.Position.Garbage = 61 },
	} {
		setup := twoGoalPuzzle()
		spoil(&setup)
		assert.ErrorContains(t, setup.Check(), cause)
	}
}

func TestAnAnswerPlaysItselfAndAnUnplayedPuzzleIsThereToBePlayed(t *testing.T) {
	setup := twoGoalPuzzle()
	setup.Handling.SDF = 0
	answer, err := setup.AnswerReplay()
	require.NoError(t, err)
	assert.Len(t, answer.PlayedLine(0, 9), 2)
	assert.False(t, reread(t, answer).IsPuzzle())

	unplayed, err := setup.Unplayed()
	require.NoError(t, err)
	assert.True(t, reread(t, unplayed).IsPuzzle())
	assert.Equal(t, setup, reread(t, unplayed).Summary().Setup)

	setup.Puzzle.Answer = "drop drop"
	_, err = setup.AnswerReplay()
	assert.ErrorIs(t, err, errNoAnswer)
}

// reachable tries every line on the real game.
func reachable(f field.Field, goals []puzzle.Goal, progress puzzle.Progress, hands *bot.Bot) bool {
	for _, move := range hands.Moves(&f) {
		next := f
		coach.Play(&next, move)
		after := progress.After(goals, puzzle.LastLock(&next))
		if after.Reached == len(goals) || !after.Missed && next.Status == field.Playing && reachable(next, goals, after, hands) {
			return true
		}
	}
	return false
}

func TestTheSolverAgreesWithTryingEverything(t *testing.T) {
	random, hands := rand.New(rand.NewPCG(1, 2)), bot.New(bot.Full(bot.Clean()))
	goals := []Goal{{Kind: GoalLines, Amount: 2}, {Kind: GoalFloor}, {Kind: GoalSpin, Amount: 1}, {Kind: GoalSent, Amount: 1}, {Kind: GoalPerfectClear}}
	solved := map[bool]int{}
	for i := range 300 {
		base := NewSetup(Custom, []Rules{Modern, Modern, Retro}[i%3])
		base.Width, base.Height = 5, 10
		var stack Grid
		for range 9 {
			stack[random.IntN(3)][random.IntN(base.Width)].Piece = Rubble
		}
		setup := base.PuzzleAt(Position{Board: RowsOf(&stack, base.Width)}, goals[random.IntN(len(goals))])
		for range 2 + random.IntN(2) {
			setup.Position.Queue += lettersOf(PieceI + Piece(random.IntN(7)))
		}
		if setup.Goal.WithinPieces = 2; setup.Check() != nil {
			continue // Retro has no spins
		}
		g := gameOf(t, setup)
		want := reachable(*g.field(FirstSeat), g.spec.goals, puzzle.Progress{}, hands)
		answered, err := setup.WithAnswer(t.Context())
		if solved[want]++; !want {
			require.ErrorIs(t, err, ErrNoSolution, "%+v", setup)
			continue
		}
		require.NoError(t, err, "%+v", setup)
		_, err = answered.AnswerReplay()
		require.NoError(t, err, "%+v", answered)
	}
	assert.Greater(t, min(solved[true], solved[false]), 20)
}

func TestASearchOfUnknownPiecesProvesNothingAndCanBeCancelled(t *testing.T) {
	setup := puzzleOf("", "O", Goal{Kind: GoalLines, Amount: 1})
	setup.Position.QueueEnds, setup.Custom.Previews = false, Chosen(0)
	_, err := setup.WithAnswer(t.Context())
	assert.ErrorIs(t, err, ErrUndecided)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = twoGoalPuzzle().WithAnswer(ctx)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestGarbageThatSpoilsALineLeavesTheSearchUndecided(t *testing.T) {
	setup := puzzleOf("XX....XXXX", "OO", Goal{Kind: GoalFloor})
	setup.Position.Garbage = 1
	_, err := setup.WithAnswer(t.Context())
	assert.ErrorIs(t, err, ErrUndecided)
}

func TestAPuzzleWithNoRoomForItsFirstPieceIsOverAtOnce(t *testing.T) {
	setup := puzzleOf(Rows(strings.Repeat("XXXXXXXXX./", 22)+"XXXXXXXXX."), "T", Goal{Kind: GoalFloor})
	inSession(t, setup, func(t *testing.T, s *Session) { assert.Equal(t, ToppedOut, snapshot(s).Outcome) })
}

func TestAMistakesPuzzleIsSolvedByWhatTheCoachFindsBest(t *testing.T) {
	for _, mode := range []Setup{seeded(Marathon, Modern), seeded(Dig, Modern), seeded(Marathon, Retro)} {
		game := coachGame(t, mode, weakerSkill(bot.Clean()), 14, 9)
		report, _ := reviewOf(t, game)
		require.NotEmpty(t, report.Mistakes)
		m := report.Mistakes[0]
		setup, err := game.PuzzleOf(t.Context(), m)
		require.NoError(t, err)
		answer, err := setup.AnswerReplay()
		require.NoError(t, err)
		assert.ElementsMatch(t, m.Better.Points, answer.PlayedLine(0, 1)[0].After.LastLock.Figure.Points)

		g, hands := gameOf(t, setup), bot.New(bot.Full(bot.Clean()))
		tried := hands.Moves(g.field(FirstSeat))
		for i := 0; i < len(tried); i += 5 {
			retry := game.PracticeAfter(m.Piece).afterPieces(m.Piece)
			retry.advance(microsOf(millisUp(min(retry.now+300_000, retry.deadline()))))
			plan, inReach := hands.PlanFor(retry.field(FirstSeat), tried[i])
			if !inReach {
				continue
			}
			for _, press := range plan.Presses {
				retry.apply(logEntry{at: press.At, Input: press.Input()})
			}
			retry.advance(plan.Ends)
			judged, err := retry.replay().JudgeRetry(t.Context(), m)
			require.NoError(t, err)
			solves := puzzle.Progress{}.After(g.spec.goals, puzzle.LastLock(retry.field(FirstSeat))).Reached == 1
			assert.Equal(t, judged.Grade == RetryBest, solves, "%s: %+v", mode.Mode, tried[i])
		}
	}
}

func TestEachFinesseDrillTakesItsShortestKeysAndNoMore(t *testing.T) {
	drills := FinesseDrills()
	require.Len(t, drills, 162)
	play := func(drill FinesseDrill, keys []Keystroke) Outcome {
		g := gameOf(t, drill.Setup)
		for _, key := range append(keys, Keystroke{Button: HardDrop}) {
			g.apply(logEntry{at: g.now, Input: field.Input{Verb: field.Press, Button: key.Button}})
			if key.Held {
				g.advance(g.now + microsOf(1000))
			}
			g.apply(logEntry{at: g.now, Input: field.Input{Verb: field.Release, Button: key.Button}})
		}
		return g.outcome
	}
	for _, drill := range drills {
		assert.Equal(t, Completed, play(drill, drill.Shortest))
		assert.Equal(t, Missed, play(drill, append([]Keystroke{{Button: Left}, {Button: Right}}, drill.Shortest...)))
	}
}
