package bot

import (
	"slices"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// softDropGap is the longest wait after a tap of soft drop, so that a slow bot's tuck is no crawl.
const softDropGap = 15 * ms

func (p Pace) after(b field.Button) rules.Micros {
	if b == field.SoftDrop {
		return min(p.Gap, softDropGap)
	}
	return p.Gap
}

// step is the last press of a route.
type step struct {
	// previous is the index of the step before, or noStep.
	previous int32
	button   field.Button
}

const noStep = -1

// visit is a game at the end of a route, ready for the next press.
type visit struct {
	game  *field.Field
	step  int32
	shift heldShift
}

// placementSet is a set of one piece's placements.
type placementSet [rules.FullSpin + 1]poseSet

// add reports whether the placement is new.
func (set *placementSet) add(s placement) bool {
	rows := &set[s.spin][s.facing][s.x]
	isNew := *rows>>s.y&1 == 0
	*rows |= 1 << s.y
	return isNew
}

// router finds the moves that are open to the piece in play, and the fewest
// presses for each. It presses buttons on copies of the real game, so gravity,
// lock delay and the player's handling all take their true effect.
type router struct {
	pieceTable *pieceTable
	pace       Pace

	moves []move
	// ends holds the last step of each move's route.
	ends  []int32
	steps []step

	queue           []visit
	unused          []*field.Field
	visited, landed placementSet
}

// explore lists the moves of a game whose piece is in play, for a first press at once.
func (r *router) explore(k *pieceTable, f *field.Field) []move {
	r.reset(k)
	r.exploreSide(f, false, move{})
	r.exploreSide(f, true, move{})
	return r.moves
}

// routeTo returns the route that explore would find for one move, without looking any further.
func (r *router) routeTo(k *pieceTable, f *field.Field, wanted move) (_ []field.Button, ok bool) {
	r.reset(k)
	if r.exploreSide(f, wanted.hold, wanted); !r.lastIs(wanted) {
		return nil, false
	}
	return r.route(len(r.moves) - 1), true
}

func (r *router) reset(k *pieceTable) {
	r.pieceTable, r.moves, r.ends, r.steps = k, r.moves[:0], r.ends[:0], r.steps[:0]
}

func (r *router) lastIs(m move) bool { return len(r.moves) > 0 && r.moves[len(r.moves)-1] == m }

// exploreSide lists the moves with the hold or those without, up to a last one. The zero move never comes.
func (r *router) exploreSide(f *field.Field, hold bool, last move) {
	if !hold {
		r.exploreFrom(visit{game: r.copyOf(f), step: noStep}, false, last)
	} else if f.Rules.Hold && !f.HoldUsed {
		if held := r.pressed(visit{game: f, step: noStep}, field.Hold); held.game != nil {
			r.exploreFrom(r.arrive(held, field.Hold), true, last)
		}
	}
}

func (r *router) exploreFrom(start visit, hold bool, last move) {
	r.visited, r.landed = placementSet{}, placementSet{}
	r.isNew(start.game)
	top := start.game.Well.StackHeight()
	buttons := [...]field.Button{
		field.TurnClockwise, field.TurnAnticlockwise, field.TurnHalf, field.Left, field.Right, field.SoftDrop,
	}
	r.queue = append(r.queue[:0], start)
	for i := 0; i < len(r.queue); i++ {
		here, choices := r.queue[i], buttons[:]
		dropping := here.step != noStep && r.steps[here.step].button == field.SoftDrop
		switch {
		case r.lastIs(last):
			choices = nil // the rest of the queue is only given back
		case dropping && int(r.pieceTable.placementOf(here.game.Falling.Pose, rules.NoSpin).y) > top+turnClearance:
			choices = buttons[len(buttons)-1:] // any steering here could have been done higher up
		default:
			r.noteLanding(here, hold)
		}
		for _, button := range choices {
			switch there := r.pressed(here, button); {
			case there.game == nil: // the piece locked before the next press
			case r.isNew(there.game):
				r.queue = append(r.queue, r.arrive(there, button))
			default:
				r.unused = append(r.unused, there.game)
			}
		}
		r.unused = append(r.unused, here.game)
	}
}

// pressed returns a copy of the visit after a press and its wait. It has no game if the piece is gone by then.
func (r *router) pressed(from visit, b field.Button) visit {
	to := from
	to.game = r.copyOf(from.game)
	game := to.game
	if r.pace.HoldsShifts && game.Rules.Timing.DAS > 0 {
		var at rules.Micros
		at, to.shift = from.shift.next(game, b)
		game.Advance(at)
	}
	game.Apply(field.Input{Verb: field.Tap, Button: b})
	game.Advance(game.Now + r.pace.after(b))
	if game.Stats.Pieces != from.game.Stats.Pieces || !game.InPlay() {
		r.unused = append(r.unused, game)
		return visit{}
	}
	return to
}

func (r *router) copyOf(f *field.Field) *field.Field {
	if len(r.unused) == 0 {
		r.unused = append(r.unused, new(field.Field))
	}
	last := len(r.unused) - 1
	game := r.unused[last]
	r.unused = r.unused[:last]
	*game = *f
	return game
}

// arrive notes the press that led to a visit.
func (r *router) arrive(there visit, b field.Button) visit {
	r.steps = append(r.steps, step{there.step, b})
	there.step = int32(len(r.steps) - 1)
	return there
}

func (r *router) isNew(f *field.Field) bool {
	piece := &f.Falling
	at := r.pieceTable.placementOf(piece.Pose, f.Rules.Spin(&f.Well, piece.Pose, piece.LastMove))
	at.facing = piece.Pose.Facing // facings with one outline still kick differently
	return r.visited.add(at)
}

func (r *router) noteLanding(here visit, hold bool) {
	f := here.game
	landing, last := f.Rules.Landing(&f.Well, f.Falling.Pose), f.Falling.LastMove
	if landing != f.Falling.Pose {
		last = rules.Slid
	}
	if at := r.pieceTable.placementOf(landing, f.Rules.Spin(&f.Well, landing, last)); r.landed.add(at) {
		r.moves, r.ends = append(r.moves, move{at, hold}), append(r.ends, here.step)
	}
}

// route returns the buttons that bring the piece over, or into, one of the moves.
func (r *router) route(move int) []field.Button {
	var buttons []field.Button
	for at := r.ends[move]; at != noStep; at = r.steps[at].previous {
		buttons = append(buttons, r.steps[at].button)
	}
	slices.Reverse(buttons)
	return buttons
}
