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
	person *person
	// usedInDuel stands in for the player's own, as a seat's keys are new to whoever sits down.
	usedInDuel storage.Hints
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
	case s.people.areTwo():
		return s.host.Presses.SeatHints(rules, t.person.keys.Own)
	default:
		return s.Keymap.Hints(rules)
	}
}

// noteMoves takes away the hint of each move that was made since the last frame.
func (t *tutor) noteMoves() {
	s := t.screen
	board := s.view.Board(t.person.seat)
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

func (t *tutor) used() storage.Hints {
	if t.screen.people.areTwo() {
		return t.usedInDuel
	}
	return t.screen.Profile.Settings().Memory.HintsUsed
}

func (t *tutor) noteUsed(hints storage.Hints) {
	s, used := t.screen, t.used()|hints
	switch {
	case used == t.used() || s.watching:
		return
	case s.people.areTwo():
		t.usedInDuel = used
	default:
		s.Profile.Remember(func(m *storage.Memory) { m.HintsUsed = used })
	}
	s.stage.HideHints(t.person.seat, used)
}
