package storage

import (
	"maps"
	"slices"
)

// practiceBook is one player's practice in memory. The zero value can be read, but not changed.
type practiceBook struct {
	tallies map[ExerciseID]Tally
	faults  map[ExerciseID]int
	puzzles map[ExerciseID]OwnPuzzle
	// puzzleGames is the games that have given their one puzzle.
	puzzleGames map[GameID]bool
	setups      []CustomSetup
	// skipped is the entries of its file that this release cannot use. They are written back as they were.
	skipped practiceLists
}

func newPracticeBook() *practiceBook {
	return &practiceBook{
		tallies: map[ExerciseID]Tally{}, faults: map[ExerciseID]int{},
		puzzles: map[ExerciseID]OwnPuzzle{}, puzzleGames: map[GameID]bool{},
	}
}

func (b *practiceBook) clone() *practiceBook {
	return &practiceBook{
		tallies: maps.Clone(b.tallies), faults: maps.Clone(b.faults), puzzles: maps.Clone(b.puzzles),
		puzzleGames: maps.Clone(b.puzzleGames), setups: slices.Clone(b.setups), skipped: b.skipped,
	}
}

func (b *practiceBook) addFaults(id ExerciseID, amount int) (changed bool) {
	before := b.faults[id]
	after := before + min(max(amount, -before), maxFaults-before)
	if b.faults[id] = after; after == 0 {
		delete(b.faults, id)
	}
	return after != before
}

// findSetup returns the place of the set-up with that name, in any case, or -1.
func (b *practiceBook) findSetup(name string) int {
	key := nameKey(name)
	return slices.IndexFunc(b.setups, func(kept CustomSetup) bool { return nameKey(kept.Name) == key })
}
