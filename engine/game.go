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

// seat says whose board an input is for.
type seat uint8

const (
	playerSeat seat = iota
	rivalSeat
)

// entry is one line of the input log. Its time is a whole millisecond.
type entry struct {
	at   micros
	seat seat
	field.Input
}

// mark notes the moment that one of the player's pieces locked.
type mark struct {
	at micros
	// inputs is the length of the log then, with the input that caused the lock.
	inputs        int
	lines, height int
}

// game is a mode played on one or two fields: a pure state machine, like them.
type game struct {
	*plan
	fields  []*field.Field // by seat
	now     micros
	outcome Outcome
	touched bool
	log     []entry
	marks   []mark
}

func newGame(p *plan) *game {
	g := &game{plan: p, outcome: Unfinished, fields: []*field.Field{field.New(&p.config)}}
	if p.mode.hasRival() {
		// The player's handling is no business of the bot's.
		config := p.config
		config.Handling = DefaultHandling()
		g.fields = append(g.fields, field.New(&config))
	}
	return g
}

func (g *game) player() *field.Field { return g.fields[playerSeat] }

func (g *game) over() bool { return g.outcome != Unfinished }

func (g *game) timeLimit() micros {
	if g.mode.timeLimit > 0 {
		return g.mode.timeLimit
	}
	return maxGameTime
}

// deadline returns when something next happens without an input.
func (g *game) deadline() micros {
	if g.over() {
		return field.Never
	}
	due := g.timeLimit()
	if every := g.mode.levelEvery; every > 0 {
		due = min(due, (g.now/every+1)*every)
	}
	for _, f := range g.fields {
		due = min(due, f.Deadline())
	}
	return due
}

// advance fires every timer due up to and including the given time.
func (g *game) advance(to micros) {
	for due := g.deadline(); due <= to; due = g.deadline() {
		g.step(due)
		g.settle()
	}
	if !g.over() && to > g.now {
		g.step(to)
	}
}

func (g *game) step(to micros) {
	g.now = to
	for _, f := range g.fields {
		f.Advance(to)
		if every := g.mode.levelEvery; every > 0 {
			f.SetLevel(g.setup.Level + int(to/every))
		}
	}
}

// apply advances to an input's time, then logs and performs it. An input that
// comes after the end is dropped.
func (g *game) apply(e entry) {
	g.advance(e.at)
	if !g.accepts(e) {
		return
	}
	g.log = append(g.log, e)
	g.touched = g.touched || e.Verb == field.Touch
	g.fields[e.seat].Apply(e.Input)
	g.settle()
}

// accepts lets the winner of a match finish the instant, which may make it a draw.
func (g *game) accepts(e entry) bool {
	if !g.over() {
		return true
	}
	return (g.outcome == Won || g.outcome == Lost) && e.at == g.now &&
		g.fields[e.seat].Status == field.Playing && len(g.log) < maxInputs
}

// settle does what follows from a change: it trades attacks, marks locks and ends the game.
func (g *game) settle() {
	player := g.player()
	if g.mode.hasRival() {
		rival := g.fields[rivalSeat]
		sent, returned := player.TakeAttack(), rival.TakeAttack()
		rival.Receive(sent)
		player.Receive(returned)
	}
	for len(g.marks) < player.Tally.Pieces {
		g.marks = append(g.marks, mark{g.now, len(g.log), player.Tally.Lines, player.Well.StackHeight()})
	}
	g.outcome = g.judge()
}

func (g *game) judge() Outcome {
	playerOut := g.player().Status == field.ToppedOut
	rivalOut := g.mode.hasRival() && g.fields[rivalSeat].Status == field.ToppedOut
	switch {
	case playerOut && rivalOut:
		return Drawn
	case rivalOut:
		return Won
	case playerOut && g.mode.hasRival():
		return Lost
	case playerOut:
		return ToppedOut
	case g.player().Status == field.Finished, g.mode.timeLimit > 0 && g.now >= g.mode.timeLimit:
		return Completed
	case g.now >= maxGameTime, len(g.log) >= maxInputs:
		return LimitReached
	}
	return Unfinished
}

// simulate plays a log from the start, and on to a time.
func simulate(p *plan, log []entry, until micros) *game {
	g := newGame(p)
	const roomToPlayOn = 4096
	g.log = make([]entry, 0, len(log)+roomToPlayOn)
	for _, e := range log {
		g.apply(e)
	}
	g.advance(until)
	return g
}

// afterPieces returns the game as it stood when that many pieces had locked.
func (g *game) afterPieces(pieces int) *game {
	if pieces == 0 {
		return simulate(g.plan, nil, 0)
	}
	m := g.marks[pieces-1]
	return simulate(g.plan, g.log[:m.inputs], microsOf(millisUp(m.at)))
}
