package engine

import (
	"slices"
	"sort"

	"minofall/engine/internal/persistent"
)

// changesPerCheckpoint trades memory for time: a checkpoint takes a few
// kilobytes a seat, and going back plays at most this many inputs and timers again.
const changesPerCheckpoint = 1024

// lockRecord notes the moment that a piece locked.
type lockRecord struct {
	at micros
	// inputs is the length of the log then, with the input that caused the lock.
	inputs int
	// These are as the lock left them. They are narrow, as a long game has many records.
	score                               int64
	height, lines, sent, garbageCleared int32
}

type lockList = persistent.List[lockRecord]

// index is what a game notes as it goes, to find any moment again without
// playing from the start. It follows from the log, so no file holds it.
type index struct {
	locks [maxSeats]lockList
	// moves has a record of each lock and each edit, in a mode that has edits.
	moves       lockList
	checkpoints persistent.List[gameState]
}

// upTo returns the index as it was in a state, which had that many checkpoints.
func (x *index) upTo(state *gameState, checkpoints int) index {
	then := index{checkpoints: x.checkpoints.Prefix(checkpoints)}
	for i, seat := range state.seats {
		then.locks[i] = x.locks[i].Prefix(seat.field.Stats.Pieces)
	}
	then.moves = x.moves.Prefix(min(state.moveCount(), x.moves.Len()))
	return then
}

// indexSoFar returns an index that stays as it is while the game goes on.
func (g *game) indexSoFar() *index {
	x := g.upTo(&g.gameState, g.checkpoints.Len())
	return &x
}

// checkpointsBy counts the checkpoints that lie within that many inputs and a time.
func (x *index) checkpointsBy(inputs int, until micros) int {
	return sort.Search(x.checkpoints.Len(), func(i int) bool {
		state := x.checkpoints.At(i)
		return state.inputs > inputs || state.now > until
	})
}

// restore returns a game as it stood when it had that many checkpoints: a new one for none.
// It has no log until it follows one.
func (x *index) restore(spec *gameSpec, checkpoints int) *game {
	g := newGame(spec)
	if checkpoints > 0 {
		g.gameState = x.checkpoints.At(checkpoints - 1).clone()
		g.index = x.upTo(&g.gameState, checkpoints)
	}
	return g
}

func (s gameState) moveCount() int {
	stats := &s.seats[FirstSeat].field.Stats
	return stats.Pieces + stats.Edits
}

func (s gameState) clone() gameState {
	s.seats = slices.Clone(s.seats)
	for i, seat := range s.seats {
		own := *seat.field
		s.seats[i].field = &own
	}
	return s
}

// noteChange brings the index up to date after an input or a timer.
func (g *game) noteChange() {
	for i := range g.seats {
		for f, locks := g.seats[i].field, &g.locks[i]; locks.Len() < f.Stats.Pieces; {
			locks.Append(lockRecord{
				at: g.now, inputs: g.inputs, score: f.Stats.Score, height: int32(f.Well.StackHeight()),
				lines: int32(f.Stats.Lines), sent: int32(f.Stats.Sent), garbageCleared: int32(f.Stats.GarbageCleared),
			})
		}
	}
	for g.spec.mode.editable && g.moves.Len() < g.moveCount() {
		g.moves.Append(lockRecord{at: g.now, inputs: g.inputs})
	}
	if g.changes%changesPerCheckpoint == 0 {
		g.checkpoints.Append(g.clone())
	}
}
