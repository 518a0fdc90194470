package engine

import "time"

// Undo takes back the last piece, by cutting the log. It does nothing unless
// the mode [Mode.AllowsUndo].
func (s *Session) Undo() {
	s.update(func() {
		if !s.canUndo() {
			return
		}
		if !s.canRedo() {
			s.undone = s.game
		}
		s.jumpTo(s.piecesIn(s.game) - 1)
	})
}

// Redo puts back a piece that Undo took, unless another has been placed since.
func (s *Session) Redo() {
	s.update(func() {
		if s.canRedo() {
			s.jumpTo(s.piecesIn(s.game) + 1)
		}
	})
}

// piecesIn counts the pieces that Undo and Redo step through.
func (s *Session) piecesIn(g *game) int { return len(g.seats[s.seating.mainSeat()].locks) }

func (s *Session) canUndo() bool {
	return s.game.spec.mode.undo && s.piecesIn(s.game) > 0 && !s.game.over()
}

func (s *Session) canRedo() bool {
	return s.undone != nil && s.piecesIn(s.game) == s.undoneTo && s.undoneTo < s.piecesIn(s.undone)
}

// jumpTo replaces the game by the undone one as it stood after that many pieces.
func (s *Session) jumpTo(pieces int) {
	left := s.game
	s.game, s.undoneTo = s.undone.afterPieces(s.seating.mainSeat(), pieces), pieces
	s.releaseAll()
	for seat := range Seat(s.seating.count()) {
		s.setHandling(seat, left.field(seat).Handling) // settings are not part of what is undone
	}
	if s.resumedAt = s.game.now; time.Now().After(s.epoch) {
		s.epoch = time.Now()
	}
}
