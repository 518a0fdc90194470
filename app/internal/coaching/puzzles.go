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
	added, err := progress.AddPuzzle(puzzle, time.Now())
	tellAdded(host, added, err)
}

func tellAdded(host *shell.Host, added bool, err error) {
	switch {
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

// add makes a mistake a puzzle, and then reports on the UI thread. A window that closes waits the second that this takes.
func (r *Review) add(m engine.Mistake, progress storage.Practice, from storage.GameID, report func(added bool, err error)) {
	r.coach.host.NewJob().Start(func(ctx context.Context) func() {
		added := false
		puzzle, err := r.game.PuzzleOf(context.WithoutCancel(ctx), m)
		if err == nil {
			added, err = progress.AddPuzzle(storage.NewPuzzle{Setup: puzzle, Reason: m.Reason, From: from}, time.Now())
		}
		return func() {
			r.coach.host.Refresh() // Home says how many are due
			report(added, err)
		}
	})
}

// AddPuzzle makes one of the review's mistakes a puzzle of a player's. That goes on if Review closes.
func (r *Review) AddPuzzle(m engine.Mistake, progress storage.Practice) {
	host := r.coach.host
	host.Dialogs.Acknowledge(host.Words.Say("Making the puzzle…"))
	r.add(m, progress, "", func(added bool, err error) { tellAdded(host, added, err) })
}

// addWorstMistake is for a game from the history. Practice repeats another game, and a sandbox is for trying things.
func (r *Review) addWorstMistake() {
	if r.record.ID == "" || r.record.Practice || r.record.Mode.AllowsEdits() || len(r.findings.Mistakes) == 0 {
		return
	}
	r.add(r.findings.Mistakes[0], r.coach.store.Practice(r.record.PlayerID), r.record.ID, func(_ bool, err error) {
		if err != nil { // nobody asked for it, so nobody is troubled
			fyne.LogError("Leaving a mistake out of My puzzles", err)
		}
	})
}
