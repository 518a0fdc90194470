package engine

import (
	"context"
	"slices"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
)

// maxLine is the most pieces in a better line: the one in play, the previews and the hold.
const maxLine = MaxPreviews + 2

// Step is one piece of a line of play.
type Step struct {
	// Before is the board as the piece appeared, and After the board once it has locked.
	// After's LastLock is the placement, with what it earned.
	Before, After Board
	// UsesHold is set if the piece that is placed is the one that the hold gives.
	UsesHold bool
}

func stepOf(before, after *field.Field, usesHold bool) Step {
	step := Step{UsesHold: usesHold}
	fillBoard(&step.Before, before)
	fillBoard(&step.After, after)
	return step
}

// PlayedLine returns up to count of the player's placements, from when that many
// pieces had locked. It simulates the game when [ContinueSession] would.
func (r *Replay) PlayedLine(piece, count int) []Step {
	var steps []Step
	for p := range r.placements(context.Background(), r.spec.mainSeat(), piece) {
		if len(steps) >= count || p.before.Stats.Pieces < piece {
			break
		}
		steps = append(steps, stepOf(&p.before, &p.after, p.move().Hold))
	}
	return steps
}

// BetterLine returns the line of play that starts with the Better placement of a
// Mistake from this replay's Review. It places only pieces that the player could see.
func (r *Replay) BetterLine(m Mistake) []Step {
	p, ok := r.placement(context.Background(), r.spec.mainSeat(), m.Piece)
	if !ok {
		return nil
	}
	return stepsOf(p.before, slices.DeleteFunc(m.line[:], func(move bot.Move) bool { return move == bot.Move{} }))
}
