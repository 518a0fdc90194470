package coach

import (
	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// Reason is why a placement was worse than another.
type Reason uint8

// The reasons, which the engine's constants of the same names describe.
const (
	NoReason Reason = iota
	CoversHoles
	BuriesHole
	BlocksWell
	MissesClear
	MissesSpin
	BreaksChain
	StacksHigh
	RoughSurface
	TopsOut
	WastesT
	WastesI
	ClosesSlot
	OpensSecondWell
	MissesPerfectClear
	Slips
	ClearsCheaply
	SpoilsSetUp
)

// Word returns the reason's name in files and on the command line, or "" for none or an unknown one.
func (r Reason) Word() string {
	return map[Reason]string{
		CoversHoles: "covers-holes", BuriesHole: "buries-hole", BlocksWell: "blocks-well",
		MissesClear: "misses-clear", MissesSpin: "misses-spin", BreaksChain: "breaks-back-to-back",
		StacksHigh: "stacks-high", RoughSurface: "rough-surface", TopsOut: "tops-out",
		WastesT: "wastes-t", WastesI: "wastes-i", ClosesSlot: "closes-slot", OpensSecondWell: "opens-second-well",
		MissesPerfectClear: "misses-perfect-clear", Slips: "slips", ClearsCheaply: "clears-cheaply",
		SpoilsSetUp: "spoils-set-up",
	}[r]
}

// explain names the plainest difference between a mistake and the better move.
func explain(before *field.Field, played, best *bot.Evaluation) (reason Reason, count int) {
	mine, theirs := &played.Features, &best.Features
	// Counted on the board itself, so that the player can see each one.
	covered := newlyCovered(before, played.Pose)
	moreHoles := mine.Holes+mine.Overhangs > theirs.Holes+theirs.Overhangs
	switch {
	case played.AlwaysTopsOut():
		return TopsOut, 0
	case played.Clear.Lines == 0 && coversWell(before, played.Pose) && !coversWell(before, best.Pose):
		return BlocksWell, 0
	case covered > 0 && moreHoles:
		return CoversHoles, covered
	case spins(best) && !spins(played):
		return MissesSpin, 0
	case before.Chain.Difficult > 0 && played.Chain.Difficult == 0 && best.Chain.Difficult > 0:
		return BreaksChain, 0
	case best.Clear.Lines > played.Clear.Lines:
		return MissesClear, best.Clear.Lines
	case theirs.Slots[2] > mine.Slots[2] && !spins(played):
		return MissesSpin, 0
	case mine.Cover > theirs.Cover:
		return BuriesHole, 0
	case mine.Height > theirs.Height && mine.Height > before.Well.Height/2:
		return StacksHigh, mine.Height - theirs.Height
	}
	return RoughSurface, 0
}

func spins(a *bot.Evaluation) bool { return a.Clear.Spin == rules.FullSpin && a.Clear.Lines > 0 }

// newlyCovered counts the cells under a pose that were open to the sky, and are not once it has locked.
func newlyCovered(f *field.Field, pose rules.Pose) int {
	after := f.Well
	f.Rules.Place(&after, pose)
	count := 0
	for _, c := range f.Rules.Cells(pose) {
		if after.Rows[c.Y] == after.FullRow() || !openAbove(&f.Well, c.X, c.Y) {
			continue
		}
		for y := c.Y - 1; !after.Blocked(c.X, y); y-- {
			count++
		}
	}
	return count
}

// coversWell reports whether a pose shuts a column that several rows are waiting on.
func coversWell(f *field.Field, pose rules.Pose) bool {
	const minWellDepth = 3
	w := &f.Well
	for _, c := range f.Rules.Cells(pose) {
		waiting := 0
		for y := c.Y - 1; !w.Blocked(c.X, y); y-- {
			if w.Rows[y]|1<<c.X == w.FullRow() {
				waiting++
			}
		}
		if waiting >= minWellDepth {
			return true
		}
	}
	return false
}

func openAbove(w *rules.Well, x, y int) bool {
	for ; y < w.Ceiling(); y++ {
		if w.Blocked(x, y) {
			return false
		}
	}
	return true
}
