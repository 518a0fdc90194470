package main

import (
	"math/bits"

	"minofall/engine/internal/rules"
)

func cellsIn(row rules.Row) int { return bits.OnesCount32(uint32(row)) }

func gapsIn(w *rules.Well, y int) int { return w.Width - cellsIn(w.Rows[y]) }

// roughness is the length of the stack's outline, in which a roof counts double.
func roughness(w *rules.Well) (length int) {
	for y, row := range w.Rows[:w.StackHeight()] {
		length += cellsIn((row^row>>1)&(w.FullRow()>>1)) + 2*cellsIn(w.Rows[y+1]&^row)
	}
	return length
}

// hasSpire reports whether two blocks stand on one another with nothing at their sides, as few players leave them.
func hasSpire(w *rules.Well) bool {
	var below rules.Row
	for _, row := range w.Rows[:w.StackHeight()] {
		alone := row &^ (row<<1 | row>>1 | 1 | 1<<(w.Width-1))
		if alone&below != 0 {
			return true
		}
		below = alone
	}
	return false
}

// stands reports whether every block is joined to the floor.
func stands(w *rules.Well) bool {
	joined, height := [rules.MaxRows]rules.Row{w.Rows[0]}, w.StackHeight()
	for before := ([rules.MaxRows]rules.Row{}); joined != before; {
		before = joined
		for y := 1; y < height; y++ {
			joined[y] |= w.Rows[y] & (joined[y-1] | joined[y+1] | joined[y]<<1 | joined[y]>>1)
		}
	}
	return joined == w.Rows
}

// rubbleRows counts the rows, from the floor up, that have one gap each.
func rubbleRows(w *rules.Well) (count int) {
	for gapsIn(w, count) == 1 {
		count++
	}
	return count
}

// rowsToDig returns the floor, and each row that lies over a gap in one of those returned.
func rowsToDig(w *rules.Well) rules.RowSet {
	rows, gaps := rules.RowSet(1), w.FullRow()&^w.Rows[0]
	for y, height := 1, w.StackHeight(); y < height; y++ {
		if w.Rows[y]&gaps != 0 {
			rows, gaps = rows|1<<y, gaps|w.FullRow()&^w.Rows[y]
		}
	}
	return rows
}

// clearable returns the most rows that so many pieces have the cells to fill.
func clearable(w *rules.Well, pieces int) (rows int) {
	var rowsWith [rules.MaxWidth + 1]int
	for y := range w.StackHeight() + pieces {
		rowsWith[gapsIn(w, y)]++
	}
	for gaps, cells := 1, 4*pieces; gaps <= w.Width; gaps++ {
		filled := min(rowsWith[gaps], cells/gaps)
		rows, cells = rows+filled, cells-filled*gaps
	}
	return rows
}
