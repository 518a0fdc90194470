package engine

import (
	"cmp"
	"errors"
	"fmt"

	"minofall/engine/internal/field"
	"minofall/engine/internal/puzzle"
)

// GoalKind is what a Goal asks for.
type GoalKind = puzzle.Kind

// The kinds of goal. A Custom game has GoalLines or GoalTime, and a Puzzle any but GoalTime.
const (
	// GoalLines is to clear Amount lines.
	GoalLines = puzzle.Lines
	// GoalTime is to play for Amount milliseconds.
	GoalTime GoalKind = "time"
	// GoalSent is to send Amount lines.
	GoalSent = puzzle.Sent
	// GoalPerfectClear is to empty the board.
	GoalPerfectClear = puzzle.PerfectClear
	// GoalSpin is a T-spin, and no mini, of Amount lines or more.
	GoalSpin = puzzle.Spin
	// GoalFloor is to clear the lowest row.
	GoalFloor = puzzle.Floor
	// GoalShape is to build one of the Targets: rows as in a [Position], where X is filled, "." empty and ? either.
	GoalShape = puzzle.Shape
	// GoalPlacement is to lock a piece in one of the Targets: four cells from the floor up, as in "4,0 3,1 4,1 5,1", and then perhaps " spin".
	GoalPlacement = puzzle.Placement
)

const shortestGame, longestGame = 1000, 24 * 60 * 60 * 1000

// Goal is what finishes a game. Its limits count from when it was set.
type Goal struct {
	Kind   GoalKind `json:"kind"`
	Amount int      `json:"amount,omitempty"`
	// WithinPieces is 0 for no limit.
	WithinPieces int `json:"within_pieces,omitempty"`
	// WithinPresses limits the shifts and turns that are pressed.
	WithinPresses Optional[int] `json:"within_presses,omitzero"`
	// Targets has ";" between them.
	Targets string `json:"targets,omitempty"`
}

func (gs *gameSpec) takeGoals() error {
	s := gs.setup
	switch {
	case gs.mode.goal.kind == puzzleGoal:
		return gs.takePuzzleGoals()
	case s.NextGoal != Goal{}:
		return fmt.Errorf("%s has no next goal", s.Mode)
	case s.Goal == Goal{}:
		return nil
	case !gs.mode.choices.Custom:
		return fmt.Errorf("%s has no choice of goal", s.Mode)
	}
	return s.Goal.checkCustom()
}

func (gs *gameSpec) takePuzzleGoals() error {
	s := gs.setup
	if s.Goal == (Goal{}) {
		return errors.New("a puzzle needs a goal")
	}
	for _, g := range []Goal{s.Goal, s.NextGoal} {
		if g == (Goal{}) {
			continue
		}
		read := puzzle.Goal{Kind: g.Kind, Amount: g.Amount, Pieces: cmp.Or(g.WithinPieces, puzzle.Unlimited), Presses: g.WithinPresses.Or(puzzle.Unlimited)}
		if err := cmp.Or(
			read.Check(gs.fieldConfig(FirstSeat), g.Targets),
			field.InRange("within_pieces", g.WithinPieces, 0, MaxQueue), field.InRange("within_presses", g.WithinPresses.value, 0, puzzle.MaxAmount),
		); err != nil {
			return fmt.Errorf("the goal: %w", err)
		}
		gs.goals = append(gs.goals, read)
	}
	return nil
}

func (g Goal) checkCustom() error {
	switch g {
	case Goal{Kind: GoalLines, Amount: g.Amount}:
		return field.InRange("the goal's lines", g.Amount, 1, puzzle.MaxAmount)
	case Goal{Kind: GoalTime, Amount: g.Amount}:
		return field.InRange("the goal's time in ms", g.Amount, shortestGame, longestGame)
	}
	return errors.New("a custom goal is a number of lines, or a time")
}

func (g *game) piecesLeft() int {
	if g.progress.Reached == len(g.spec.goals) {
		return 0
	}
	return max(g.spec.goals[g.progress.Reached].Pieces-g.progress.Pieces, 0)
}
