package bot

import "minofall/engine/internal/rules"

// Attack plays for lines sent, and so for Modern's points: T-spins, four-line
// clears and back-to-backs. The tuner found these weights.
func Attack() Weights {
	return Weights{
		Height: -15, Danger: -20, Holes: -120, Overhangs: -60, HoleRows: -150, Cover: -15, Interest: 25,
		Bumps: -12, Cliffs: -5, Pits: -20, Edges: -10, WellRows: 40, WellAtWall: -30, WellByWall: -40, WellDepth: -3, DeepWell: -10,
		EmptySlot: 100, SingleSlot: 100, DoubleSlot: 300, Chain: 150, HeldT: 40, HeldI: 20,
		Sent: 100, Single: -150, Double: -180, Triple: -180, Quad: 20, SpinSingle: -50, SpinDouble: 100, WastedT: -120,
	}
}

// Quads plays for four-line clears, under rules that pay most for them and have no spins.
func Quads() Weights {
	return Weights{
		Height: -8, Danger: -20, Holes: -200, Overhangs: -120, HoleRows: -200, Cover: -20, Interest: 30,
		Bumps: -15, Cliffs: -4, Pits: -40, Edges: -5, WellRows: 40, WellAtWall: 80, WellDepth: -5, DeepWell: -30,
		Single: -60, Double: -60, Triple: -40, Quad: 500,
	}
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
		Height: -6, Danger: -12, Holes: -200, Overhangs: -130, HoleRows: -150, Cover: -20, Interest: 30,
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
		return Attack()
	case points[4] > 4*points[1]:
		return Quads()
	}
	return Survival()
}
