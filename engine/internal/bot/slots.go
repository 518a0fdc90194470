package bot

import "minofall/engine/internal/rules"

// slotKind tells what a place that is ready for a T-spin would clear.
type slotKind int

const (
	noSlot slotKind = iota
	emptySlot
	singleSlot
	doubleSlot
	// A kicked slot takes an upright T, by the last kick of a turn.
	kickedDoubleSlot
	kickedTripleSlot
	slotKinds = 6
)

// The facings of a T in a slot.
const (
	pointingRight rules.Facing = iota + 1
	pointingDown
	pointingLeft
)

// rowsPlayed returns the rows that spinSlot has cleared from the stack.
func (k slotKind) rowsPlayed() int {
	return [slotKinds]int{doubleSlot: 2, kickedDoubleSlot: 2, kickedTripleSlot: 3}[k]
}

// spinSlot finds a slot. If that clears two rows or more, it plays a T there and measures the stack again.
func (v *snapshot) spinSlot(s *stack, heights *columnHeights) slotKind {
	if s.overhungRows() == 0 {
		return noSlot
	}
	kind := noSlot
	if x, y, ok := findSlot(s, heights); ok {
		kind = emptySlot + slotKind(v.spinIfDouble(s, heights, pointingDown, x, y))
	}
	if kind == doubleSlot {
		return kind
	}
	if facing, x, y, ok := findKickedSlot(s, heights); ok {
		if lines := v.spinIfDouble(s, heights, facing, x, y); lines >= 2 {
			return kickedDoubleSlot + slotKind(lines-2)
		}
	}
	return kind
}

// spinIfDouble returns the rows that a T would clear, and places it if they are two or more.
func (v *snapshot) spinIfDouble(s *stack, heights *columnHeights, facing rules.Facing, x, y int) (lines int) {
	after := *s
	if lines = after.place(&v.orientations[rules.T][facing], x, y, v.keptRows()).count(); lines >= 2 {
		*s = after
		heights.measure(s)
	}
	return lines
}

// findKickedSlot looks for a shaft under a roof, with a nook in one side and
// room on that side to slide a T in. It returns the corner of the T inside.
func findKickedSlot(s *stack, heights *columnHeights) (facing rules.Facing, x, y int, ok bool) {
	const shaftAndRoof, floorNookLedge = 0b10000, 0b101
	for x := 1; x+1 < s.width; x++ {
		ledge := heights[x+1]
		y := ledge - 3
		if y < 0 || s.columns[x]>>(y&63) != floorNookLedge {
			continue
		}
		if s.columns[x-1]>>(y&63)&0b11111 == shaftAndRoof && max(heights[x+2], heights[x+3]) <= ledge {
			return pointingRight, x - 1, y, true
		}
		if s.columns[x+1]>>(y&63)&0b11111 == shaftAndRoof && max(heights[x], heights[x-1]) <= ledge {
			return pointingLeft, x, y, true
		}
	}
	return 0, 0, 0, false
}
