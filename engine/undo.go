package engine

import (
	"time"
)

// Undo takes back the last piece in Zen, by cutting the log. Elsewhere it does nothing.
func (s *Session) Undo() {
	s.change(func() {
		if !s.canUndo() {
			return
		}
		if !s.canRedo() {
			s.undone = s.game
		}
		s.jumpTo(len(s.game.marks) - 1)
	})
}

// Redo puts back a piece that Undo took, unless another has been placed since.
func (s *Session) Redo() {
	s.change(func() {
		if s.canRedo() {
			s.jumpTo(len(s.game.marks) + 1)
		}
	})
}

func (s *Session) canUndo() bool {
	return s.game.mode.relaxed && len(s.game.marks) > 0 && !s.game.over()
}

func (s *Session) canRedo() bool {
	return s.undone != nil && len(s.game.marks) == s.undoneTo && s.undoneTo < len(s.undone.marks)
}

// jumpTo replaces the game by the undone one as it stood after that many pieces.
func (s *Session) jumpTo(pieces int) {
	handling := s.game.player().Handling
	s.game, s.undoneTo = s.undone.afterPieces(pieces), pieces
	s.letGo()
	s.retune(handling) // settings are not part of what is undone
	if s.resumedAt = s.game.now; time.Now().After(s.epoch) {
		s.epoch = time.Now()
	}
}
