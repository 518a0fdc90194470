package bot

import (
	"math/bits"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

const (
	// openAir is how far above the stack a piece must be for no turn to feel it.
	openAir = 4
	// lastKick is the test of a quarter turn that makes any T-spin a full one.
	lastKick = 4
)

// layer holds, for each facing and column, a set of rows for a piece's corner.
type layer [mostFacings][rules.MaxWidth]column

// flood finds every placement of a piece, given time enough. It moves whole
// columns of poses at once, by the rule set's own shapes and kicks.
type flood struct {
	forms []form
	// heavy makes the piece land before each move, as under the fastest gravity.
	heavy bool

	free, reached, spread layer
	// These tell the ways in which a pose can be arrived at, which decide a spin.
	slid, turned, kickedLast layer
	// unspread has a bit for each column that was reached anew.
	unspread [mostFacings]uint32
}

// fill reaches all that a piece can, whose corner starts at a free place.
func (fl *flood) fill(v *sight, s *stack, deal field.Deal, from rules.Point) {
	*fl = flood{}
	fl.forms, fl.heavy = v.forms[deal.Piece], v.heavy
	top := s.height()
	// From open air, every facing and column can be had before the piece comes down.
	open := !fl.heavy && from.Y >= top+openAir
	for f := range fl.forms {
		shape := &fl.forms[f]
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
	fl.slide(int(deal.Facing), from.X, 1<<from.Y)
	for fl.unspread != [mostFacings]uint32{} {
		for f := range fl.forms {
			for fl.unspread[f] != 0 {
				x := bits.TrailingZeros32(fl.unspread[f])
				fl.unspread[f] &^= 1 << x
				fl.spreadFrom(f, x)
			}
		}
	}
}

func (fl *flood) reach(f, x int, rows column) {
	if rows&^fl.reached[f][x] != 0 {
		fl.reached[f][x] |= rows
		fl.unspread[f] |= 1 << (x & 31)
	}
}

func (fl *flood) slide(f, x int, rows column) {
	if uint(x) < rules.MaxWidth {
		rows &= fl.free[f][x]
		fl.slid[f][x] |= rows
		fl.reach(f, x, rows)
	}
}

// spreadFrom tries every button on the newly reached poses of one column.
func (fl *flood) spreadFrom(f, x int) {
	free, rows := fl.free[f][x], fl.reached[f][x]
	for lower := rows >> 1 & free; lower&^rows != 0; lower = rows >> 1 & free {
		rows |= lower
	}
	fl.reached[f][x] = rows
	fl.slid[f][x] |= rows >> 1 & free
	if fl.heavy {
		rows &^= free << 1
	}
	rows &^= fl.spread[f][x]
	fl.spread[f][x] |= rows

	fl.slide(f, x-1, rows)
	fl.slide(f, x+1, rows)
	for i := range fl.forms[f].turns {
		fl.turn(&fl.forms[f].turns[i], x, rows)
	}
}

func (fl *flood) turn(t *formTurn, from int, rows column) {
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

func (fl *flood) resting(f, x int) column { return fl.reached[f][x] &^ (fl.free[f][x] << 1) }

// collect appends the poses that are at rest.
func (fl *flood) collect(out []spot, s *stack, piece rules.Piece) []spot {
	for f := range fl.forms {
		twin := fl.forms[f].twin
		for x := range s.width {
			rows := fl.resting(f, x)
			if int(twin) != f {
				rows &^= fl.reached[twin][x]
			}
			out = appendRows(out, spot{piece: piece, facing: twin, x: uint8(x)}, rows)
		}
	}
	return out
}

// collectSpins is collect for the T, which may reach one place with different spins.
func (fl *flood) collectSpins(out []spot, s *stack) []spot {
	for f := range fl.forms {
		for x := range s.width {
			rows := fl.resting(f, x)
			three, front := blockedCorners(s, &fl.forms[f], f, x)
			turned, kicked := fl.turned[f][x], fl.kickedLast[f][x]
			for spin, with := range [...]column{
				rules.NoSpin:   fl.slid[f][x] | (turned|kicked)&^three,
				rules.MiniSpin: three & turned &^ front,
				rules.FullSpin: three & (turned&front | kicked),
			} {
				out = appendRows(out, spot{rules.T, rules.Facing(f), uint8(x), 0, rules.Spin(spin)}, rows&with)
			}
		}
	}
	return out
}

// blockedCorners returns the rows at which a T has three corners blocked, and both front ones.
func blockedCorners(s *stack, t *form, facing, x int) (three, front column) {
	centre, rise := x-t.corner.X, -t.corner.Y
	left, right := s.walled(centre-1), s.walled(centre+1)
	// Clockwise from the top left, as in rules.Set.Spin. The floor blocks too.
	c := [4]column{left >> 1, right >> 1, right<<1 | 1, left<<1 | 1}
	three = c[0]&c[1]&(c[2]|c[3]) | c[2]&c[3]&(c[0]|c[1])
	return three >> rise, (c[facing] & c[(facing+1)%4]) >> rise
}

func appendRows(out []spot, at spot, rows column) []spot {
	for ; rows != 0; rows &= rows - 1 {
		at.y = uint8(rows.lowest())
		out = append(out, at)
	}
	return out
}
