package field

import (
	"math/bits"

	"minofall/engine/internal/rules"
)

const (
	// MaxRising caps the rows of garbage that rise after one lock.
	MaxRising = 8
	// maxAttacks keeps a Field a plain value; further attacks join the last.
	maxAttacks = 64
)

type attack struct{ rows, hole uint16 }

// garbage is the rows that come from below: a rival's attacks, and Dig's rubble.
type garbage struct {
	random   random
	waiting  [maxAttacks]attack
	attacks  int
	outgoing int

	rubbleShown, rubbleCleared int
	// lastHole is the hole of the lowest row of rubble, or -1.
	lastHole int
}

func newGarbage(seed uint64) garbage {
	return garbage{random: newRandom(seed, garbageStream), lastHole: -1}
}

// attack cancels waiting garbage, oldest first, and sends on the rest.
func (g *garbage) attack(rows int) {
	for ; rows > 0 && g.attacks > 0; rows-- {
		g.takeRow()
	}
	g.outgoing += rows
}

// takeRow removes the oldest waiting row and returns its hole.
func (g *garbage) takeRow() int {
	hole := int(g.waiting[0].hole)
	if g.waiting[0].rows--; g.waiting[0].rows == 0 {
		copy(g.waiting[:], g.waiting[1:g.attacks])
		g.attacks--
	}
	return hole
}

// TakeAttack returns the rows sent since the last call, less those that cancelled garbage.
func (f *Field) TakeAttack() int {
	rows := f.garbage.outgoing
	f.garbage.outgoing = 0
	return rows
}

// Receive queues an attack of that many rows, which share one hole.
func (f *Field) Receive(rows int) {
	g := &f.garbage
	switch {
	case rows == 0: // no attack, and so no hole to draw
	case g.attacks == maxAttacks:
		last := &g.waiting[maxAttacks-1]
		last.rows = uint16(min(int(last.rows)+rows, rules.MaxRows))
	default:
		g.waiting[g.attacks] = attack{rows: uint16(rows), hole: uint16(g.random.intN(f.Well.Width))}
		g.attacks++
	}
}

// Waiting returns the rows of garbage that are queued.
func (f *Field) Waiting() int {
	rows := 0
	for _, a := range f.garbage.waiting[:f.garbage.attacks] {
		rows += int(a.rows)
	}
	return rows
}

// RubbleShown returns how many of the lowest rows are Dig's rubble.
func (f *Field) RubbleShown() int { return f.garbage.rubbleShown }

func (f *Field) raiseGarbage() {
	for risen := 0; risen < MaxRising && f.garbage.attacks > 0; risen++ {
		f.pushRow(f.garbage.takeRow())
	}
}

func (f *Field) countRubble(cleared rules.RowSet) {
	g := &f.garbage
	rows := bits.OnesCount64(uint64(cleared) & (1<<g.rubbleShown - 1))
	g.rubbleShown -= rows
	g.rubbleCleared += rows
}

func (f *Field) topUpRubble() {
	g := &f.garbage
	for g.rubbleShown < min(f.Config.RubbleShown, f.Config.Rubble-g.rubbleCleared) {
		f.pushRow(g.nextHole(f.Well.Width))
		g.rubbleShown++
	}
}

// layHandicap draws its holes from a copy, so that attacks have the same holes for both seats.
func (f *Field) layHandicap() {
	g := f.garbage
	for range f.Config.Handicap {
		f.pushRow(g.nextHole(f.Well.Width))
	}
}

// nextHole draws a column for a row of rubble, other than the last row's.
func (g *garbage) nextHole(width int) int {
	if g.lastHole < 0 {
		g.lastHole = g.random.intN(width)
	} else {
		g.lastHole = (g.lastHole + 1 + g.random.intN(width-1)) % width
	}
	return g.lastHole
}

// pushRow lifts the stack by a row with one hole.
func (f *Field) pushRow(hole int) {
	top := f.Well.Ceiling()
	if f.Well.Rows[top-1] != 0 {
		f.Status = ToppedOut
	}
	copy(f.Well.Rows[1:top], f.Well.Rows[:])
	copy(f.Grid[1:top], f.Grid[:])
	f.Well.Rows[0] = f.Well.FullRow() &^ (1 << hole)
	for x := range f.Well.Width {
		f.Grid[0][x] = rules.CellOf(rules.Rubble)
	}
	f.Grid[0][hole] = rules.Cell{}
	f.StackVersion++
}
