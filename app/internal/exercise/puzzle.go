package exercise

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"minofall/app/internal/coaching"
	"minofall/app/internal/modes"
	"minofall/app/internal/packs"
	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
)

// puzzle is one that nothing is kept of, as from a friend's file.
type puzzle struct {
	Student
	setup engine.Setup
}

// Puzzle returns a puzzle that is played for its own sake.
func (s Student) Puzzle(setup engine.Setup) Exercise { return puzzle{s, setup} }

// titleOf returns a puzzle's title as one short line, or "" if it has none.
func titleOf(setup engine.Setup) string {
	return fmt.Sprintf("%.40s", strings.Join(strings.Fields(setup.Puzzle.Title), " "))
}

func (p puzzle) Task() Task {
	names := modes.NamesIn(p.Words)
	return Task{
		Setup: p.setup, Title: cmp.Or(titleOf(p.setup), names.Mode(p.setup.Mode)),
		Prompts: []string{names.Goal(p.setup.Goal), names.Goal(p.setup.NextGoal)}, Gauges: modes.Gauges(p.setup),
	}
}

func (puzzle) NoteHelp() {}

func (p puzzle) Judge(Try) Verdict {
	return Verdict{Keep: func(host *shell.Host) { coaching.KeepPuzzle(host, p.Progress, storage.NewPuzzle{Setup: p.setup}) }}
}

// packPuzzle is one of those that come with the game.
type packPuzzle struct {
	puzzle
	// packs starts with its own, and goes on with those that follow.
	packs []packs.Pack
	index int
}

// PackPuzzle returns a puzzle of the first of some packs. Those after it follow in turn.
func (s Student) PackPuzzle(from []packs.Pack, index int) Exercise {
	return packPuzzle{puzzle{s, from[0].Puzzles[index].Setup}, from, index}
}

// HasSolved reports whether the student has ever solved one of the packs' puzzles.
func (s Student) HasSolved(p packs.Puzzle) bool {
	return s.Progress.Tally(storage.ExerciseID(p.ID)).Successes > 0
}

// FirstUnsolved returns an index among the pack's puzzles, or -1.
func (s Student) FirstUnsolved(pack packs.Pack) int {
	return slices.IndexFunc(pack.Puzzles, func(p packs.Puzzle) bool { return !s.HasSolved(p) })
}

func (p packPuzzle) Task() Task {
	task := p.puzzle.Task()
	task.Title = fmt.Sprintf("%s · %d / %d", p.Words.Say(p.packs[0].Name), p.index+1, len(p.packs[0].Puzzles))
	return task
}

func (p packPuzzle) Judge(try Try) (v Verdict) {
	pack := p.packs[0]
	p.Progress.NoteAttempt(storage.ExerciseID(pack.Puzzles[p.index].ID), try.Solved, 0)
	if !try.Solved {
		v.Notes = []string{p.Words.Say(pack.Idea)}
	}
	switch {
	case p.index+1 < len(pack.Puzzles):
		v.Next = then(p.PackPuzzle(p.packs, p.index+1))
	case len(p.packs) > 1 && try.Solved:
		next := p.packs[1]
		v.Notes, v.Next = []string{p.Words.Say("Next: %s", p.Words.Say(next.Name)), p.Words.Say(next.Idea)}, then(p.PackPuzzle(p.packs[1:], 0))
	}
	return v
}
