package bot

import "minofall/engine/internal/rules"

// The tuner adjusted Attack, Quads and Survival; Clean and Dig are set by design.
// Keep Attack's HoleUpkeep above the tuner's value, or the coach excuses holes.

// Attack plays for lines sent, and so for Modern's points: T-spins, four-line
// clears and back-to-backs.
func Attack() Weights {
	return Weights{
		Height: 10, Danger: -15, Holes: -103, Overhangs: -66, HoleRows: -65, Cover: -20, HoleUpkeep: 30,
		Bumps: -9, Cliffs: -13, Pits: -22, Edges: -13,
		WellRows: 38, WellAtWall: -61, WellByWall: -48, WellDepth: -2, DeepWell: -10,
		EmptySlot: 72, SingleSlot: 137, DoubleSlot: 358, Chain: 202, HeldT: 36, HeldI: 10,
		Sent: 139, Single: -95, Double: -177, Triple: -295, Quad: 29, SpinSingle: -59, SpinDouble: 135, WastedT: -85,
	}
}

// Expert plays for lines sent too, but judges the stack by a learned table. It sends more
// than Attack, and knows only Modern's rules. Its Values are thousandths of a line.
func Expert() Weights {
	return Weights{Sent: 1000, Danger: -60, Patterns: DecodeTable([]byte(learnedTable))}
}

// Quads plays for four-line clears, under rules that pay most for them and have no spins.
func Quads() Weights {
	return Weights{
		Height: -3, Danger: -25, Holes: -176, Overhangs: -145, HoleRows: -189, Cover: -8, HoleUpkeep: 24,
		Bumps: -17, Cliffs: -6, Pits: -55, Edges: -3,
		WellRows: 62, WellAtWall: 84, WellDepth: -7, DeepWell: -36,
		Single: -60, Double: -65, Triple: -42, Quad: 583,
	}
}

// waryQuads is Quads for pieces that repeat as on the NES. It gives up a few
// four-line clears to keep the stack low, and so lasts longer.
func waryQuads() Weights {
	w := Quads()
	w.Danger = -150
	return w
}

// Survival plays to last, under rules that pay the same for every line.
func Survival() Weights {
	return Weights{
		Height: -16, Danger: -13, Holes: -97, Overhangs: -115, HoleRows: -106, Cover: 1,
		Bumps: -16, Cliffs: -6, Pits: -46, Edges: -9, WellRows: 4, WellDepth: -45, DeepWell: -52,
	}
}

// Clean plays for a low stack without holes, and does not care how lines are
// cleared, so that it faults no sound way of stacking.
func Clean() Weights {
	return Weights{
		Height: -6, Danger: -12, Holes: -200, Overhangs: -130, HoleRows: -150, Cover: -20, HoleUpkeep: 30,
		Bumps: -12, Cliffs: -3, Pits: -30, Edges: -2, WellDepth: -5, DeepWell: -15,
	}
}

// Dig is Clean, but clears rubble first and keeps its holes uncovered.
func Dig() Weights {
	w := Clean()
	w.Dug, w.Cover, w.Danger = 200, -35, -5
	return w
}

// ForPoints returns the weights that score best under a rule set.
func ForPoints(set *rules.Set) Weights {
	switch points := set.Scoring.Points[rules.NoSpin]; {
	case set.Scoring.Spins:
		return Expert()
	case set.Randomizer == rules.RedrawOfEight:
		return waryQuads()
	case points[4] > 4*points[1]:
		return Quads()
	}
	return Survival()
}
