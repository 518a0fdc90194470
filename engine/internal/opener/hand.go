package opener

import "minofall/engine/internal/rules"

// hand is how far a queue has been played.
type hand struct {
	// next is the index of the piece in play.
	next int
	held rules.Piece
}

// choice is a piece that can be placed now, and the hand that it leaves.
type choice struct {
	piece rules.Piece
	holds bool
	left  hand
}

// choices lists the piece in play, and then the one that the hold gives.
func (h hand) choices(queue []rules.Piece) []choice {
	if h.next >= len(queue) {
		return nil
	}
	inPlay := queue[h.next]
	choices := []choice{{inPlay, false, hand{h.next + 1, h.held}}}
	switch {
	case h.held == rules.None && h.next+1 < len(queue):
		return append(choices, choice{queue[h.next+1], true, hand{h.next + 2, inPlay}})
	case h.held != rules.None && h.held != inPlay:
		return append(choices, choice{h.held, true, hand{h.next + 1, inPlay}})
	}
	return choices
}
