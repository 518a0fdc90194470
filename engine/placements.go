package engine

import (
	"context"
	"iter"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/coach"
	"minofall/engine/internal/field"
)

// placement is the life of one piece, from its entry to its lock.
type placement struct {
	// before is the game as the piece appeared, spawned the game after any hold, and after the game once it had locked.
	before, spawned, after field.Field
	// presses counts the shifts and turns that were pressed since spawned.
	presses int
}

func (p *placement) turn() coach.Turn { return coach.Turn{Before: &p.before, Move: p.move()} }

func (p *placement) move() bot.Move {
	return bot.Move{Pose: p.after.LastLock.Pose, Spin: p.after.LastLock.Spin, Hold: p.spawned.Stats.Holds > p.before.Stats.Holds}
}

// placements plays the game again, from when that many of a seat's pieces had
// locked, and yields each piece as it locks, until the context ends. The placement is reused.
func (r *Replay) placements(ctx context.Context, seat Seat, from int) iter.Seq[*placement] {
	return func(yield func(*placement) bool) {
		g := newGame(r.spec)
		if from > 0 {
			g = r.afterPiecesOf(seat, from)
		}
		player := g.field(seat)
		p := &placement{before: *player, spawned: *player}
		awaited := !player.InPlay()
		for in := range r.events(ctx, g) {
			if in != nil && in.seat == seat && countsForFinesse(in.Input) {
				p.presses++
			}
			if !awaited && player.Stats.Pieces > p.before.Stats.Pieces {
				if p.after, awaited = *player, true; !yield(p) {
					return
				}
			}
			awaited = awaited || in != nil && in.Verb == field.Edit
			if player.Stats.Spawns > p.spawned.Stats.Spawns {
				p.spawned, p.presses = *player, 0
				if awaited {
					p.before, awaited = *player, false
				}
			}
			// Garbage that is sent while the piece falls is there to be seen, and answered.
			if !awaited {
				p.before.Receive(max(player.Waiting()-p.before.Waiting(), 0))
			}
		}
	}
}

// placement returns the piece of a seat that came after that many, if it has locked.
func (r *Replay) placement(ctx context.Context, seat Seat, piece int) (found placement, ok bool) {
	for p := range r.placements(ctx, seat, piece) {
		return *p, p.before.Stats.Pieces == piece
	}
	return found, false
}

func countsForFinesse(in field.Input) bool {
	return (in.Verb == field.Press || in.Verb == field.Tap || in.Verb == field.Charge) && coach.CountsForFinesse(in.Button)
}
