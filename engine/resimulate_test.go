package engine

import (
	"context"
	"slices"

	"minofall/engine/internal/persistent"
)

func listed[T any](l persistent.List[T]) []T { return slices.Collect(l.From(0)) }

// simulate plays a replay's inputs as a Session would, with no use of an index or a shared log.
func (r *Replay) simulate() *game { return simulate(r.spec, listed(r.log), r.until) }

func simulate(spec *gameSpec, log []logEntry, until micros) *game {
	g := newGame(spec)
	for _, e := range log {
		g.apply(e)
	}
	g.advance(until)
	return g
}

func lockTimes(r *Replay) (times []Millis) {
	for lock := range r.playerLocks(context.Background()).From(0) {
		times = append(times, millisUp(lock.at))
	}
	return times
}

// replayContent is what a replay's file holds, in a form that tests can compare.
type replayContent struct {
	spec       gameSpec
	recording  []byte
	log        []logEntry
	until      micros
	summary    Summary
	unrecorded figureNames
}

func contentOf(r *Replay) replayContent {
	spec := *r.spec
	spec.raced = nil // its file stands for it
	return replayContent{spec, r.spec.recordingFile(), listed(r.log), r.until, r.Summary(), r.unrecorded}
}
