package exercise

import (
	"slices"

	"minofall/engine"
)

// Line is a way to play on from some moment, for a player to follow.
type Line []engine.Step

// Advice is what is left of a Line.
type Advice struct {
	// Next is the placement to make now. It has no piece if none of the Plan's is at hand.
	Next    engine.Figure
	UseHold bool
	// Plan is the placements that can be shown together: up to a clear, and of each piece one.
	Plan []engine.Figure
	// InOrder is set if the pieces so far were placed in the Line's own order, so that the rest is sure to work.
	InOrder bool
}

// At returns the advice for a board, and false if play has left the Line or finished it.
func (l Line) At(board *engine.Board) (Advice, bool) {
	for len(l) > 0 {
		// A clear moves the rows, so only the steps up to one can be made in any order.
		length := 1 + slices.IndexFunc(l, func(s engine.Step) bool { return s.After.LastLock.Lines > 0 })
		if length == 0 {
			length = len(l)
		}
		if placed := board.Pieces - l[0].Before.Pieces; placed < length {
			return l[:length].adviceAfter(placed, board)
		}
		l = l[length:]
	}
	return Advice{}, false
}

func (l Line) adviceAfter(placed int, board *engine.Board) (a Advice, onLine bool) {
	isEmpty := func(at engine.Point) bool { return board.Stack[at.Y][at.X].Piece == engine.NoPiece }
	expected := l[0].Before.Stack
	var left []engine.Figure
	a.InOrder = true
	for _, step := range l {
		figure := step.After.LastLock.Figure
		if slices.ContainsFunc(figure.Points[:], isEmpty) {
			left = append(left, figure)
			continue
		}
		a.InOrder = a.InOrder && len(left) == 0
		for _, at := range figure.Points {
			expected[at.Y][at.X] = figure.Cell
		}
	}
	if len(l)-len(left) != placed || engine.RowsOf(&expected, board.Width) != engine.RowsOf(&board.Stack, board.Width) {
		return Advice{}, false
	}
	for _, figure := range left {
		if slices.ContainsFunc(a.Plan, func(f engine.Figure) bool { return f.Piece == figure.Piece }) {
			break
		}
		a.Plan = append(a.Plan, figure)
	}
	if i := slices.IndexFunc(a.Plan, func(f engine.Figure) bool { return isAtHand(f.Piece, board) }); i >= 0 {
		a.Next, a.UseHold = a.Plan[i], a.Plan[i].Piece != board.Falling.Piece
	}
	a.InOrder = a.InOrder && a.Next == left[0]
	return a, true
}

func isAtHand(piece engine.Piece, board *engine.Board) bool {
	byHold := board.Held.Piece
	if byHold == engine.NoPiece {
		byHold = board.Next[0].Piece
	}
	return piece == board.Falling.Piece || piece == byHold && !board.HoldUsed
}
