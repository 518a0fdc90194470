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

// tutor names the controls beside the board, each until the player has used it.
type tutor struct {
	screen *Screen
	// moves is as of the last frame.
	moves moves
}

// hints names the controls of the device in the player's hands.
func (t *tutor) hints() []input.Hint {
	s := t.screen
	switch rules := s.setup.Traits(); {
	case s.watching:
		return nil
	case s.host.Device.Touch:
		return input.TouchHints(rules, settingsOf(s))
	default:
		return s.Keymap.Hints(rules)
	}
}

// noteMoves takes away the hint of each move that was made since the last frame.
func (t *tutor) noteMoves() {
	s := t.screen
	board := s.view.Board(s.seat)
	before, now := t.moves, movesOf(board)
	t.moves = now
	note := func(made bool, hints storage.Hints) {
		if made {
			t.noteUsed(hints)
		}
	}
	note(now.shifts > before.shifts, storage.HintMove)
	note(now.turns > before.turns, storage.HintTurn)
	note(now.softDrops > before.softDrops, storage.HintSoftDrop)
	note(now.pieces > before.pieces && board.LastLock.Dropped > 0, storage.HintHardDrop)
	note(now.holds > before.holds, storage.HintHold)
	if now.pieces > before.pieces && board.Lines >= fluentLines && !s.setup.Practice {
		for _, hint := range t.hints() { // not those that these rules have no move for
			t.noteUsed(hint.ID)
		}
	}
}

func (t *tutor) noteUsed(hints storage.Hints) {
	s := t.screen
	if used := s.Profile.Settings().Memory.HintsUsed; used|hints != used && !s.watching {
		s.Profile.Remember(func(m *storage.Memory) { m.HintsUsed |= hints })
		s.stage.HideHints(used | hints)
	}
}
