package packs

import "minofall/app/internal/text"

// entry is a pack without its puzzles.
type entry struct {
	file       string
	name, idea text.Phrase
}

func contents() []entry {
	return []entry{
		{"tucks", "Tucks", "Soft drop a piece beside a roof, then slide it underneath before you lock it."},
		{"spins", "First T-spins", "Soft drop the T into its slot, then turn it under the roof: the turn must be its last move."},
		{"kicks", "Wall kicks", "A turn with no room nudges the piece aside or down, so soft drop it and turn it into a gap that it cannot slide into."},
		{"dig", "Digging down", "Clear the rows from the top down, and leave nothing over the next hole."},
		{"doubles", "T-spin doubles", "Fill two rows but for a T-shaped slot, put a roof over one side of it, then spin the T in."},
		{"clears", "Perfect clears", "Fit every piece into the gap with nothing sticking out, and use the hold when the order is wrong."},
		{"triples", "T-spin triples", "Slide the T flat under the roof, then turn it: it kicks two rows down into a slot three rows deep."},
		{"combos", "Combos", "Clear a line with every piece: from the third clear in a row, each one sends extra lines."},
		{"chains", "Back-to-back", "A quad or a T-spin sends one more line if it follows another, with no plain clear in between."},
	}
}
