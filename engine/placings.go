package engine

import (
	"iter"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/coach"
	"minofall/engine/internal/field"
)

// placing is the life of one of the player's pieces, from its entry to its lock.
type placing struct {
	// before is the game as the piece appeared, and spawned the game after any hold.
	before, spawned field.Field
	// presses counts the shifts and turns that were pressed since spawned.
	presses int
	lock    field.Lock
}

func (p *placing) move() bot.Move {
	return bot.Move{Pose: p.lock.Pose, Spin: p.lock.Spin, Hold: p.spawned.Tally.Holds > p.before.Tally.Holds}
}

// placings plays the game again and yields each piece as it locks. The placing
// is reused for the next piece, so a long game takes no more memory.
func (r *Replay) placings() iter.Seq[*placing] {
	return func(yield func(*placing) bool) {
		g := newGame(r.plan)
		player := g.player()
		p := &placing{before: *player, spawned: *player}
		locked := 0
		for in := range r.events(g) {
			if in != nil && in.seat == playerSeat && steers(in.Input) {
				p.presses++
			}
			if player.Tally.Pieces > locked {
				locked, p.lock = player.Tally.Pieces, player.LastLock
				if !yield(p) {
					return
				}
			}
			if player.Tally.Spawns > p.spawned.Tally.Spawns {
				p.spawned, p.presses = *player, 0
				if locked > p.before.Tally.Pieces {
					p.before = *player
				}
			}
		}
	}
}

func steers(in field.Input) bool {
	return (in.Verb == field.Press || in.Verb == field.Tap || in.Verb == field.Charge) && coach.Steers(in.Button)
}

// events plays the replay on a new game, and yields after each input, or nil after each timer.
func (r *Replay) events(g *game) iter.Seq[*entry] {
	return func(yield func(*entry) bool) {
		for log := r.log; ; {
			var in *entry
			switch due := g.deadline(); {
			case len(log) > 0 && log[0].at < due:
				in, log = &log[0], log[1:]
				g.apply(*in)
			case due <= r.until:
				g.advance(due)
			default:
				return
			}
			if !yield(in) {
				return
			}
		}
	}
}
