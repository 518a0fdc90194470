package engine

import "time"

// Undo takes back the last piece or edit, by cutting the log. It does nothing unless
// the mode [Mode.AllowsUndo].
func (s *Session) Undo() {
	s.update(func() {
		if !s.canUndo() {
			return
		}
		if !s.canRedo() {
			s.undone, s.undoneFrom = s.game.replay(), s.moves()
		}
		s.jumpTo(s.moves() - 1)
	})
}

// Redo puts back what Undo took, unless there has been another piece or edit since.
func (s *Session) Redo() {
	s.update(func() {
		if s.canRedo() {
			s.jumpTo(s.moves() + 1)
		}
	})
}

// moves counts the pieces and edits that Undo and Redo step through.
func (s *Session) moves() int { return s.game.undoable(s.game.spec).Len() }

func (x *index) undoable(spec *gameSpec) lockList {
	if spec.mode.editable {
		return x.moves
	}
	return x.locks[spec.mainSeat()]
}

// canUndo lets a Puzzle be taken back from a miss.
func (s *Session) canUndo() bool {
	return s.game.spec.mode.undo && s.moves() > 0 && s.game.outcome != Completed && s.game.outcome != LimitReached
}

func (s *Session) canRedo() bool {
	return s.moves() == s.undoneTo && s.undoneTo < s.undoneFrom
}

// jumpTo replaces the game by the undone one as it stood after that many moves.
func (s *Session) jumpTo(moves int) {
	left := s.game
	s.game, s.undoneTo = s.undone.afterFirst(moves, s.undone.index.Load().undoable(left.spec)), moves
	s.releaseAll()
	for seat := range Seat(s.seating.count()) {
		s.setHandling(seat, left.field(seat).Handling) // settings are not part of what is undone
	}
	if s.resumedAt = s.game.now; time.Now().After(s.epoch) {
		s.epoch = time.Now()
	}
}
