package bot

import "minofall/engine/internal/rules"

// Pattern numbers one small fact about a position, such as the cells round the top of a column.
type Pattern uint16

// The Patterns come in families. Each constant is the first of its family, and adds the size of the one before.
const (
	columnTops  Pattern = 0                                               // the cells beside a column's top
	slopes              = columnTops + 1<<12                              // three steps of the surface
	elevations          = slopes + slopePlaces*steps*steps*steps          // a column's height over the lowest
	notches             = elevations + usualWidth*elevationLimit          // the cells beside a dip, and how full its rows are
	roofs               = notches + 1<<12                                 // the cells beside a covered gap
	burials             = roofs + gapSizes<<10                            // a covered gap's size and depth
	rowTriples          = burials + usualWidth*gapSizes*maxCover<<2       // how full three rows are, and which hold a gap
	wellFloors          = rowTriples + 1<<9                               // how full the rows from the lowest column up are
	quadChances         = wellFloors + 1<<10                              // rows ready for an I, and the wait for one
	spinChances         = quadChances + (maxWellDepth+1)*waits<<1         // ready slots, and the wait for a T
	spinsAhead          = spinChances + slotKinds*slotKinds*waits<<1      // ready slots, and the back-to-back
	notchWaits          = spinsAhead + slotKinds*slotKinds<<1             // a dip, and how soon a T comes
	headrooms           = notchWaits + 3<<10                              // the empty rows over the stack
	masses              = headrooms + headroomLimit                       // the number of cells
	reserves            = masses + massLimit                              // the held piece and the chains
	wells               = reserves + (rules.PieceCount+1)*comboLimit<<1   // the lowest column's place and depth
	parities            = wells + usualWidth/2*(maxWellDepth+1)*wellLimit // the chequerboard's lean, and the number of gaps
	// lineInHand occurs for each line that a ready slot would send, so that a rare slot is valued by the common ones.
	lineInHand = parities + parityLimit*roofLimit
	// PatternCount is one more than the highest Pattern.
	PatternCount = lineInHand + 1
)

// A measurement that reaches its limit counts as the highest below it.
const (
	usualWidth     = 10
	maxStep        = 3
	steps          = 2*maxStep + 1
	slopePlaces    = usualWidth - 3
	elevationLimit = 12
	gapSizes       = 4
	headroomLimit  = 24
	massLimit      = 80
	wellLimit      = 6
	parityLimit    = 5
	roofLimit      = 6
	comboLimit     = 4
	// waits counts the answers of waitFor.
	waits = 2*rules.MaxPreviews + 1
	// floorRows is how many rows of solid floor a terrain has, so that a window may reach below the stack.
	floorRows = 3
)

// terrain is a stack between walls and on a floor: column x is at x+1, and row y at y+floorRows.
type terrain struct {
	columns [rules.MaxWidth + 2]column
	heights columnHeights
	width   int
	// The rows that lack one cell, two, three or more have 0, 1, 2 or 3 in these two bits.
	lackLow, lackHigh column
}

// window returns so many cells of a terrain's column, from row y of the stack upwards.
func (c column) window(y, rows int) int { return int(c>>((y+floorRows)&63)) & (1<<rows - 1) }

func (t *terrain) survey(s *stack) {
	t.width = s.width
	t.columns[0], t.columns[s.width+1] = ^column(0), ^column(0)
	var one, two, three, four column
	for x, c := range s.columns[:s.width] {
		c = c<<floorRows | (1<<floorRows - 1)
		t.columns[x+1] = c
		one, two, three, four = one|^c, two|one&^c, three|two&^c, four|three&^c
	}
	t.lackLow, t.lackHigh = two&^three|four, three
}

// lacks tells how near to full so many rows are, in two bits for each.
func (t *terrain) lacks(y, rows int) int {
	return t.lackLow.window(y, rows)<<rows | t.lackHigh.window(y, rows)
}

// beside returns the windows of the two columns next to one.
func (t *terrain) beside(x, y, rows int) int {
	return t.columns[x-1].window(y, rows)<<rows | t.columns[x+1].window(y, rows)
}

// patterns appends the Patterns of a position. Up to two T-spins that are ready are played first.
func (v *snapshot) patterns(out []Pattern, p *position) []Pattern {
	var t terrain
	s := p.stack
	headroom := v.height - s.height() - p.risen
	t.heights.measure(&s)
	first, second := v.spinSlot(&s, &t.heights), noSlot
	if first.rowsPlayed() > 0 {
		second = v.spinSlot(&s, &t.heights)
	}
	t.survey(&s)
	sends := &v.rules.Scoring.Sends[rules.FullSpin]
	for range sends[first.rowsPlayed()] + sends[second.rowsPlayed()] {
		out = append(out, lineInHand)
	}

	slots, chained := int(first*slotKinds+second), min(p.chain.Difficult, 1)
	waitForT, holdsT := v.waitFor(p, rules.T), bit(p.held.Piece == rules.T)
	out, well := t.surface(out, urgency(waitForT, holdsT))
	out, roofCount := t.interior(out)
	floor := t.heights[well]
	inset := min(well-1, t.width-well, usualWidth/2-1)
	depth := min(t.heights[well-1]-floor, t.heights[well+1]-floor, wellLimit-1)
	quadRows := min(((t.lackLow | t.lackHigh) >> ((floor + floorRows) & 63)).lowest(), maxWellDepth)
	return append(out,
		wellFloors+Pattern(t.lacks(floor, 5)),
		wells+Pattern((inset*(maxWellDepth+1)+quadRows)*wellLimit+depth),
		parities+Pattern(min(t.parity(), parityLimit-1)*roofLimit+min(roofCount, roofLimit-1)),
		quadChances+Pattern((quadRows*waits+v.waitFor(p, rules.I))<<1|bit(p.held.Piece == rules.I)),
		spinChances+Pattern((slots*waits+waitForT)<<1|holdsT),
		spinsAhead+Pattern(slots<<1|chained),
		headrooms+Pattern(min(max(headroom, 0), headroomLimit-1)),
		masses+Pattern(min(s.cells()/2, massLimit-1)),
		reserves+Pattern((int(p.held.Piece)*comboLimit+min(p.chain.Clears, comboLimit-1))<<1|chained),
	)
}

// surface appends the Patterns of the columns' tops, and returns the lowest column.
func (t *terrain) surface(out []Pattern, urgency int) (_ []Pattern, well int) {
	well = 1
	for x := 2; x <= t.width; x++ {
		if t.heights[x] < t.heights[well] {
			well = x
		}
	}
	var slope, step1, step2 int
	for x := 1; x <= t.width; x++ {
		y := t.heights[x]
		out = append(out,
			columnTops+Pattern(t.beside(x, y-2, 6)),
			elevations+Pattern((min(x, usualWidth)-1)*elevationLimit+min(y-t.heights[well], elevationLimit-1)))
		step := min(max(y-t.heights[x-1], -maxStep), maxStep) + maxStep
		slope, step1, step2 = (step2*steps+step1)*steps+step, step, step1
		if x > 3 {
			out = append(out, slopes+Pattern(min(x-4, slopePlaces-1)*steps*steps*steps+slope))
		}
		if y < min(t.heights[x-1], t.heights[x+1]) {
			lacks := t.lacks(y, 2)
			out = append(out,
				notches+Pattern(t.beside(x, y, 4)<<4|lacks),
				notchWaits+Pattern(urgency<<10|t.beside(x, y, 3)<<4|lacks))
		}
	}
	return out, well
}

// interior appends the Patterns of the covered gaps and of the rows, and counts the gaps.
func (t *terrain) interior(out []Pattern) (_ []Pattern, gaps int) {
	var covered column
	top := 0
	for x := 1; x <= t.width; x++ {
		c := t.columns[x]
		top = max(top, t.heights[x])
		for under := c >> 1 &^ c; under != 0; under &= under - 1 {
			gaps++
			last := under.lowest()
			first := (c & below(last)).height()
			covered |= below(last+1) &^ below(first)
			y, size := last-floorRows, min(last-first, gapSizes-1)
			depth := min(t.heights[x]-y-2, maxCover-1)
			open := bit(t.heights[x-1] <= y)<<1 | bit(t.heights[x+1] <= y)
			out = append(out,
				roofs+Pattern(size<<10|t.beside(x, y-2, 5)),
				burials+Pattern((((min(x, usualWidth)-1)*gapSizes+size)*maxCover+depth)<<2|open))
		}
	}
	for y := range top {
		out = append(out, rowTriples+Pattern(t.lacks(y-1, 3)<<3|covered.window(y-1, 3)))
	}
	return out, gaps
}

// parity returns how unevenly the surface covers a chequerboard, which only a T or a clear can change.
func (t *terrain) parity() int {
	lean := 0
	for _, height := range t.heights[1 : t.width+1] {
		lean = height&1 - lean
	}
	return max(lean, -lean)
}

// waitFor returns how many pieces come before the next of a kind. If none is in
// view, it returns MaxPreviews more than the number that are.
func (v *snapshot) waitFor(p *position, piece rules.Piece) int {
	seen := min(max(v.visible-p.next, 0), rules.MaxPreviews)
	for i := range seen {
		if v.queue[p.next+i].Piece == piece {
			return i
		}
	}
	return rules.MaxPreviews + seen
}

// urgency is 2 if a T is held and another is near, 1 if only one of those is so, and otherwise 0.
func urgency(waitForT, holdsT int) int {
	const near = 3
	return holdsT + bit(waitForT < near)
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
