package opener

import (
	"math"
	"math/bits"

	"minofall/engine/internal/rules"
)

// lanes returns the columns that a spare piece must keep out of: those of the
// pieces still to come, and one more on each side of the T, which needs room to turn.
func (l layout) lanes(set *rules.Set) rules.Row {
	slot := columnsOf(set, l.spin)
	lanes := slot<<1 | slot>>1
	for _, pose := range l.stacked {
		lanes |= columnsOf(set, pose)
	}
	return lanes
}

func columnsOf(set *rules.Set, pose rules.Pose) (columns rules.Row) {
	for _, c := range set.Cells(pose) {
		columns |= 1 << c.X
	}
	return columns
}

// tidiest returns the drop outside the lanes that leaves the lowest and flattest stack, if any covers no empty cell.
func tidiest(set *rules.Set, w *rules.Well, piece rules.Piece, lanes rules.Row) (best rules.Pose, ok bool) {
	least := math.MaxInt
	for pose := range floorPoses(set, piece) {
		if columnsOf(set, pose)&lanes != 0 {
			continue
		}
		pose = dropped(set, w, pose)
		after := *w
		set.Place(&after, pose)
		cells, covers := set.Cells(pose), false
		cost := roughness(&after)
		for _, c := range cells {
			cost += c.Y
			covers = covers || !after.Blocked(c.X, c.Y-1)
		}
		if !covers && cost < least {
			best, least, ok = pose, cost, true
		}
	}
	return best, ok
}

// roughness counts the upright edges between filled and empty cells.
func roughness(w *rules.Well) (edges int) {
	for _, row := range w.Rows[:w.StackHeight()] {
		edges += bits.OnesCount32(uint32((row ^ row>>1) & (w.FullRow() >> 1)))
	}
	return edges
}
