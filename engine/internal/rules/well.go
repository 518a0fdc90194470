package rules

import (
	"math/bits"
	"slices"
)

// The limits of a board's size.
const (
	MinWidth   = 4
	MaxWidth   = 20
	MinHeight  = 10
	MaxHeight  = 40
	HiddenRows = 20
	MaxRows    = MaxHeight + HiddenRows
)

// Row holds one bit for each filled cell of a row; bit 0 is the left column.
type Row uint32

// RowSet holds one bit for each row; bit 0 is the floor.
type RowSet uint64

// Has reports whether row y is in the set.
func (s RowSet) Has(y int) bool { return s>>y&1 != 0 }

// CountRows returns how many rows are in a set.
func CountRows(s RowSet) int { return bits.OnesCount64(uint64(s)) }

// Well is the stack as a bitboard. Height counts the visible rows.
type Well struct {
	Width, Height int
	Rows          [MaxRows]Row
}

// Ceiling returns the number of rows, the hidden ones included.
func (w *Well) Ceiling() int { return w.Height + HiddenRows }

// FullRow returns a row with every cell filled.
func (w *Well) FullRow() Row { return 1<<w.Width - 1 }

// Blocked reports whether the cell is filled or outside the board.
func (w *Well) Blocked(x, y int) bool {
	return x < 0 || x >= w.Width || y < 0 || y >= w.Ceiling() || w.Rows[y]>>x&1 != 0
}

// StackHeight returns the number of rows up to the highest filled cell.
func (w *Well) StackHeight() int {
	height := w.Ceiling()
	for height > 0 && w.Rows[height-1] == 0 {
		height--
	}
	return height
}

// CountCovered returns how many empty cells have a filled one anywhere above.
func CountCovered(w *Well) (count int) {
	var roof Row
	for _, row := range slices.Backward(w.Rows[:w.StackHeight()]) {
		count += bits.OnesCount32(uint32(roof &^ row))
		roof |= row
	}
	return count
}

// ClearFullRows removes the full rows, drops the rest, and returns where they were.
func (w *Well) ClearFullRows() RowSet {
	var cleared RowSet
	full, kept := w.FullRow(), 0
	for y, row := range w.Rows[:w.Ceiling()] {
		if row == full {
			cleared |= 1 << y
			continue
		}
		w.Rows[kept] = row
		kept++
	}
	clear(w.Rows[kept:])
	return cleared
}
