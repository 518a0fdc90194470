package play

import (
	"minofall/app/internal/input"
	"minofall/engine"
	"minofall/storage"
)

// fluentLines is a game long enough to show that its player does without any hint that is left.
const fluentLines = 40

// moves is the part of a board that tells which controls have been used.
type moves struct{ shifts, turns, softDrops, holds, pieces int }

func movesOf(b *engine.Board) moves { return moves{b.Shifts, b.Turns, b.SoftDrops, b.Holds, b.Pieces} }

// hints names the controls of the device in the player's hands.
func (s *Screen) hints() []input.Hint {
	switch rules := s.setup.Rules.Traits(); {
	case s.watching:
		return nil
	case s.host.Device.Touch:
		return input.TouchHints(rules, s.Profile.Settings())
	default:
		return s.Keymap.Hints(rules)
	}
}

// noteMoves takes away the hint of each move that was made since the last frame.
func (s *Screen) noteMoves() {
	board := s.view.Board(s.seat)
	before, now := s.moves, movesOf(board)
	s.moves = now
	note := func(made bool, hints storage.Hints) {
		if made {
			s.noteUsed(hints)
		}
	}
	note(now.shifts > before.shifts, storage.HintMove)
	note(now.turns > before.turns, storage.HintTurn)
	note(now.softDrops > before.softDrops, storage.HintSoftDrop)
	note(now.pieces > before.pieces && board.LastLock.Dropped > 0, storage.HintHardDrop)
	note(now.holds > before.holds, storage.HintHold)
	if now.pieces > before.pieces && board.Lines >= fluentLines && !s.setup.Practice {
		for _, hint := range s.hints() { // not those that these rules have no move for
			s.noteUsed(hint.ID)
		}
	}
}

func (s *Screen) noteUsed(hints storage.Hints) {
	if used := s.Profile.Settings().Memory.HintsUsed; used|hints != used && !s.watching {
		s.Profile.Remember(func(m *storage.Memory) { m.HintsUsed |= hints })
		s.stage.HideHints(used | hints)
	}
}
