package bot

import (
	"math/bits"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

const (
	// turnClearance is how far above the stack a piece must be for no turn to feel it.
	turnClearance = 4
	// lastKick is the test of a quarter turn that makes any T-spin a full one.
	lastKick = 4
)

// poseSet holds, for each facing and column, a set of rows for a piece's corner.
type poseSet [maxFacings][rules.MaxWidth]column

// floodFill finds every placement of a piece, given time enough. It moves whole
// columns of poses at once, by the rule set's own shapes and kicks.
type floodFill struct {
	orientations []orientation
	// instantGravity makes the piece land before each move, as under the fastest gravity.
	instantGravity bool

	free, reached, expanded poseSet
	// These tell the ways in which a pose can be arrived at, which decide a spin.
	slid, turned, kickedLast poseSet
	// pending has a bit for each column that was reached anew.
	pending [maxFacings]uint32
}

// fill reaches all that a piece can, whose corner starts at a free place.
func (fl *floodFill) fill(v *snapshot, s *stack, deal field.Deal, from rules.Point) {
	*fl = floodFill{}
	fl.orientations, fl.instantGravity = v.orientations[deal.Piece], v.instantGravity
	top := s.height()
	// From well above the stack, every facing and column can be had before the piece comes down.
	open := !fl.instantGravity && from.Y >= top+turnClearance
	for f := range fl.orientations {
		shape := &fl.orientations[f]
		for x := 0; x+shape.width <= s.width; x++ {
			free := below(v.height + rules.HiddenRows - shape.height + 1)
			for _, c := range shape.cells {
				free &^= s.columns[x+c.X] >> (c.Y & 63)
			}
			fl.free[f][x] = free
			if open {
				fl.slide(f, x, ^below(top))
			}
		}
	}
	if spins := deal.Piece == rules.T && v.rules.Scoring.Spins; open && !spins && fl.dropsReachAll(s.width) {
		return
	}
	fl.slide(int(deal.Facing), from.X, 1<<from.Y)
	for fl.pending != [maxFacings]uint32{} {
		for f := range fl.orientations {
			for fl.pending[f] != 0 {
				x := bits.TrailingZeros32(fl.pending[f])
				fl.pending[f] &^= 1 << x
				fl.expand(f, x)
			}
		}
	}
}

// dropsReachAll reports whether every free pose is in open air, so that no tuck or turn can add one. If so, it reaches them.
func (fl *floodFill) dropsReachAll(width int) bool {
	for f := range fl.orientations {
		for _, free := range fl.free[f][:width] {
			if (free &^ (free << 1)).count() > 1 {
				return false
			}
		}
	}
	fl.reached = fl.free
	return true
}

func (fl *floodFill) reach(f, x int, rows column) {
	if rows&^fl.reached[f][x] != 0 {
		fl.reached[f][x] |= rows
		fl.pending[f] |= 1 << (x & 31)
	}
}

func (fl *floodFill) slide(f, x int, rows column) {
	if uint(x) < rules.MaxWidth {
		rows &= fl.free[f][x]
		fl.slid[f][x] |= rows
		fl.reach(f, x, rows)
	}
}

// expand tries every button on the newly reached poses of one column.
func (fl *floodFill) expand(f, x int) {
	free, rows := fl.free[f][x], fl.reached[f][x]
	for lower := rows >> 1 & free; lower&^rows != 0; lower = rows >> 1 & free {
		rows |= lower
	}
	fl.reached[f][x] = rows
	fl.slid[f][x] |= rows >> 1 & free
	if fl.instantGravity {
		rows &^= free << 1
	}
	rows &^= fl.expanded[f][x]
	fl.expanded[f][x] |= rows

	fl.slide(f, x-1, rows)
	fl.slide(f, x+1, rows)
	for i := range fl.orientations[f].turns {
		fl.turn(&fl.orientations[f].turns[i], x, rows)
	}
}

func (fl *floodFill) turn(t *rotation, from int, rows column) {
	for test, kick := range t.kicks {
		x := from + kick.X
		if uint(x) >= rules.MaxWidth {
			continue
		}
		fits := rows.shifted(kick.Y) & fl.free[t.to][x]
		if t.quarter && test == lastKick {
			fl.kickedLast[t.to][x] |= fits
		} else {
			fl.turned[t.to][x] |= fits
		}
		fl.reach(int(t.to), x, fits)
		if rows &^= fits.shifted(-kick.Y); rows == 0 {
			return
		}
	}
}

func (fl *floodFill) resting(f, x int) column { return fl.reached[f][x] &^ (fl.free[f][x] << 1) }

// collect appends the poses that are at rest.
func (fl *floodFill) collect(out []placement, s *stack, piece rules.Piece) []placement {
	for f := range fl.orientations {
		canonical := fl.orientations[f].canonical
		for x := range s.width {
			rows := fl.resting(f, x)
			if int(canonical) != f {
				rows &^= fl.reached[canonical][x]
			}
			out = appendRows(out, placement{piece: piece, facing: canonical, x: uint8(x)}, rows)
		}
	}
	return out
}

// collectSpins is collect for the T, which may reach one place with different spins.
func (fl *floodFill) collectSpins(out []placement, s *stack) []placement {
	for f := range fl.orientations {
		for x := range s.width {
			rows := fl.resting(f, x)
			three, front := blockedCorners(s, &fl.orientations[f], f, x)
			turned, kicked := fl.turned[f][x], fl.kickedLast[f][x]
			for spin, with := range [...]column{
				rules.NoSpin:   fl.slid[f][x] | (turned|kicked)&^three,
				rules.MiniSpin: three & turned &^ front,
				rules.FullSpin: three & (turned&front | kicked),
			} {
				out = appendRows(out, placement{rules.T, rules.Facing(f), uint8(x), 0, rules.Spin(spin)}, rows&with)
			}
		}
	}
	return out
}

// blockedCorners returns the rows at which a T has three corners blocked, and both front ones.
func blockedCorners(s *stack, t *orientation, facing, x int) (three, front column) {
	centre, rise := x-t.corner.X, -t.corner.Y
	left, right := s.columnOrWall(centre-1), s.columnOrWall(centre+1)
	// Clockwise from the top left, as in rules.Set.Spin. The floor blocks too.
	c := [4]column{left >> 1, right >> 1, right<<1 | 1, left<<1 | 1}
	three = c[0]&c[1]&(c[2]|c[3]) | c[2]&c[3]&(c[0]|c[1])
	return three >> rise, (c[facing] & c[(facing+1)%4]) >> rise
}

func appendRows(out []placement, at placement, rows column) []placement {
	for ; rows != 0; rows &= rows - 1 {
		at.y = uint8(rows.lowest())
		out = append(out, at)
	}
	return out
}
