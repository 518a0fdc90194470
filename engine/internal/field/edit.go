package field

import (
	"slices"

	"minofall/engine/internal/rules"
)

// MaxQueue is the most pieces that can be chosen to come.
const MaxQueue = 1000

// EditKind is what a Change alters. Replays store these numbers.
type EditKind uint8

// The kinds of edit. All but the last take the piece out of play.
const (
	// Paint fills the cell at X and Y with the Piece, or empties it.
	Paint EditKind = iota
	// Enqueue adds the Piece to those that were chosen to come. None forgets them all.
	Enqueue
	// SetHold puts the Piece in the hold, or empties that.
	SetHold
	// EndEdit brings the piece back into play, at the top of a board with no chain and no garbage waiting.
	EndEdit
	EditKindCount
)

// Change is one part of an edit. Its cell must lie within the well.
type Change struct {
	Kind  EditKind
	X, Y  uint8
	Piece rules.Piece
}

// Queue returns the piece in play and all that are known to follow it: the previews, and any more that were chosen.
func (f *Field) Queue() []rules.Piece { return f.upcoming(max(f.chosenLeft(), 1+f.Rules.Previews)) }

// ChosenQueue is Queue without the seed's pieces, for as long as any chosen one is left.
func (f *Field) ChosenQueue() []rules.Piece {
	if chosen := f.chosenLeft(); chosen > 0 {
		return f.upcoming(chosen)
	}
	return f.Queue()
}

func (f *Field) chosenLeft() int {
	if f.spawnAt != Never { // the piece that has locked is still counted
		return max(f.chosen-1, 0)
	}
	return f.chosen
}

func (f *Field) upcoming(most int) []rules.Piece {
	queue := []rules.Piece{f.Falling.Pose.Piece, f.waiting.Piece}
	for _, deal := range f.Next {
		queue = append(queue, deal.Piece)
	}
	queue = slices.DeleteFunc(append(queue, f.dealer.scripted...), func(p rules.Piece) bool { return p == rules.None })
	return queue[:min(most, len(queue))]
}

// ChangesTo returns the edit that gives the Field another stack, queue and hold. It is empty if those are its own.
func (f *Field) ChangesTo(to Start) (changes []Change) {
	for y := range f.Well.Ceiling() {
		for x := range f.Well.Width {
			wanted := rules.None
			if y < len(to.Stack) {
				wanted = to.Stack[y][x]
			}
			if f.Grid[y][x].Piece != wanted {
				changes = append(changes, Change{Paint, uint8(x), uint8(y), wanted})
			}
		}
	}
	if !slices.Equal(to.Queue, f.ChosenQueue()) {
		for _, piece := range slices.Concat([]rules.Piece{rules.None}, to.Queue) {
			changes = append(changes, Change{Kind: Enqueue, Piece: piece})
		}
	}
	if to.Held != f.Held.Piece {
		changes = append(changes, Change{Kind: SetHold, Piece: to.Held})
	}
	if len(changes) == 0 {
		return nil
	}
	return append(changes, Change{Kind: EndEdit})
}

func (f *Field) edit(c Change) {
	f.takeOutOfPlay()
	switch c.Kind {
	case Paint:
		f.paint(int(c.X), int(c.Y), c.Piece)
	case Enqueue:
		var queue []rules.Piece
		if c.Piece != rules.None {
			queue = append(f.upcoming(min(f.chosen, MaxQueue-1)), c.Piece)
		}
		f.waiting = f.dealFrom(queue)
	case SetHold:
		f.Held = f.dealer.tinted(Deal{Piece: c.Piece})
	case EndEdit:
		f.HoldUsed, f.Chain, f.garbage.attacks = false, rules.Chain{}, 0
		f.Stats.Edits++
		f.spawn(f.waiting)
	}
}

func (f *Field) takeOutOfPlay() {
	switch {
	case f.InPlay():
		f.waiting = Deal{Piece: f.Falling.Pose.Piece, Tint: f.Falling.Tint}
	case f.spawnAt != Never:
		f.waiting = f.takeNext()
	}
	f.Falling, f.spawnAt = Falling{lockAt: Never}, Never
}

func (f *Field) paint(x, y int, piece rules.Piece) {
	f.Grid[y][x] = rules.CellOf(piece)
	if f.Well.Rows[y] &^= 1 << x; piece != rules.None {
		f.Well.Rows[y] |= 1 << x
	}
	f.StackVersion++
}

// dealFrom fills the previews from a queue and then from a fresh bag, and returns the first piece.
func (f *Field) dealFrom(queue []rules.Piece) Deal {
	f.dealer.scripted, f.dealer.inBag, f.chosen = queue, 0, len(queue)
	first := f.dealer.deal()
	for i := range f.Next {
		f.Next[i] = f.dealer.deal()
	}
	return first
}
