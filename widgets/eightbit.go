package widgets

import (
	"image/color"

	"minofall/engine"
)

// dots is the coarse grid of an 8-bit block. Every dot is the same whole number of
// pixels, so the number of them varies with the cell, and what is left over is the gap.
type dots struct{ side, across, origin int }

func dotsFor(pixels int) dots {
	const usual = 9
	room := max(pixels-1, 1)
	side := max((room+usual/2-1)/usual, 1)
	across := room / side
	return dots{side: side, across: across, origin: (pixels - across*side + 1) / 2}
}

// shape makes all the pixels of a dot the same spot.
func (d dots) shape(x, y int) spot {
	column, row := (x-d.origin+d.side)/d.side-1, (y-d.origin+d.side)/d.side-1
	ring := min(column, row, d.across-1-column, d.across-1-row)
	across := float64(d.across)
	return spot{u: (float64(column) + 0.5) / across, v: (float64(row) + 0.5) / across, depth: (float64(ring) + 0.5) * float64(d.side)}
}

// face has a dark outline, and in it a glint and a dithered shadow, or else the mark.
func (d dots) face(s tileStyle, cell engine.Cell, at spot) color.NRGBA {
	base, last := s.colour(cell.Tint), d.across-1
	column, row := int(at.u*float64(d.across)), int(at.v*float64(d.across))
	marked := s.patterns && cell.Piece != engine.Rubble
	switch {
	case marked && max(column, row) == last: // a mark would run into a darker edge
		return darker(base, 0.18)
	case marked && min(column, row) == 0:
		return lighter(base, 0.4)
	case min(column, row) == 0 || max(column, row) == last:
		return darker(base, 0.45)
	case marked:
		if hasDot(cell.Piece, at, float64(d.across)) {
			return darker(base, markInk)
		}
	case column+row <= 3 && cell.Piece != engine.Rubble:
		return lighter(base, 0.9)
	case min(column, row) == 1:
		return lighter(base, 0.35)
	case column+row > last+d.across/2, column+row >= last && (column+row)%2 == 0:
		return darker(base, 0.22)
	}
	return base
}
