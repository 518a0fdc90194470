package engine

import (
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// A game ends by itself at these limits, far beyond real play, so that it can
// never write a replay that the decoder would refuse.
const (
	maxInputs          = 4_000_000
	maxGameTime micros = 1000 * 60 * 60 * rules.Second
)

// logEntry is one input of the log. Its time is a whole millisecond.
type logEntry struct {
	at   micros
	seat Seat
	field.Input
}

// lockRecord notes the moment that a piece locked.
type lockRecord struct {
	at micros
	// inputs is the length of the log then, with the input that caused the lock.
	inputs        int
	lines, height int
}

// seatState is one seat's side of a game.
type seatState struct {
	field *field.Field
	locks []lockRecord
	// These are set once the log says that the seat is played by touch, or has paused.
	byTouch, paused bool
}

// game is a mode played on one or two fields: a pure state machine, like them.
type game struct {
	spec    *gameSpec
	goal    goal
	seats   []seatState
	now     micros
	outcome Outcome
	log     []logEntry
}

func newGame(spec *gameSpec) *game {
	g := &game{spec: spec, goal: spec.mode.goal.under(spec.setup), outcome: Unfinished}
	for seat := range Seat(spec.seating().count()) {
		g.seats = append(g.seats, seatState{field: field.New(spec.fieldConfig(seat))})
	}
	return g
}

func (g *game) field(seat Seat) *field.Field { return g.seats[seat].field }

func (g *game) over() bool { return g.outcome != Unfinished }

func (g *game) timeLimit() micros {
	if g.goal.kind == timeGoal {
		return g.goal.time
	}
	return maxGameTime
}

// deadline returns when something next happens without an input.
func (g *game) deadline() micros {
	if g.over() {
		return field.Never
	}
	due := g.timeLimit()
	if level := g.spec.mode.level; level.rise == byClock {
		due = min(due, (g.now/level.every+1)*level.every)
	}
	for i := range g.seats {
		due = min(due, g.seats[i].field.Deadline())
	}
	return due
}

// advance fires every timer due up to and including the given time.
func (g *game) advance(to micros) {
	for due := g.deadline(); due <= to; due = g.deadline() {
		g.advanceFields(due)
		g.afterChange()
	}
	if !g.over() && to > g.now {
		g.advanceFields(to)
	}
}

func (g *game) advanceFields(to micros) {
	g.now = to
	for i := range g.seats {
		f := g.seats[i].field
		f.Advance(to)
		if level := g.spec.mode.level; level.rise == byClock {
			f.SetLevel(g.spec.setup.Level + int(to/level.every))
		}
	}
}

// apply advances to an input's time, then logs and performs it. An input that
// comes after the end is dropped.
func (g *game) apply(e logEntry) {
	g.advance(e.at)
	if !g.accepts(e) {
		return
	}
	g.log = append(g.log, e)
	seat := &g.seats[e.seat]
	seat.byTouch = seat.byTouch || e.Verb == field.Touch
	seat.paused = seat.paused || e.Verb == field.Pause
	seat.field.Apply(e.Input)
	g.afterChange()
}

// accepts lets the winner of a match finish the instant, which may make it a draw.
func (g *game) accepts(e logEntry) bool {
	if !g.over() {
		return true
	}
	return g.outcome.For(e.seat) == Won && e.at == g.now && len(g.log) < maxInputs
}

// afterChange trades attacks, records locks and ends the game.
func (g *game) afterChange() {
	if g.goal.kind == outlastGoal {
		for seat := range Seat(maxSeats) {
			g.field(seat.other()).Receive(g.field(seat).TakeAttack())
		}
	}
	for i := range g.seats {
		seat := &g.seats[i]
		for f := seat.field; len(seat.locks) < f.Stats.Pieces; {
			seat.locks = append(seat.locks, lockRecord{g.now, len(g.log), f.Stats.Lines, f.Well.StackHeight()})
		}
	}
	g.outcome = g.decideOutcome()
}

// decideOutcome returns the first seat's Outcome.
func (g *game) decideOutcome() Outcome {
	status, match := g.field(FirstSeat).Status, g.goal.kind == outlastGoal
	firstOut := status == field.ToppedOut
	secondOut := match && g.field(SecondSeat).Status == field.ToppedOut
	switch {
	case firstOut && secondOut:
		return Drawn
	case secondOut:
		return Won
	case firstOut && match:
		return Lost
	case firstOut:
		return ToppedOut
	case status == field.Finished, g.goal.kind == timeGoal && g.now >= g.goal.time:
		return Completed
	case g.now >= maxGameTime, len(g.log) >= maxInputs:
		return LimitReached
	}
	return Unfinished
}

// simulate plays a log from the start, and on to a time.
func simulate(spec *gameSpec, log []logEntry, until micros) *game {
	g := newGame(spec)
	const roomToPlayOn = 4096
	g.log = make([]logEntry, 0, len(log)+roomToPlayOn)
	for _, e := range log {
		g.apply(e)
	}
	g.advance(until)
	return g
}

// afterPieces returns the game as it stood when a seat had locked that many pieces.
func (g *game) afterPieces(seat Seat, pieces int) *game {
	if pieces == 0 {
		return simulate(g.spec, nil, 0)
	}
	lock := g.seats[seat].locks[pieces-1]
	return simulate(g.spec, g.log[:lock.inputs], microsOf(millisUp(lock.at)))
}
