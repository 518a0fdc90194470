package engine

import (
	"errors"
	"fmt"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// Position returns the game's position. Its Queue has the pieces that are left of
// those that were given, or else the piece in play and the previews.
func (s *Session) Position() (p Position) {
	s.update(func() {
		var board Board
		f := s.game.field(s.seating.mainSeat())
		fillBoard(&board, f)
		p = board.Position()
		p.Queue = lettersOf(f.ChosenQueue()...)
	})
	return p
}

// Edit gives the game a position's Board, Queue and Hold, in a mode that [Mode.AllowsEdits].
// It works in a pause too, takes a millisecond of game time, and is one step to Undo.
// It ends any combo or back-to-back, and drops the garbage that is waiting.
func (s *Session) Edit(to Position) (err error) {
	s.update(func() { err = s.game.edit(to) })
	return err
}

func (g *game) edit(to Position) error {
	wanted, err := to.parse(g.spec.setup.Width, g.spec.setup.Height)
	if err != nil {
		return err
	}
	changes := g.field(FirstSeat).ChangesTo(wanted)
	for _, change := range changes {
		if err := g.spec.checkChange(change); err != nil {
			return err
		}
	}
	at := microsOf(millisUp(g.now) + 1)
	for _, change := range changes {
		g.apply(logEntry{at: at, Input: field.Input{Verb: field.Edit, Change: change}})
	}
	return nil
}

func (gs *gameSpec) checkChange(c field.Change) error {
	switch {
	case !gs.mode.editable:
		return fmt.Errorf("%s cannot be edited", gs.setup.Mode)
	case int(c.X) >= gs.setup.Width || int(c.Y) >= gs.setup.Height+rules.HiddenRows:
		return errors.New("it paints outside the board")
	case c.Piece == Rubble && c.Kind != field.Paint:
		return errors.New("rubble is no piece")
	case c.Kind == field.SetHold && !gs.rules.Hold:
		return errNoHold
	}
	return nil
}
