package opener

import "minofall/engine/internal/bot"

// What a move adds to a line's effort: a spare piece is no part of the lesson, and a tuck takes a soft drop.
const spareEffort, tuckEffort = 2, 3

// line is a move and those that follow it. A nil line is no way at all, and the zero line is the end.
type line struct {
	move bot.Move
	rest *line
	// effort is that of all its moves.
	effort int
}

// after returns the line with a move in front.
func (l *line) after(move bot.Move, effort int) *line {
	if l == nil {
		return nil
	}
	return &line{move: move, rest: l, effort: l.effort + effort}
}

// easier returns the line of less effort, or the first of two that are alike.
func easier(a, b *line) *line {
	if a == nil || b != nil && b.effort < a.effort {
		return b
	}
	return a
}

func (l *line) moves() (moves []bot.Move) {
	for ; l.rest != nil; l = l.rest {
		moves = append(moves, l.move)
	}
	return moves
}
