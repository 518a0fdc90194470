package engine

import (
	"minofall/engine/internal/field"
	"minofall/engine/internal/puzzle"
	"minofall/engine/internal/rules"
)

// A game ends by itself at these limits, far beyond real play, so that it can
// never write a replay that the decoder would refuse.
const (
	maxInputs          = 4_000_000
	maxGameTime micros = 1000 * 60 * 60 * rules.Second
)

// seatState is one seat's side of a game.
type seatState struct {
	field *field.Field
	// These are set once the log says that the seat is played by touch, or has paused.
	byTouch, paused bool
	// pressed is when each button last went down.
	pressed [buttonCount]Optional[Millis]
}

// gameState is the part of a game that changes but does not grow. A checkpoint is a clone of it.
type gameState struct {
	seats   []seatState
	now     micros
	outcome Outcome
	// inputs counts those performed, and changes also the timers that have fired.
	inputs, changes int
	changedAt       micros
	// progress is through a Puzzle's goals.
	progress puzzle.Progress
}

// game is a mode played on one or two fields: a pure state machine, like them.
type game struct {
	spec *gameSpec
	goal goal
	gameState
	log inputLog
	index
}

func newGame(spec *gameSpec) *game {
	g := &game{spec: spec, goal: spec.mode.goal.under(spec.setup), gameState: gameState{outcome: Unfinished}}
	for seat := range Seat(spec.seating().count()) {
		g.seats = append(g.seats, seatState{field: field.New(spec.fieldConfig(seat))})
	}
	g.outcome = g.decideOutcome() // a position may leave no room for its first piece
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
	if every := microsOf(g.spec.setup.Custom.GarbageEvery); every > 0 {
		due = min(due, (g.now/every+1)*every)
	}
	for i := range g.seats {
		due = min(due, g.seats[i].field.Deadline())
	}
	return due
}

// idleFor returns how long the clock has run on its own, with no timer set that it could fire.
func (g *game) idleFor() micros {
	if g.deadline() < maxGameTime {
		return 0
	}
	return g.now - g.changedAt
}

// advance fires every timer due up to and including the given time.
func (g *game) advance(to micros) {
	for g.step(to) {
	}
}

// step fires the next timer that is due by a time. If none is, it moves the clock there.
func (g *game) step(to micros) (fired bool) {
	if due := g.deadline(); due <= to {
		g.advanceFields(due)
		g.afterChange()
		return true
	}
	if !g.over() && to > g.now {
		g.advanceFields(to)
	}
	return false
}

func (g *game) advanceFields(to micros) {
	every := microsOf(g.spec.setup.Custom.GarbageEvery)
	garbageDue := every > 0 && to > g.now && to%every == 0
	g.now = to
	for i := range g.seats {
		f := g.seats[i].field
		if f.Advance(to); garbageDue {
			f.Receive(1)
		}
		if level := g.spec.mode.level; level.rise == byClock {
			f.SetLevel(g.spec.setup.Level + int(to/level.every))
		}
	}
}

// apply advances to an input's time, then logs and performs it. An input that
// comes after the end is dropped.
func (g *game) apply(e logEntry) {
	if g.advance(e.at); g.accepts(e) {
		g.log.Append(e)
		g.perform(e)
	}
}

func (g *game) perform(e logEntry) {
	g.inputs++
	seat := &g.seats[e.seat]
	seat.byTouch = seat.byTouch || e.Verb == field.Touch
	seat.paused = seat.paused || e.Verb == field.Pause
	if e.Verb == field.Press || e.Verb == field.Tap || e.Verb == field.Charge {
		seat.pressed[e.Button] = Chosen(millisUp(e.at))
	}
	if g.goal.kind == puzzleGoal && countsForFinesse(e.Input) {
		g.progress.Presses++
	}
	seat.field.Apply(e.Input)
	g.afterChange()
}

// accepts lets the winner of a match finish the instant, which may make it a draw.
func (g *game) accepts(e logEntry) bool {
	if !g.over() {
		return true
	}
	return g.outcome.For(e.seat) == Won && e.at == g.now && g.inputs < maxInputs
}

// afterChange trades attacks, ends the game and keeps the index.
func (g *game) afterChange() {
	if g.goal.kind == outlastGoal {
		for seat := range Seat(maxSeats) {
			g.field(seat.Other()).Receive(g.field(seat).TakeAttack())
		}
	}
	if f := g.field(FirstSeat); g.goal.kind == puzzleGoal && f.Stats.Pieces > g.locks[FirstSeat].Len() {
		g.progress = g.progress.After(g.spec.goals, puzzle.LastLock(f))
	}
	g.outcome = g.decideOutcome()
	g.changes, g.changedAt = g.changes+1, g.now
	g.noteChange()
}

// decideOutcome returns the first seat's Outcome.
func (g *game) decideOutcome() Outcome {
	status, match := g.field(FirstSeat).Status, g.goal.kind == outlastGoal
	firstOut := status == field.ToppedOut
	secondOut := match && g.field(SecondSeat).Status == field.ToppedOut
	switch {
	case g.goal.kind == puzzleGoal && g.progress.Reached == len(g.spec.goals):
		return Completed
	case g.progress.Missed, status == field.OutOfPieces:
		return Missed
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
	case g.now >= maxGameTime, g.inputs >= maxInputs:
		return LimitReached
	}
	return Unfinished
}
