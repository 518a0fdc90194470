package bot

import (
	"math/bits"

	"minofall/engine/internal/rules"
)

// column holds one bit for each cell of a column; bit 0 is on the floor.
type column uint64

// below returns a column that is filled up to, but not including, row y.
func below(y int) column { return 1<<uint(y) - 1 }

func (c column) height() int { return bits.Len64(uint64(c)) }
func (c column) count() int  { return bits.OnesCount64(uint64(c)) }
func (c column) lowest() int { return bits.TrailingZeros64(uint64(c)) }

// shifted moves the cells dy rows up, or down if dy is negative.
func (c column) shifted(dy int) column {
	if dy < 0 {
		return c >> (-dy & 63)
	}
	return c << (dy & 63)
}

// stack is a rules.Well turned on its side. With a word to a column, a height
// is one instruction, and a piece is tested against every row at once.
type stack struct {
	columns [rules.MaxWidth]column
	width   int
}

func stackOf(w *rules.Well) stack {
	s := stack{width: w.Width}
	for y, row := range w.Rows[:w.StackHeight()] {
		for x := range w.Width {
			s.columns[x] |= column(row>>x&1) << y
		}
	}
	return s
}

func (s *stack) height() int { return s.usedRows().height() }

// usedRows returns the rows that have a filled cell.
func (s *stack) usedRows() (rows column) {
	for _, c := range s.columns[:s.width] {
		rows |= c
	}
	return rows
}

// overhungRows returns the rows that have an empty cell straight under a filled one.
func (s *stack) overhungRows() (rows column) {
	for _, c := range s.columns[:s.width] {
		rows |= c >> 1 &^ c
	}
	return rows
}

func (s *stack) cells() (count int) {
	for _, c := range s.columns[:s.width] {
		count += c.count()
	}
	return count
}

// columnOrWall returns column x, which is solid if it is outside the board.
func (s *stack) columnOrWall(x int) column {
	if x < 0 || x >= s.width {
		return ^column(0)
	}
	return s.columns[x]
}

// fits reports whether an orientation that is between the walls is clear of the floor and the stack.
func (s *stack) fits(f *orientation, x, y int) bool {
	var overlap column
	for i, cells := range f.columns[:f.width] {
		overlap |= s.columns[x+i] >> (y & 63) & cells
	}
	return y >= 0 && overlap == 0
}

// place fills an orientation's cells in the kept rows, removes the full rows and returns where they were.
func (s *stack) place(f *orientation, x, y int, keptRows column) (cleared column) {
	for i, cells := range f.columns[:f.width] {
		s.columns[x+i] |= cells << (y & 63) & keptRows
	}
	cleared = ^column(0)
	for _, c := range s.columns[:s.width] {
		cleared &= c
	}
	for rows := cleared; rows != 0; {
		kept := below(rows.height() - 1)
		for i, c := range s.columns[:s.width] {
			s.columns[i] = c&kept | c>>1&^kept
		}
		rows &= kept
	}
	return cleared
}

// mix stirs a value into a hash.
func mix(hash, value uint64) uint64 {
	high, low := bits.Mul64(hash^value^0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9)
	return high ^ low
}
