package coach

import (
	"math/bits"
	"slices"

	"minofall/engine/internal/rules"
)

// Opener is a well-known way to stack a game's first pieces, or its mirror image.
type Opener string

// The openers.
const (
	NoOpener           Opener = ""
	TKI                Opener = "tki"
	PerfectClearOpener Opener = "perfect-clear"
	DTCannon           Opener = "dt-cannon"
)

// openerPieces is how many pieces into a game an opener's shape must stand.
const openerPieces = 14

// openerShape is a stack, top row first: # is filled, . is empty, and ? is either.
type openerShape struct {
	opener Opener
	rows   []string
}

func openerShapes() []openerShape {
	return []openerShape{
		{TKI, []string{
			"#..##?????",
			"#...######",
			"##.#######",
		}},
		{PerfectClearOpener, []string{
			"###.....##",
			"###....###",
			"###...####",
			"###....###",
		}},
		{PerfectClearOpener, []string{
			"####....##",
			"####...###",
			"####..####",
			"####...###",
		}},
		{DTCannon, []string{
			"??##??????",
			"...#??????",
			"##.#??????",
			"#..#######",
			"#...######",
			"##.#######",
			"##.#######",
		}},
	}
}

func (s openerShape) matches(w *rules.Well, mirrored bool) bool {
	for i, marks := range s.rows {
		row := w.Rows[len(s.rows)-1-i]
		if mirrored {
			row = rules.Row(bits.Reverse32(uint32(row)) >> (32 - w.Width))
		}
		for x, mark := range marks {
			if mark != '?' && (mark == '#') != (row>>x&1 != 0) {
				return false
			}
		}
	}
	return len(s.rows[0]) == w.Width
}

// opener names the opener whose shape stood before any line was cleared.
func (g *game) opener() Opener {
	for _, p := range g.pieces[:min(len(g.pieces), openerPieces)] {
		after := p.before
		if after.place(p.move); p.clear.Lines > 0 {
			break
		}
		i := slices.IndexFunc(openerShapes(), func(s openerShape) bool {
			return s.matches(&after.well, false) || s.matches(&after.well, true)
		})
		if i >= 0 {
			return openerShapes()[i].opener
		}
	}
	return NoOpener
}
