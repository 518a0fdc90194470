package exercise

import (
	"context"
	"math/rand/v2"
	"slices"

	"minofall/app/internal/coaching"
	"minofall/app/internal/stage"
	"minofall/engine"
	"minofall/storage"
)

// faultWeight is what a fault adds to a placement's share of the drill. Each clean try takes one away.
const faultWeight = 2

// finesse is one target of the drill.
type finesse struct {
	Student
	random *rand.Rand
	drills []engine.FinesseDrill
	drill  engine.FinesseDrill
	// faulted is set once this target has been missed. The rest counts the targets before it.
	faulted             bool
	streak, clean, done int
}

// Finesse starts the drill, which goes on for as long as the player likes.
func (s Student) Finesse(random *rand.Rand) Exercise {
	f := finesse{Student: s, random: random, drills: engine.FinesseDrills()}
	f.drill = f.pick()
	return f
}

func idOf(drill engine.FinesseDrill) storage.ExerciseID {
	return storage.ExerciseID(drill.Setup.Goal.Targets)
}

// pick gives half of the targets to the player's faults, by how often each was made. It never repeats the last.
func (f finesse) pick() engine.FinesseDrill {
	others := slices.DeleteFunc(slices.Clone(f.drills), func(d engine.FinesseDrill) bool { return d.Target == f.drill.Target })
	faults := f.Progress.Faults()
	var weak []engine.FinesseDrill
	for _, drill := range others {
		weak = append(weak, slices.Repeat([]engine.FinesseDrill{drill}, faults[idOf(drill)])...)
	}
	if len(weak) > 0 && f.random.IntN(2) == 0 {
		others = weak
	}
	return others[f.random.IntN(len(others))]
}

func (f finesse) Task() Task {
	prompt := f.Words.Say("Drop it on the outline, with the fewest presses")
	if f.faulted {
		prompt = f.Words.Say("Shortest: %s", coaching.DescribeKeys(f.Words, f.drill.Shortest))
	}
	return Task{
		Setup: f.drill.Setup, Title: f.Words.Say("Finesse"), Prompts: []string{prompt}, Target: f.drill.Target,
		Gauges: stage.Gauges{Headline: stage.Presses(len(f.drill.Shortest)), Stats: []stage.Gauge{
			stage.Fixed("IN A ROW", f.Words.Number(f.streak)), stage.Fixed("CLEAN", f.Words.Number(f.clean)+" / "+f.Words.Number(f.done)),
		}},
	}
}

func (finesse) NoteHelp() {}

func (f finesse) Judge(try Try) Verdict {
	next, note := f, f.Words.Say("That’s it!")
	switch {
	case f.faulted: // only the first go at a target counts
	case try.Solved:
		f.Progress.AddFaults(map[storage.ExerciseID]int{idOf(f.drill): -1})
		next.streak, next.clean, next.done = f.streak+1, f.clean+1, f.done+1
	default:
		f.Progress.AddFaults(map[storage.ExerciseID]int{idOf(f.drill): faultWeight})
		next.streak, next.done = 0, f.done+1
	}
	switch next.faulted = !try.Solved; {
	case try.Solved:
		next.drill = f.pick()
	case slices.ContainsFunc(try.Game.PlayedLine(0, 1), func(s engine.Step) bool { return liesAs(s.After.LastLock.Figure, f.drill.Target) }):
		note = f.Words.Say("Too many presses")
	default:
		note = f.Words.Say("Not on the outline")
	}
	return Verdict{Notes: []string{note}, Next: then(next)}
}

// liesAs reports whether a piece, let down to the floor, would fill a target's cells.
func liesAs(placed, target engine.Figure) bool {
	lowest := slices.MinFunc(placed.Points[:], func(a, b engine.Point) int { return a.Y - b.Y }).Y
	return !slices.ContainsFunc(placed.Points[:], func(at engine.Point) bool {
		return !slices.Contains(target.Points[:], engine.Point{X: at.X, Y: at.Y - lowest})
	})
}

// NoteFinesse has the drill dwell on the faults of a real game. It may play the game through, so keep it off the UI thread.
func NoteFinesse(ctx context.Context, progress storage.Practice, game *engine.Replay) error {
	if setup := game.Summary().Setup; setup.Rules != engine.Modern || setup.Width != engine.Modern.Traits().Width {
		return nil // the drill's keys would not be its own
	}
	faults, err := game.FinesseContext(ctx)
	if err != nil || len(faults) == 0 {
		return err
	}
	change := map[storage.ExerciseID]int{}
	for _, drill := range engine.FinesseDrills() {
		for _, fault := range faults {
			if liesAs(fault.Placed, drill.Target) {
				change[idOf(drill)] += faultWeight
			}
		}
	}
	progress.AddFaults(change)
	return nil
}
