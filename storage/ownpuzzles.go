package storage

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"minofall/engine"
)

// maxPuzzles is how many puzzles of their own each player can keep.
const maxPuzzles = 500

// ErrTooManyPuzzles says that a puzzle must be removed before another is added.
var ErrTooManyPuzzles = fmt.Errorf("a player can keep at most %d puzzles", maxPuzzles)

// OwnPuzzle is a puzzle that a player keeps, to meet it again after longer and longer gaps.
type OwnPuzzle struct {
	// ID follows from the rules, custom ones too, the size, the position and the goals.
	ID     ExerciseID
	Setup  engine.Setup
	Reason engine.Reason
	// Added is in UTC.
	Added time.Time
	// Streak counts the times that it was solved when due, since the last miss.
	Streak int

	due dueDate
}

// DaysUntilDue counts by the calendar of now's location. The puzzle is due if that is 0 or less.
func (o OwnPuzzle) DaysUntilDue(now time.Time) int { return o.due.daysFrom(now) }

// NewPuzzle is a puzzle to be added.
type NewPuzzle struct {
	Setup  engine.Setup
	Reason engine.Reason
	// From is set only for a puzzle that the player did not ask for. Each game gives one such puzzle, once.
	From GameID
}

// Puzzles returns the player's own puzzles, the most overdue first. One that was put off
// by a clock far in the future is due, but keeps its place by that date.
func (p Practice) Puzzles() (puzzles []OwnPuzzle) {
	p.store.view(p.player, func(b *practiceBook) { puzzles = slices.Collect(maps.Values(b.puzzles)) })
	slices.SortFunc(puzzles, func(a, b OwnPuzzle) int {
		return cmp.Or(cmp.Compare(a.due.day, b.due.day), a.Added.Compare(b.Added), cmp.Compare(a.ID, b.ID))
	})
	return puzzles
}

// AddPuzzle keeps a puzzle, which is due at once. It adds nothing if the player has that
// puzzle, or its game has given one. The error is Setup.Check's or ErrTooManyPuzzles.
func (p Practice) AddPuzzle(puzzle NewPuzzle, now time.Time) (added bool, err error) {
	if puzzle.From != "" && !puzzle.From.valid() {
		return false, errBadID(puzzle.From)
	}
	id, err := puzzleID(puzzle.Setup)
	if err != nil {
		return false, err
	}
	now = storable(now)
	p.store.change(p.player, func(b *practiceBook) bool {
		switch _, kept := b.puzzles[id]; {
		case b.puzzleGames[puzzle.From]:
			return false
		case !kept && len(b.puzzles) >= maxPuzzles:
			err = ErrTooManyPuzzles
			return false
		case !kept:
			b.puzzles[id] = OwnPuzzle{ID: id, Setup: puzzle.Setup, Reason: puzzle.Reason, Added: now.UTC(), due: dueIn(0, now)}
			added = true
		}
		if puzzle.From != "" {
			b.puzzleGames[puzzle.From] = true
		}
		return added || puzzle.From != ""
	})
	return added, err
}

// RemovePuzzle forgets a puzzle. Its game does not give it again unasked.
func (p Practice) RemovePuzzle(id ExerciseID) {
	p.store.change(p.player, func(b *practiceBook) bool {
		_, kept := b.puzzles[id]
		delete(b.puzzles, id)
		return kept
	})
}

// NotePuzzle sets when a puzzle is next due. Any miss ends its Streak and brings it
// back tomorrow. A success counts only while the puzzle is due.
func (p Practice) NotePuzzle(id ExerciseID, solved bool, now time.Time) {
	now = storable(now)
	p.store.change(p.player, func(b *practiceBook) bool {
		puzzle, kept := b.puzzles[id]
		switch {
		case !kept || solved && puzzle.DaysUntilDue(now) > 0:
			return false
		case solved:
			puzzle.Streak++
		default:
			puzzle.Streak = 0
		}
		puzzle.due = dueIn(gapAfter(puzzle.Streak), now)
		b.puzzles[id] = puzzle
		return true
	})
}

// puzzleID refuses a Setup that cannot be played. An ID must be the same in every
// release, so it is made from JSON, which leaves out the fields that are not used.
func puzzleID(s engine.Setup) (ExerciseID, error) {
	if err := s.Check(); err != nil {
		return "", err
	}
	content, err := json.Marshal([]any{s.Rules, s.Width, s.Height, s.Position, s.Goal, s.NextGoal, s.Custom})
	if err != nil {
		return "", err
	}
	hash := sha256.Sum256(content)
	return ExerciseID(fmt.Sprintf("own-%x", hash[:10])), nil
}
