package engine

import (
	"context"
	"iter"
)

// follow plays on through a log that starts with the game's own, and up to a
// time. It yields after each input, or nil after each timer. The game takes the
// part that it has played as its log, so the two share their memory.
func (g *game) follow(log inputLog, until micros) iter.Seq[*logEntry] {
	return func(yield func(*logEntry) bool) {
		defer func() { g.log = log.Prefix(g.inputs) }()
		advance := func(to micros) (goOn bool) {
			for g.step(to) {
				if !yield(nil) {
					return false
				}
			}
			return true
		}
		var in logEntry // one for all, or each would be allocated
		for in = range log.From(g.inputs) {
			if in.at > until {
				break
			}
			if !advance(in.at) {
				return
			}
			if !g.accepts(in) {
				break
			}
			if g.perform(in); !yield(&in) {
				return
			}
		}
		advance(until)
	}
}

// playTo is follow for a caller that wants only the end.
func (g *game) playTo(log inputLog, until micros) *game {
	for range g.follow(log, until) {
	}
	return g
}

// events plays the whole replay on a new game, as follow does, unless the
// context ends it early. A replay that came from a file keeps the game's index.
func (r *Replay) events(ctx context.Context, g *game) iter.Seq[*logEntry] {
	return func(yield func(*logEntry) bool) {
		for in := range g.follow(r.log, r.until) {
			if ctx.Err() != nil || !yield(in) {
				return
			}
		}
		r.index.CompareAndSwap(nil, g.indexSoFar())
	}
}

// playThrough plays the replay from the start, to its end or the context's.
func (r *Replay) playThrough(ctx context.Context) *game {
	g := newGame(r.spec)
	for range r.events(ctx, g) {
	}
	return g
}

// indexed returns the replay's index, and simulates the game if it has none yet.
// The index stops short if the context ends.
func (r *Replay) indexed(ctx context.Context) *index {
	if x := r.index.Load(); x != nil {
		return x
	}
	return r.playThrough(ctx).indexSoFar()
}

// gameAt returns the game after that many inputs and at a time, played from the checkpoint before.
func (r *Replay) gameAt(inputs int, until micros) *game {
	x := r.indexed(context.Background())
	return x.restore(r.spec, x.checkpointsBy(inputs, until)).playTo(r.log.Prefix(inputs), until)
}

// afterPieces returns the game as it stood when the player had locked that many pieces, or all.
func (r *Replay) afterPieces(pieces int) *game { return r.afterPiecesOf(r.spec.mainSeat(), pieces) }

func (r *Replay) afterPiecesOf(seat Seat, pieces int) *game {
	return r.afterFirst(pieces, r.indexed(context.Background()).locks[seat])
}

// afterFirst returns the game as it stood after that many of the records, or all.
func (r *Replay) afterFirst(count int, records lockList) *game {
	lock := records.Prefix(min(max(count, 0), records.Len())).Last()
	return r.gameAt(lock.inputs, microsOf(millisUp(lock.at)))
}

func (r *Replay) playerLocks(ctx context.Context) lockList {
	return r.indexed(ctx).locks[r.spec.mainSeat()]
}

// unlessCancelled is for the result of work that stops short when its context ends.
func unlessCancelled[T any](ctx context.Context, result T) (whole T, err error) {
	if err := ctx.Err(); err != nil {
		return whole, err
	}
	return result, nil
}
