package bot

import (
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// Mover lists placements on any board of one size, given time enough to steer.
// It is for one goroutine at a time.
type Mover struct {
	snapshot   snapshot
	floodFill  floodFill
	placements []placement
}

// NewMover returns a Mover for a rule set and a size of board.
func NewMover(set *rules.Set, width, height int) *Mover {
	return &Mover{snapshot: snapshot{pieceTable: newPieceTable(set, width, height)}}
}

// Moves lists where a new piece can lock. Two that fill the same cells with the same spin are equal.
func (m *Mover) Moves(w *rules.Well, piece rules.Piece) []Move {
	v := &m.snapshot
	m.placements = v.placements(m.placements[:0], &m.floodFill, &position{stack: stackOf(w)}, field.Deal{Piece: piece})
	moves := make([]Move, len(m.placements))
	for i, at := range m.placements {
		moves[i] = v.export(move{placement: at})
	}
	return moves
}

// Canonical returns a move in the form that Moves and the Bot give it.
func (m *Mover) Canonical(played Move) Move {
	return m.snapshot.export(move{m.snapshot.placementOf(played.Pose, played.Spin), played.Hold})
}
