package exercise

import (
	"math/rand/v2"

	"minofall/app/internal/coaching"
	"minofall/app/internal/modes"
	"minofall/app/internal/stage"
	"minofall/engine"
	"minofall/storage"
)

// OpenerChoice is an opener, and how it is to be practised.
type OpenerChoice struct {
	Opener           engine.Opener
	Guided, Mirrored bool
}

// id keeps guided tries apart from the others, and counts a mirror with its opener.
func (c OpenerChoice) id() storage.ExerciseID {
	if c.Guided {
		return storage.ExerciseID(c.Opener) + "/guided"
	}
	return storage.ExerciseID(c.Opener) + "/unguided"
}

type opener struct {
	puzzle
	choice OpenerChoice
	// helped lasts through every try at this deal.
	helped bool
}

// Opener deals fresh bags that can build it.
func (s Student) Opener(choice OpenerChoice) (Exercise, error) {
	setup, err := choice.Opener.Drill(engine.Seed(rand.Uint64()), choice.Mirrored)
	return &opener{puzzle: puzzle{s, setup}, choice: choice}, err
}

// Standing gives the success rate and the best time at an opener, or "" before the first try.
func (s Student) Standing(choice OpenerChoice) string {
	tally := s.Progress.Tally(choice.id())
	if tally.Attempts == 0 {
		return ""
	}
	standing := s.Words.Percent(float64(tally.Successes) / float64(tally.Attempts))
	if tally.Best > 0 {
		standing += " · " + s.Words.Say("best %s", s.Words.Stopwatch(tally.Best))
	}
	return standing
}

func (o *opener) Task() Task {
	name := coaching.NameOpener(o.Words, o.choice.Opener)
	if o.choice.Mirrored {
		name = o.Words.Say("%s, mirrored", name)
	}
	build := o.Words.Say("Build it: %s", name)
	if o.choice.Guided {
		build = o.Words.Say("Put each piece on its colour")
	}
	return Task{
		Setup: o.setup, Title: name, Guided: o.choice.Guided,
		Prompts: []string{build, o.Words.Say("Now the pay-off: %s", modes.NamesIn(o.Words).Aim(o.setup.NextGoal))},
		Gauges:  stage.Gauges{Headline: stage.Stopwatch(), Stats: []stage.Gauge{stage.Pieces(), stage.Sent()}},
	}
}

func (o *opener) NoteHelp() { o.helped = true }

func (o *opener) Judge(try Try) (v Verdict) {
	var time engine.Millis
	if try.Solved && !try.Undone && !o.helped {
		time = try.Game.Summary().Time
		v.Notes = append(v.Notes, o.Words.Say("Your time: %s", o.Words.Stopwatch(time)))
	} else if try.Solved {
		v.Notes = append(v.Notes, o.Words.Say("With help or an undo, the time does not count."))
	}
	if !try.Again {
		o.Progress.NoteAttempt(o.choice.id(), try.Solved, time)
	}
	tally := o.Progress.Tally(o.choice.id())
	v.Notes = append(v.Notes, o.Words.Say("Built %d of %d", tally.Successes, tally.Attempts)+" · "+o.Standing(o.choice))
	v.Next = func() (Exercise, error) { return o.Opener(o.choice) }
	return v
}
