package coaching

import (
	"context"
	"errors"
	"time"

	"fyne.io/fyne/v2"

	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
)

// KeepPuzzle adds a puzzle that the player has asked for, and tells them how that went.
func KeepPuzzle(host *shell.Host, progress storage.Practice, puzzle storage.NewPuzzle) {
	switch added, err := progress.AddPuzzle(puzzle, time.Now()); {
	case errors.Is(err, storage.ErrTooManyPuzzles):
		host.Dialogs.Inform("Could not add the puzzle", host.Words.Say("My puzzles is full. Remove some to make room."))
	case err != nil:
		host.Dialogs.Fail("Could not add the puzzle", err)
	case added:
		host.Dialogs.Acknowledge(host.Words.Say("Added to My puzzles."))
	default:
		host.Dialogs.Acknowledge(host.Words.Say("This one is in My puzzles already."))
	}
}

// AddPuzzle makes one of the review's mistakes a puzzle of a player's. That goes on if Review closes.
func (r *Review) AddPuzzle(m engine.Mistake, progress storage.Practice) {
	host := r.coach.host
	host.Dialogs.Acknowledge(host.Words.Say("Making the puzzle…"))
	host.NewJob().Start(func(ctx context.Context) func() {
		puzzle, err := r.game.PuzzleOf(ctx, m)
		if err != nil {
			return func() { host.Dialogs.Fail("Could not add the puzzle", err) }
		}
		return func() { KeepPuzzle(host, progress, storage.NewPuzzle{Setup: puzzle, Reason: m.Reason}) }
	})
}

// addWorstMistake is for a game from the history. Practice repeats another game, and a sandbox is for trying things.
func (r *Review) addWorstMistake() {
	if r.record.ID == "" || r.record.Practice || r.record.Mode.AllowsEdits() || len(r.findings.Mistakes) == 0 {
		return
	}
	m, progress := r.findings.Mistakes[0], r.coach.store.Practice(r.record.PlayerID)
	r.coach.host.NewJob().Start(func(ctx context.Context) func() {
		puzzle, err := r.game.PuzzleOf(ctx, m)
		if err == nil {
			_, err = progress.AddPuzzle(storage.NewPuzzle{Setup: puzzle, Reason: m.Reason, From: r.record.ID}, time.Now())
		}
		return func() {
			if err != nil { // nobody asked for it, so nobody is troubled
				fyne.LogError("Leaving a mistake out of My puzzles", err)
			}
			r.coach.host.Refresh() // Home says how many are due
		}
	})
}
