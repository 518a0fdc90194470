package opener

import (
	"slices"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/puzzle"
	"minofall/engine/internal/rules"
)

// builder finds the easiest way to play an opener with a queue.
type builder struct {
	opener Opener
	set    *rules.Set
	mover  *bot.Mover
	// layouts holds each step's pictures.
	layouts [][]layout

	queue []rules.Piece
	// known holds the line from the start of each step, which many orders of the step before arrive at.
	known map[position]*line
}

// position is a game on its way through an opener.
type position struct {
	well rules.Well
	hand hand
	step int
}

func newBuilder(o Opener, set *rules.Set) (*builder, error) {
	b := &builder{
		opener: o, set: set, mover: bot.NewMover(set, width, set.Height),
		layouts: make([][]layout, len(o.steps)), known: map[position]*line{},
	}
	for i, s := range o.steps {
		for _, p := range s.pictures {
			l, err := p.layout(set)
			if err != nil {
				return nil, err
			}
			b.layouts[i] = append(b.layouts[i], l)
		}
	}
	return b, nil
}

// build returns nil if the queue cannot build the opener and earn its pay-off.
func (b *builder) build(queue []rules.Piece) *line {
	b.queue = queue
	clear(b.known)
	return b.startStep(position{well: rules.Well{Width: width, Height: b.set.Height}})
}

func (b *builder) startStep(at position) *line {
	best, ok := b.known[at]
	switch {
	case ok:
		return best
	case at.step < len(b.layouts):
		for _, l := range b.layouts[at.step] {
			best = easier(best, b.fill(at, l))
		}
	case b.opener.PayOff.Kind == puzzle.PerfectClear:
		best = b.clearRows(at, at.well.StackHeight())
	default:
		best = &line{}
	}
	b.known[at] = best
	return best
}

// fill goes on from a position with what is left of a layout.
func (b *builder) fill(at position, left layout) (best *line) {
	if len(left.stacked) == 0 && left.spin.Piece == rules.None {
		at.step++
		return b.startStep(at)
	}
	for _, c := range at.hand.choices(b.queue) {
		i := slices.IndexFunc(left.stacked, func(p rules.Pose) bool { return p.Piece == c.piece })
		switch {
		case i >= 0:
			if move, effort, ok := b.reach(&at.well, c, left.stacked[i]); ok {
				rest := layout{slices.Delete(slices.Clone(left.stacked), i, i+1), left.spin}
				best = easier(best, b.fill(b.play(at, c, move), rest).after(move, effort))
			}
		case c.piece == left.spin.Piece:
			if len(left.stacked) == 0 {
				return b.spin(at, c, left.spin) // nobody stacks on with the T at hand and its slot ready
			}
		case b.opener.steps[at.step].takesSpares:
			if pose, ok := tidiest(b.set, &at.well, c.piece, left.lanes(b.set)); ok {
				move := bot.Move{Pose: pose, Hold: c.holds}
				best = easier(best, b.fill(b.play(at, c, move), left).after(move, spareEffort))
			}
		}
	}
	return best
}

// spin ends a step with its T-spin.
func (b *builder) spin(at position, c choice, slot rules.Pose) *line {
	move := bot.Move{Pose: slot, Spin: rules.FullSpin}
	if !slices.Contains(b.mover.Moves(&at.well, rules.T), b.mover.Canonical(move)) {
		return nil
	}
	move.Hold = c.holds
	return b.fill(b.play(at, c, move), layout{}).after(move, 0)
}

// clearRows finds a perfect clear that stacks no higher than so many rows.
func (b *builder) clearRows(at position, rows int) (best *line) {
	if rows == 0 {
		return &line{}
	}
	for _, c := range at.hand.choices(b.queue) {
		for pose := range posesBelow(b.set, c.piece, rows) {
			if move, effort, ok := b.reach(&at.well, c, pose); ok {
				next := b.play(at, c, move)
				best = easier(best, b.clearRows(next, next.well.StackHeight()).after(move, effort))
			}
		}
	}
	return best
}

// reach returns the move that locks a piece in a pose, if there is one.
func (b *builder) reach(w *rules.Well, c choice, pose rules.Pose) (_ bot.Move, effort int, ok bool) {
	switch {
	case !b.set.Fits(w, pose) || !b.set.Resting(w, pose):
		return bot.Move{}, 0, false
	case dropped(b.set, w, pose) == pose:
		return bot.Move{Pose: pose, Hold: c.holds}, 0, true
	case pose.Piece == rules.I: // its kicks are not the same in a mirror
		return bot.Move{}, 0, false
	}
	wanted := b.mover.Canonical(bot.Move{Pose: pose}).Pose
	for _, move := range b.mover.Moves(w, pose.Piece) {
		if move.Pose == wanted {
			move.Hold = c.holds
			return move, tuckEffort, true
		}
	}
	return bot.Move{}, 0, false
}

func (b *builder) play(at position, c choice, move bot.Move) position {
	b.set.Place(&at.well, move.Pose)
	at.well.ClearFullRows()
	at.hand = c.left
	return at
}
