package bot

import "minofall/engine/internal/rules"

// Features are the measurements of a stack that the bot's judgement rests on.
type Features struct {
	Height int
	// Holes are covered cells that are shut in; Overhangs are open to one side.
	Holes, Overhangs int
	// HoleRows counts the rows with either, and Cover the cells stacked on them.
	HoleRows, Cover int
	// Bumps sums the steps between neighbouring columns, and Cliffs their squares; both skip the well.
	Bumps, Cliffs int
	// Pits sums the depth of the gaps, other than the well, that only one or two pieces fit.
	Pits int
	// Edges counts the changes between filled and empty along the rows.
	Edges int
	// The well is the lowest column. WellRows lack only its cell, and
	// WellInset is its distance from the nearer wall.
	WellRows, WellInset int
	// WellDepth is how far it lies below its lower neighbour.
	WellDepth int
	// Slots counts the places ready for a T-spin, by the lines that it would clear.
	Slots [3]int
}

const (
	// Beyond these, more of the same makes no difference.
	maxCover     = 6
	maxWellDepth = 4
	maxCliff     = 6
)

// columnHeights holds the columns' heights, with a wall at each end: column x is at x+1.
type columnHeights [rules.MaxWidth + 2]int

func (heights *columnHeights) measure(s *stack) {
	heights[0], heights[s.width+1] = rules.MaxRows, rules.MaxRows
	for x, c := range s.columns[:s.width] {
		heights[x+1] = c.height()
	}
}

// measure fills in the Features of a position. A T-spin that is ready is played
// first, as its overhang is no flaw; only Height is of the stack as it stands.
func (v *snapshot) measure(p *position, t *Features) {
	var heights columnHeights
	s := &p.stack
	heights.measure(s)
	*t = Features{Height: s.height() + p.risen}
	if v.rules.Scoring.Spins {
		var spun stack
		for spins := 0; ; spins++ {
			x, y, ok := findSlot(s, &heights)
			if !ok || spins > 0 && spins >= v.comingTs(p) {
				break
			}
			after := *s
			lines := after.place(&v.orientations[rules.T][pointingDown], x, y, v.keptRows()).count()
			if t.Slots[lines]++; lines == 0 {
				break
			}
			spun, s = after, &spun
			heights.measure(s)
		}
	}
	t.measureHoles(s, &heights)
	t.measureSurface(s, &heights)
}

// findSlot looks for a notch with a roof over one side, and returns the corner of a T inside it.
func findSlot(s *stack, heights *columnHeights) (x, y int, ok bool) {
	const floorGapRoof = 0b101
	for x := 0; x+2 < s.width; x++ {
		left, middle, right := heights[x+1], heights[x+2], heights[x+3]
		if middle < left && s.columns[x+2]>>((left-1)&63)&0b111 == floorGapRoof {
			return x, left - 1, true
		}
		if middle < right && s.columns[x]>>((right-1)&63)&0b111 == floorGapRoof {
			return x, right - 1, true
		}
	}
	return 0, 0, false
}

func (t *Features) measureHoles(s *stack, heights *columnHeights) {
	var rows column
	for x, c := range s.columns[:s.width] {
		if c&(c+1) == 0 {
			continue
		}
		covered := below(heights[x+1]) &^ c
		rows |= covered
		// A piece needs two open columns beside a cell to slide into it.
		opening := rules.MaxRows
		if x >= 2 {
			opening = max(heights[x], heights[x-1])
		}
		if x+2 < s.width {
			opening = min(opening, max(heights[x+2], heights[x+3]))
		}
		shut := (covered & below(opening)).count()
		t.Holes += shut
		t.Overhangs += covered.count() - shut
		t.Cover += min(heights[x+1]-covered.height(), maxCover)
	}
	t.HoleRows = rows.count()
}

func (t *Features) measureSurface(s *stack, heights *columnHeights) {
	well := 0
	for x := range s.width {
		if heights[x+1] < heights[well+1] {
			well = x
		}
	}
	var bumps, cliffs, pits, edges int
	others, last := ^column(0), -1
	for x, c := range s.columns[:s.width] {
		if x > 0 {
			edges += (c ^ s.columns[x-1]).count()
		}
		if x == well {
			continue
		}
		others &= c
		height := heights[x+1]
		if last >= 0 {
			step := max(height-last, last-height)
			bumps += step
			cliffs += step * min(step, maxCliff)
		}
		last = height
		pits += max(min(heights[x], heights[x+2])-height-1, 0)
	}
	t.Bumps, t.Cliffs, t.Pits, t.Edges = bumps, cliffs, pits, edges
	t.WellRows = min((^(others >> (heights[well+1] & 63))).lowest(), maxWellDepth)
	t.WellDepth = min(heights[well], heights[well+2]) - heights[well+1]
	t.WellInset = min(well, s.width-1-well)
}
