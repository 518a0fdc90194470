// Package field is one player's game as a pure state machine: apply an input,
// advance to a time, tell the next deadline. It has no clock, lock or I/O, and
// a Field is a plain value, so a copy can be played on without harm.
package field

import (
	"math"

	"minofall/engine/internal/rules"
)

// Never is the deadline of a timer that is not running.
const Never rules.Micros = math.MaxInt64

// Config is all that a Field starts from.
type Config struct {
	Rules         *rules.Set
	Width, Height int
	Level         int
	LevelRises    bool
	Seed          uint64
	Handling      Handling
	// Relaxed turns off gravity and the timed lock, and NoGravity only the first.
	Relaxed, NoGravity bool
	FullBoard          FullBoard
	// GoalLines, if set, finishes the game at that many lines.
	GoalLines int
	// Rubble rows, RubbleShown at a time, finish the game when all are cleared.
	Rubble, RubbleShown int
	// Handicap is the rows of garbage that are on the board at the start.
	Handicap int
	Start
}

// Start is the position that a Field starts from. The zero value is an empty board.
type Start struct {
	// Stack holds rows, from the floor up.
	Stack [][]rules.Piece
	// Queue is dealt before the seed's own pieces, or with QueueEnds in their place.
	Queue     []rules.Piece
	QueueEnds bool
	Held      rules.Piece
	HoldUsed  bool
	Chain     rules.Chain
	// Garbage is the rows that are waiting to rise.
	Garbage int
}

// FullBoard is what comes of a stack that reaches the top.
type FullBoard uint8

// The ways to treat a full board.
const (
	TopsOut FullBoard = iota
	// Sweeps empties it.
	Sweeps
	// Waits keeps the next piece back until an edit has made room.
	Waits
)

// Status tells whether a Field is still in play.
type Status uint8

// The statuses.
const (
	Playing Status = iota
	ToppedOut
	Finished
	// OutOfPieces ends a game whose queue has run out.
	OutOfPieces
)

// Grid holds the stack's cells, indexed by row and then column.
type Grid [rules.MaxRows][rules.MaxWidth]rules.Cell

// Field is one board with its pieces, timers and statistics. Callers read the
// exported fields, and change them through Apply and Advance alone.
type Field struct {
	Config *Config
	Rules  *rules.Set
	Now    rules.Micros
	Status Status

	Well rules.Well
	Grid Grid
	// StackVersion changes whenever the stack does.
	StackVersion int

	Falling  Falling
	Held     Deal
	HoldUsed bool
	// Next holds the coming pieces; a player sees Rules.Previews of them.
	Next [rules.MaxPreviews]Deal

	Handling Handling
	Chain    rules.Chain
	Stats    Stats
	LastLock Lock
	// LastClear is the last lock that cleared a line or was a spin.
	LastClear Lock

	// waiting is a piece that is out of play during an edit, or has no room to appear.
	waiting Deal
	// chosen counts the pieces left of a queue that was given, with the one in play.
	chosen  int
	dealer  dealer
	garbage garbage
	buttons buttonState
	// spawnAt ends an entry delay, guardUntil the hard-drop guard, and cutUntil the DAS cut delay.
	spawnAt, guardUntil, cutUntil rules.Micros
}

// New returns a Field with its first piece in play. The Config must be valid,
// and must not change afterwards.
func New(config *Config) *Field {
	f := &Field{
		Config:   config,
		Rules:    config.Rules,
		Well:     rules.Well{Width: config.Width, Height: config.Height},
		Handling: config.Handling,
		Chain:    config.Chain,
		HoldUsed: config.HoldUsed,
		Stats:    Stats{Level: config.Level},
		dealer:   newDealer(config),
		garbage:  newGarbage(config.Seed),
		buttons:  noButtons(0),
	}
	for y, row := range config.Stack {
		for x, piece := range row {
			f.paint(x, y, piece)
		}
	}
	f.topUpRubble()
	f.layHandicap()
	f.Receive(config.Garbage)
	f.Held = f.dealer.tinted(Deal{Piece: config.Held})
	first := f.dealFrom(config.Queue)
	f.Stats.Dealt.add(first.Piece)
	f.spawn(first)
	f.Falling.waitsUntil = f.Rules.Timing.FirstStep
	return f
}

// Deadline returns when the next timer is due, or Never.
func (f *Field) Deadline() rules.Micros {
	if f.Status != Playing {
		return Never
	}
	return min(f.buttons.shiftDeadline(), f.spawnAt, f.buttons.softDropAt, f.fallDeadline(), f.Falling.lockAt)
}

// Advance fires every timer due up to and including the given time. Each timer
// is set from the deadline that fired, so slicing the time changes nothing.
func (f *Field) Advance(to rules.Micros) {
	for due := f.Deadline(); due <= to; due = f.Deadline() {
		f.Now = due
		// The order of these cases settles ties: a shift is never lost to a lock.
		switch due {
		case f.buttons.shiftDeadline():
			f.repeatShift()
		case f.spawnAt:
			f.spawn(f.takeNext())
		case f.buttons.softDropAt:
			f.startSoftDrop(byTimer)
		case f.fallDeadline():
			f.fall(byTimer)
		default:
			f.lock(byTimer)
		}
		f.followHeldButtons()
	}
	if f.Status == Playing {
		f.Now = max(f.Now, to)
	}
}

// AwaitEntry advances to the end of an entry delay, if one is running.
func (f *Field) AwaitEntry() {
	if f.Status == Playing && f.spawnAt != Never {
		f.Advance(f.spawnAt)
	}
}

// SetLevel changes the level of a game whose mode raises it by the clock.
func (f *Field) SetLevel(level int) { f.Stats.Level = level }
