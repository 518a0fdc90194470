package exercise

import (
	"cmp"
	"slices"
	"time"

	"minofall/app/internal/coaching"
	"minofall/app/internal/modes"
	"minofall/engine"
	"minofall/storage"
)

// ownPuzzle is one of My puzzles, which comes back until it is learned.
type ownPuzzle struct {
	puzzle
	kept storage.OwnPuzzle
}

// OwnPuzzle returns one of the student's own. The others that are due follow it.
func (s Student) OwnPuzzle(kept storage.OwnPuzzle) Exercise {
	return ownPuzzle{puzzle{s, kept.Setup}, kept}
}

// Due returns those of the student's own puzzles that are due, the longest waiting first.
func (s Student) Due() []storage.OwnPuzzle {
	now := time.Now()
	return slices.DeleteFunc(s.Progress.Puzzles(), func(p storage.OwnPuzzle) bool { return p.DaysUntilDue(now) > 0 })
}

// NameOwn names one of them in a list: by the mistake that it was, or else its title, or else its goal.
func (s Student) NameOwn(kept storage.OwnPuzzle) string {
	if kept.Reason != engine.NoReason {
		return coaching.NameReason(s.Words, kept.Reason)
	}
	return cmp.Or(titleOf(kept.Setup), modes.NamesIn(s.Words).Aim(kept.Setup.Goal))
}

// WhenDue says when one comes back.
func (s Student) WhenDue(kept storage.OwnPuzzle) string {
	switch days := kept.DaysUntilDue(time.Now()); {
	case days <= 0:
		return s.Words.Say("Due now")
	case days == 1:
		return s.Words.Say("Comes back tomorrow")
	default:
		return s.Words.Plural("Comes back in {{.PluralCount}} days", days)
	}
}

func (p ownPuzzle) Task() Task {
	task := p.puzzle.Task()
	task.Title = cmp.Or(titleOf(p.setup), p.Words.Say("My puzzles"))
	return task
}

// NoteHelp counts as a miss: the puzzle is not learned yet.
func (p ownPuzzle) NoteHelp() { p.Progress.NotePuzzle(p.kept.ID, false, time.Now()) }

func (p ownPuzzle) Judge(try Try) (v Verdict) {
	p.Progress.NotePuzzle(p.kept.ID, try.Solved, time.Now())
	if p.kept.Reason != engine.NoReason {
		v.Notes = append(v.Notes, p.Words.Say("Your mistake in the game: %s", coaching.NameReason(p.Words, p.kept.Reason)))
	}
	for _, kept := range p.Progress.Puzzles() {
		if kept.ID == p.kept.ID {
			v.Notes = append(v.Notes, p.WhenDue(kept))
		}
	}
	if due := p.Due(); len(due) > 0 {
		v.Next = then(p.OwnPuzzle(due[0]))
	}
	return v
}
