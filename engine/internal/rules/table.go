package rules

// Newest asks Find for a rule set's latest version.
const Newest = 0

// Find returns a rule set at a version, or nil if there is none.
func Find(id string, version int) *Set {
	var found *Set
	for _, set := range All() {
		if set.ID == id && (version == Newest || version == set.Version) {
			found = set
		}
	}
	return found
}

// All returns every rule set, each one's versions oldest first.
func All() []*Set {
	plainTurns := classicRotation(0, 0)
	firstRetro := retro(plainTurns)
	all := []*Set{modern(), firstRetro, retro2(*firstRetro)}
	for _, first := range classics(plainTurns) {
		all = append(all, first, classic2(*first))
	}
	return all
}

func classics(plainTurns *Geometry) []*Set {
	secondOverLevel := gravityTable(1, 20, func(level int) Micros { return Second / Micros(level) })
	return []*Set{
		classic(Set{
			ID: "plain", Version: 1, Width: 10, Height: 20, Geometry: plainTurns,
			Colours: Colours{Falling: Orange, Locked: Blue},
			Levels:  Levels{HighestStart: 1, Gravity: []Micros{500 * Millisecond}},
		}, 1, 2, 3, 4),
		classic(Set{
			ID: "wide", Version: 1, Width: 15, Height: 20, Geometry: plainTurns,
			Randomizer: AnyPieceTurned, Colours: Colours{Random: true},
			Levels: Levels{HighestStart: 10, PerLines: 5, Cap: 20, Gravity: secondOverLevel},
		}, 1, 2, 3, 4),
		classic(Set{
			ID: "tall", Version: 1, Width: 15, Height: 25, Geometry: plainTurns,
			Randomizer: AnyPieceTurned, Colours: Colours{Random: true},
			Levels: Levels{HighestStart: 10, PerLines: 20, Cap: 20, Gravity: secondOverLevel},
		}, 1, 2, 3, 4),
		classic(Set{
			ID: "turbo", Version: 1, Width: 14, Height: 20, Geometry: plainTurns,
			Colours: Colours{Random: true},
			Levels: Levels{HighestStart: 10, PerScore: 10_000, Cap: 10,
				Gravity: inUnits(55*Millisecond, 18, 16, 14, 12, 10, 8, 6, 4, 2, 1)},
		}, 10, 40, 90, 160),
		classic(Set{
			ID: "console", Version: 1, Width: 10, Height: 20, Geometry: classicRotation(1, 2),
			Randomizer: AnyOrientation, Colours: Colours{Locked: White},
			Levels: Levels{HighestStart: 10, PerLines: 10, Cap: 10,
				Gravity: gravityTable(1, 10, func(level int) Micros { return Micros(1100-100*level) * Millisecond })},
		}, 10, 20, 30, 40),
	}
}

func modern() *Set {
	return &Set{
		ID: "modern", Version: 1, Width: 10, Height: 20, Geometry: superRotation(),
		Randomizer: Bags, Previews: MaxPreviews, Hold: true, HardDrop: true, Ghost: true,
		Timing: Timing{LockDelay: 500 * Millisecond, LockResets: 15, SoftDropCarry: 100 * Millisecond},
		Levels: Levels{
			Lowest: 1, HighestStart: 15, PerLines: 10,
			// (0.8 − 0.007 (level − 1))^(level − 1) seconds, to the nearest µs.
			Gravity: []Micros{
				1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152,
				42976, 28218, 18153, 11439, 7059, 4264, 2520, 1457, 824, 455,
			},
		},
		Scoring: Scoring{
			Points: [...][5]int64{
				NoSpin:   {0, 100, 300, 500, 800},
				MiniSpin: {100, 200, 400, 500, 800},
				FullSpin: {400, 800, 1200, 1600, 1600},
			},
			Perfect: [5]int64{0, 800, 1200, 1800, 2000}, PerfectBackToBack: 3200,
			Combo: 50, SoftDropRow: 1, HardDropRow: 2, Factor: LevelBefore, Spins: true,
			Sends: [...][5]int{
				NoSpin:   {0, 0, 1, 2, 4},
				MiniSpin: {0, 0, 1, 2, 4},
				FullSpin: {0, 2, 4, 6, 6},
			},
			ComboSends: []int{0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5}, PerfectSends: 10,
		},
	}
}

// frame is the NES's, in which Retro counts.
const frame Micros = 16_639

func retro(turns *Geometry) *Set {
	return &Set{
		ID: "retro", Version: 1, Width: 10, Height: 20, Geometry: turns,
		Randomizer: Redraw, Previews: 1, Rim: EndsIfPartlyAbove,
		Timing: Timing{
			SoftDrop: 2 * frame, DAS: 16 * frame, ARR: 6 * frame,
			Entry: 10 * frame, EntryAfterClear: 30 * frame,
		},
		Levels: Levels{
			HighestStart: 19, PerLines: 10, FromStart: true,
			Gravity: inUnits(frame,
				48, 43, 38, 33, 28, 23, 18, 13, 8, 6,
				5, 5, 5, 4, 4, 4, 3, 3, 3, 2,
				2, 2, 2, 2, 2, 2, 2, 2, 2, 1),
		},
		Scoring: Scoring{
			Points:      [3][5]int64{NoSpin: {0, 40, 100, 300, 1200}},
			SoftDropRow: 1, Factor: LevelAfterPlusOne,
		},
	}
}

// retro2 follows the NES where version 1 does not.
func retro2(set Set) *Set {
	set.Version, set.Randomizer, set.Rim, set.DPad = 2, RedrawOfEight, LosesCellsAbove, true
	set.Timing.SteadyFall, set.Timing.FirstStep, set.Timing.WallRetry = true, 96*frame, frame
	set.Timing.EntryByRow = inUnits(frame, 0, 0, 2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8)
	set.Scoring.SoftDropAtLock = true
	set.Levels.ExtraStart = 29
	return &set
}

// classic fills in what the five classics share, and the points for one to four lines.
func classic(set Set, one, two, three, four int64) *Set {
	set.Previews, set.HardDrop, set.Ghost, set.Rim = 1, true, true, EndsIfPartlyAbove
	set.Timing.SoftDrop = 50 * Millisecond
	set.Levels.Lowest = 1
	set.Scoring.Points[NoSpin] = [5]int64{0, one, two, three, four}
	return &set
}

// classic2 lets no shift or turn stall a piece.
func classic2(set Set) *Set {
	set.Version, set.Timing.SteadyFall = 2, true
	return &set
}

func gravityTable(first, last int, fall func(level int) Micros) []Micros {
	var table []Micros
	for level := first; level <= last; level++ {
		table = append(table, fall(level))
	}
	return table
}

func inUnits(unit Micros, counts ...Micros) []Micros {
	for i := range counts {
		counts[i] *= unit
	}
	return counts
}
