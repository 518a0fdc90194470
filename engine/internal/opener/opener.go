// Package opener knows the well-known ways to stack a game's first pieces: it
// recognises their shapes, and deals bags that build them.
package opener

import (
	"slices"

	"minofall/engine/internal/puzzle"
	"minofall/engine/internal/rules"
)

// Name names an opener, and its mirror image too. Reviews store these words.
type Name string

// The openers.
const (
	None         Name = ""
	TKI          Name = "tki"
	MKO          Name = "mko"
	PerfectClear Name = "perfect-clear"
	DTCannon     Name = "dt-cannon"
	Albatross    Name = "albatross"
	Hachispin    Name = "hachispin"
	Gamushiro    Name = "gamushiro"
)

// width is that of the board which openers are made for.
const width = 10

// Opener is a shape, what it earns, and the usual ways to both.
type Opener struct {
	Name Name
	// ShapeWithin is the pieces that the shape may take.
	ShapeWithin int
	PayOff      PayOff

	// shapes are the variants, of which any one is the opener.
	shapes []shape
	// steps lead from the empty board to the pay-off, or to where a search finds the perfect clear.
	steps []step
	bags  int
}

// PayOff is the goal that follows the shape.
type PayOff struct {
	Kind          puzzle.Kind
	Lines, Within int
}

// step is a run of pieces that clears no line before its last.
type step struct {
	// pictures are the variants, the most usual first.
	pictures []picture
	// takesSpares is set if pieces that a picture has no place for can be stacked beside it.
	takesSpares bool
}

// Find returns the opener of that name, if there is one.
func Find(name Name) (_ Opener, ok bool) {
	all := All()
	i := slices.IndexFunc(all, func(o Opener) bool { return o.Name == name })
	if i < 0 {
		return Opener{}, false
	}
	return all[i], true
}

// Standing names the opener whose shape a well holds, either way round.
func Standing(w *rules.Well) Name {
	for _, o := range All() {
		if slices.ContainsFunc(o.shapes, func(s shape) bool { return s.standsIn(w) || s.mirrored().standsIn(w) }) {
			return o.Name
		}
	}
	return None
}
