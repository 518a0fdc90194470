package engine

import "sort"

// A race has a split every SplitLines lines, or else at these.
const (
	splitRubble        = 3
	splitTime   Millis = 20_000
)

// Gap is how a race stood at the last split that the person reached.
type Gap struct {
	// Split counts from 1. It is 0 before the first, and at one that the recording never reached.
	Split int
	// Time is how much later than the recording they got there, in a race to a number of lines or rows.
	Time Millis
	// Score is how many points they were short of it, in a race against the clock.
	Score int64
}

// racer plays a race's recording alongside it.
type racer struct{ playback *Playback }

// newRacer returns nil for a game that is no race.
func newRacer(spec *gameSpec) *racer {
	if spec.raced == nil {
		return nil
	}
	return &racer{NewPlayback(spec.raced.Replay)}
}

// fillView adds the recording to a view of the race, at the view's time.
func (r *racer) fillView(v *View, race *game) {
	if r == nil {
		return
	}
	if at := min(v.Time, r.playback.Length()); at != r.playback.Position() {
		r.playback.SeekTo(at)
	}
	r.playback.game.fillSeat(&v.Rival, &v.Buttons[SecondSeat], FirstSeat)
	if race.goal.kind == timeGoal {
		v.Gap = r.scoreGap(v, race.locks[FirstSeat])
	} else {
		v.Gap = r.timeGap(race.goal, race.locks[FirstSeat])
	}
}

func (r *racer) scoreGap(v *View, own lockList) Gap {
	split := v.Time / splitTime
	at := split * splitTime
	if at == v.TimeLimit { // a piece that is still falling may have earned points
		return Gap{Split: int(split), Score: v.Rival.Score - v.Player.Score}
	}
	scoreThen := func(locks lockList) int64 {
		return figuresAfter(locks, sort.Search(locks.Len(), func(i int) bool { return locks.At(i).at > microsOf(at) })).Score
	}
	return Gap{Split: int(split), Score: scoreThen(r.playback.locks()) - scoreThen(own)}
}

func (r *racer) timeGap(g goal, own lockList) Gap {
	step, cleared := SplitLines, func(lock lockRecord) int { return int(lock.lines) }
	if g.kind == rubbleGoal {
		step, cleared = splitRubble, func(lock lockRecord) int { return int(lock.garbageCleared) }
	}
	split := cleared(own.Last()) / step
	reachedAt := func(locks lockList) Millis {
		return figuresAfter(locks, 1+sort.Search(locks.Len(), func(i int) bool { return cleared(locks.At(i)) >= split*step })).Time
	}
	raced := r.playback.locks()
	if split == 0 || cleared(raced.Last()) < split*step {
		return Gap{}
	}
	return Gap{Split: split, Time: reachedAt(own) - reachedAt(raced)}
}
