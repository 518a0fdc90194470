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
			s.undone, s.undoneFrom = s.game.replay(), s.pieces()
		}
		s.jumpTo(s.pieces() - 1)
	})
}

// Redo puts back a piece that Undo took, unless another has been placed since.
func (s *Session) Redo() {
	s.update(func() {
		if s.canRedo() {
			s.jumpTo(s.pieces() + 1)
		}
	})
}

// pieces counts those that Undo and Redo step through.
func (s *Session) pieces() int { return s.game.locks[s.seating.mainSeat()].Len() }

func (s *Session) canUndo() bool {
	return s.game.spec.mode.undo && s.pieces() > 0 && !s.game.over()
}

func (s *Session) canRedo() bool {
	return s.pieces() == s.undoneTo && s.undoneTo < s.undoneFrom
}

// jumpTo replaces the game by the undone one as it stood after that many pieces.
func (s *Session) jumpTo(pieces int) {
	left := s.game
	s.game, s.undoneTo = s.undone.afterPieces(pieces), pieces
	s.releaseAll()
	for seat := range Seat(s.seating.count()) {
		s.setHandling(seat, left.field(seat).Handling) // settings are not part of what is undone
	}
	if s.resumedAt = s.game.now; time.Now().After(s.epoch) {
		s.epoch = time.Now()
	}
}
