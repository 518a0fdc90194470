package coach

import (
	"math/bits"
	"slices"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/rules"
)

// deepWell is the least depth of a gap one column wide that only an I can fill.
const deepWell = 3

// cells is a set of places on a board, a row to an element.
type cells [rules.MaxRows]rules.Row

func cellsOf(set *rules.Set, pose rules.Pose) (c cells) {
	for _, at := range set.Cells(pose) {
		c[at.Y] |= 1 << at.X
	}
	return c
}

func (c *cells) count() (n int) {
	for _, row := range c {
		n += bits.OnesCount32(uint32(row))
	}
	return n
}

func (c *cells) add(other *cells) {
	for y := range c {
		c[y] |= other[y]
	}
}

func (c *cells) keep(other *cells) {
	for y := range c {
		c[y] &= other[y]
	}
}

func (c *cells) remove(other *cells) {
	for y := range c {
		c[y] &^= other[y]
	}
}

// clearRows takes rows out and lets the rest drop, as the board does.
func (c *cells) clearRows(rows rules.RowSet) {
	for ; rows != 0; rows &^= 1 << (bits.Len64(uint64(rows)) - 1) {
		y := bits.Len64(uint64(rows)) - 1
		copy(c[y:], c[y+1:])
		c[len(c)-1] = 0
	}
}

// raise lifts the cells by that many empty rows.
func (c *cells) raise(rows int) {
	copy(c[rows:], c[:])
	clear(c[:rows])
}

// holesOf returns the empty cells that have a filled one above them.
func holesOf(w *rules.Well) (holes cells) {
	var roof rules.Row
	for y := w.StackHeight() - 1; y >= 0; y-- {
		holes[y] = roof &^ w.Rows[y]
		roof |= w.Rows[y]
	}
	return holes
}

func heightsOf(w *rules.Well) []int {
	heights := make([]int, w.Width)
	for y, row := range w.Rows[:w.StackHeight()] {
		for ; row != 0; row &= row - 1 {
			heights[bits.TrailingZeros32(uint32(row))] = y + 1
		}
	}
	return heights
}

// bumpsOf sums the steps between neighbouring columns, with the lowest column left out as the well.
func bumpsOf(w *rules.Well) (bumps int) {
	heights := heightsOf(w)
	well := slices.Index(heights, slices.Min(heights))
	heights = slices.Delete(heights, well, well+1)
	for x, height := range heights[1:] {
		bumps += max(height-heights[x], heights[x]-height)
	}
	return bumps
}

// wellsOf returns the depths of the deep wells, the shallowest first.
func wellsOf(w *rules.Well) (depths []int) {
	heights := slices.Concat([]int{rules.MaxRows}, heightsOf(w), []int{rules.MaxRows})
	for x := 1; x <= w.Width; x++ {
		if depth := min(heights[x-1], heights[x+1]) - heights[x]; depth >= deepWell {
			depths = append(depths, depth)
		}
	}
	slices.Sort(depths)
	return depths
}

// board is a stack that placements can be tried on, with no clock and no queue.
type board struct {
	rules *rules.Set
	well  rules.Well
	chain rules.Chain
	// garbage counts the rows at the bottom that the player did not lay.
	garbage int
}

// effect is what one placement did to a board.
type effect struct {
	rules.Clear
	rows rules.RowSet
	// covered holds the holes that it made, where they are once its lines have cleared.
	covered cells
}

func (b *board) place(move bot.Move) effect {
	old := holesOf(&b.well)
	b.rules.Place(&b.well, move.Pose)
	e := effect{rows: b.well.ClearFullRows()}
	lines := bits.OnesCount64(uint64(e.rows))
	e.Clear = b.rules.Scoring.Classify(&b.chain, lines, move.Spin, lines > 0 && b.well.StackHeight() == 0)
	b.garbage -= bits.OnesCount64(uint64(e.rows) & (1<<b.garbage - 1))
	old.clearRows(e.rows)
	e.covered = holesOf(&b.well)
	e.covered.remove(&old)
	return e
}

// rests reports whether a piece can lock at a pose.
func (b *board) rests(pose rules.Pose) bool {
	return b.rules.Fits(&b.well, pose) && b.rules.Resting(&b.well, pose)
}

// isUnderRoof reports whether a pose is out of a straight drop's reach.
func (b *board) isUnderRoof(pose rules.Pose) bool {
	covered, holes := cellsOf(b.rules, pose), holesOf(&b.well)
	covered.keep(&holes)
	return covered.count() > 0
}

// linesOf returns the lines that a pose would clear.
func (b *board) linesOf(pose rules.Pose) int {
	w := b.well
	b.rules.Place(&w, pose)
	return bits.OnesCount64(uint64(w.ClearFullRows()))
}

// bestSpin returns the T-spin that would clear most if a T came now. It clears no lines if there is none.
func (b *board) bestSpin(mover *bot.Mover) (best bot.Move, lines int) {
	if !b.rules.Scoring.Spins {
		return best, 0
	}
	for _, move := range mover.Moves(&b.well, rules.T) {
		if move.Spin == rules.FullSpin && b.linesOf(move.Pose) > lines {
			best, lines = move, b.linesOf(move.Pose)
		}
	}
	return best, lines
}

// hasSlot reports whether a T could be spun in for two lines or more.
func (b *board) hasSlot(mover *bot.Mover) bool {
	_, lines := b.bestSpin(mover)
	return lines >= 2
}

func isSpin(c rules.Clear) bool { return c.Spin == rules.FullSpin && c.Lines > 0 }

// isCheap reports whether a clear earns less than its lines would in a four-line clear.
func isCheap(c rules.Clear) bool {
	return c.Lines > 0 && c.Lines < 4 && c.Spin == rules.NoSpin && !c.Perfect
}
