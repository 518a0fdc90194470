package engine

import (
	"context"
	"errors"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/coach"
	"minofall/engine/internal/field"
)

// Reason is why a placement was worse than another.
type Reason = coach.Reason

// The reasons. Those that do not mention a Mistake's Count leave it 0.
const (
	NoReason = coach.NoReason
	// CoversHoles: it covers Count empty cells.
	CoversHoles = coach.CoversHoles
	// BuriesHole: it stacks over a hole that must be dug out.
	BuriesHole = coach.BuriesHole
	// BlocksWell: it closes the open column.
	BlocksWell = coach.BlocksWell
	// MissesClear: the better placement clears Count lines.
	MissesClear = coach.MissesClear
	// MissesSpin: the better placement makes or sets up a T-spin, and it does not.
	MissesSpin = coach.MissesSpin
	// BreaksChain: it ends a back-to-back for little.
	BreaksChain = coach.BreaksChain
	// StacksHigh: it leaves a tall stack Count rows higher than it need be.
	StacksHigh = coach.StacksHigh
	// RoughSurface: it leaves a surface that the next pieces fit badly.
	RoughSurface = coach.RoughSurface
	// TopsOut: it ends the game, at once or within the pieces in view.
	TopsOut = coach.TopsOut
	// WastesT: it is a T that clears nothing by a spin, where the better line spins one.
	WastesT = coach.WastesT
	// WastesI: it is an I that clears no four lines, where the better line does.
	WastesI = coach.WastesI
	// ClosesSlot: a T could have been spun in for two lines or more, and now cannot.
	ClosesSlot = coach.ClosesSlot
	// OpensSecondWell: it leaves a second column that only an I can fill, Count rows deep.
	OpensSecondWell = coach.OpensSecondWell
	// MissesPerfectClear: the better line empties the board in Count pieces.
	MissesPerfectClear = coach.MissesPerfectClear
	// Slips: the better placement is the same, but Count columns to the right: 1 or -1.
	Slips = coach.Slips
	// ClearsCheaply: it clears Count lines for less than they would earn in a bigger clear.
	ClearsCheaply = coach.ClearsCheaply
	// SpoilsSetUp: the pieces around it were building a T-spin or a perfect clear, which it prevents.
	SpoilsSetUp = coach.SpoilsSetUp
)

// CoachVersion rises whenever the same game may be reviewed otherwise, so that a stored result can be known as stale.
const CoachVersion = 2

// Unit is what a mode is played for, and so what a mistake costs in it.
type Unit = coach.Unit

// The units.
const (
	UnitPoints    = coach.Points
	UnitSeconds   = coach.Seconds
	UnitLinesSent = coach.LinesSent
)

// aim returns what good play means in the game's mode.
func (gs *gameSpec) aim() coach.Aim {
	goal := gs.mode.goal
	switch {
	case goal.kind == rubbleGoal:
		return coach.Aim{Weights: bot.Dig(), Unit: UnitSeconds}
	case gs.mode.ranking == ByTime:
		return coach.Aim{Weights: bot.Clean(), Unit: UnitSeconds}
	case goal.kind == outlastGoal:
		return coach.Aim{Weights: coach.PointWeights(gs.rules), Unit: UnitLinesSent}
	case gs.mode.ranking == ByScore, !gs.seating().has(Person):
		return coach.Aim{Weights: coach.PointWeights(gs.rules), Unit: UnitPoints, TimeLimit: goal.time}
	}
	return coach.Aim{Weights: bot.Clean(), Unit: UnitPoints}
}

func (gs *gameSpec) newCoach(seat Seat) *coach.Coach {
	return coach.New(gs.aim(), gs.fieldConfig(seat))
}

// Hint is a placement that the bot suggests.
type Hint struct {
	Figure Figure
	// UseHold is set if the player must hold first.
	UseHold bool
	// Pieces is the Board's count of locked pieces that the hint is for.
	Pieces int
}

var errNoPiece = errors.New("no piece is in play")

// Hint searches for the best placement that the piece in play can still reach,
// off the game's lock. It fails if no piece is in play, or with the context's error.
func (s *Session) Hint(ctx context.Context) (Hint, error) {
	g, err := s.inPlay()
	if err != nil {
		return Hint{}, err
	}
	f := *g.field(g.spec.mainSeat())
	move, err := g.spec.newCoach(g.spec.mainSeat()).Suggest(ctx, &f)
	if err != nil {
		return Hint{}, err
	}
	return Hint{Figure: figureOfMove(f, move), UseHold: move.Hold, Pieces: f.Stats.Pieces}, nil
}

// figureOfMove draws a move in the colour of the piece that would make it.
func figureOfMove(f field.Field, move bot.Move) Figure {
	if move.Hold {
		f.Apply(field.Input{Verb: field.ReleaseAll})
		f.Apply(field.Input{Verb: field.Tap, Button: Hold})
	}
	return figureAt(f.Rules, move.Pose, f.Falling.Tint)
}
