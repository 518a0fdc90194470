// Package exercise is what there is to practise: puzzles, openers and the finesse drill. Each
// says what the play screen is to set, keeps the outcome of a try, and names what comes next.
package exercise

import (
	"minofall/app/internal/shell"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// Exercise is one thing to try, as often as the player likes.
type Exercise interface {
	// Task is asked again whenever the language may have changed.
	Task() Task
	// NoteHelp is told that the player has had a hint, or seen the answer.
	NoteHelp()
	// Judge keeps the outcome of a try, and says what came of it.
	Judge(Try) Verdict
}

// Student is who practises.
type Student struct {
	Words    *text.Catalogue
	Progress storage.Practice
}

// Task is what the play screen sets.
type Task struct {
	Setup engine.Setup
	Title string
	// Prompts has a line for each of the Setup's goals.
	Prompts []string
	Gauges  stage.Gauges
	// Guided has the Setup's answer outlined as it is played.
	Guided bool
	// Target, if it has a piece, makes this a drill: that is outlined, there
	// is no help, and each try leads straight on to the Verdict's Next.
	Target engine.Figure
}

// IsDrill reports whether the task has a Target.
func (t *Task) IsDrill() bool { return t.Target.Piece != engine.NoPiece }

// Try is a go at an Exercise that has ended, or was left after its first piece.
type Try struct {
	Game   *engine.Replay
	Solved bool
	// Undone is set if a piece was taken back. Again is set if it went on from a miss, which was a Try already.
	Undone, Again bool
}

// Verdict is what the player is told of a Try.
type Verdict struct {
	// Notes are a sentence each.
	Notes []string
	// Next is nil if nothing follows.
	Next func() (Exercise, error)
	// Keep adds it to My puzzles. It is nil for one that is at hand anyway.
	Keep func(*shell.Host)
}

// then is a Verdict's Next for an exercise that is ready.
func then(next Exercise) func() (Exercise, error) {
	return func() (Exercise, error) { return next, nil }
}
