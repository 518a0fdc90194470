package storage

import (
	"math"
	"slices"
	"time"

	"minofall/engine"
)

// The entries of a practice file. Each take method reports whether one is usable,
// and adds it unless the book has one of that name.

type tallyEntry struct {
	ID        ExerciseID    `json:"id"`
	Attempts  int           `json:"attempts"`
	Successes int           `json:"successes"`
	Best      engine.Millis `json:"best_ms,omitempty"`
}

func tallyEntryOf(id ExerciseID, t Tally) tallyEntry {
	return tallyEntry{id, t.Attempts, t.Successes, t.Best}
}

func (b *practiceBook) takeTally(e tallyEntry) bool {
	if !e.ID.valid() || !isCount(e.Attempts) || e.Successes < 0 || e.Successes > e.Attempts || e.Best < 0 {
		return false
	}
	keepFirst(b.tallies, e.ID, Tally{e.Attempts, e.Successes, e.Best})
	return true
}

type faultEntry struct {
	ID    ExerciseID `json:"id"`
	Count int        `json:"count"`
}

func faultEntryOf(id ExerciseID, count int) faultEntry { return faultEntry{id, count} }

func (b *practiceBook) takeFault(e faultEntry) bool {
	if !e.ID.valid() || e.Count < 1 || e.Count > maxFaults {
		return false
	}
	keepFirst(b.faults, e.ID, e.Count)
	return true
}

// puzzleEntry has no ID, which follows from the Setup. Its reason is a word, as in a review.
type puzzleEntry struct {
	Setup  engine.Setup `json:"setup"`
	Reason string       `json:"reason,omitempty"`
	Added  time.Time    `json:"added"`
	Streak int          `json:"streak"`
	Due    string       `json:"due"`
	Gap    int          `json:"gap_days"`
}

func puzzleEntryOf(_ ExerciseID, o OwnPuzzle) puzzleEntry {
	return puzzleEntry{o.Setup, o.Reason.Word(), o.Added, o.Streak, o.due.date(), o.due.gap}
}

func (b *practiceBook) takePuzzle(e puzzleEntry, reasons []string) bool {
	id, setupErr := puzzleID(e.Setup)
	due, dueErr := time.Parse(time.DateOnly, e.Due)
	if setupErr != nil || dueErr != nil || !isCount(e.Streak) || e.Gap < 0 || e.Gap > gapAfter(e.Streak) {
		return false
	}
	keepFirst(b.puzzles, id, OwnPuzzle{
		ID: id, Setup: e.Setup, Reason: engine.Reason(max(slices.Index(reasons, e.Reason), 0)),
		Added: storable(e.Added.UTC()), Streak: e.Streak, due: dueDate{dayOf(due), e.Gap},
	})
	return true
}

func (b *practiceBook) takePuzzleGame(id GameID) bool {
	if id.valid() {
		b.puzzleGames[id] = true
	}
	return id.valid()
}

func (b *practiceBook) takeSetup(e CustomSetup) bool {
	name, err := CleanName(e.Name)
	if err != nil || e.Setup.Check() != nil {
		return false
	}
	if b.findSetup(name) < 0 {
		b.setups = append(b.setups, CustomSetup{name, e.Setup})
	}
	return true
}

func isCount(n int) bool { return n >= 0 && n < math.MaxInt32 }

func keepFirst[Key comparable, Value any](values map[Key]Value, key Key, value Value) {
	if _, taken := values[key]; !taken {
		values[key] = value
	}
}
