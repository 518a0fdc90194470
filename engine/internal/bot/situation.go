package bot

import (
	"context"
	"errors"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// ErrNoMove says that a Situation has no piece in play, or no room for it to appear.
var ErrNoMove = errors.New("no piece can be placed")

// Situation is a game without a clock, in which there is always time to steer.
type Situation struct {
	Rules *rules.Set
	Well  rules.Well
	Held  rules.Piece
	// Queue starts with the piece in play, and may be of any length.
	Queue []rules.Piece
	Chain rules.Chain
}

// Play makes a move whose piece is at hand and whose pose fits.
func (s *Situation) Play(m Move) rules.Clear {
	if m.Hold {
		outgoing := s.Queue[0]
		if s.Held == rules.None {
			s.Queue = s.Queue[1:]
		}
		s.Held = outgoing
	}
	s.Queue = s.Queue[1:]
	s.Rules.Place(&s.Well, m.Pose)
	lines := column(s.Well.ClearFullRows()).count()
	return s.Rules.Scoring.Classify(&s.Chain, lines, m.Spin, s.Well.StackHeight() == 0)
}

// Suggest returns the best Move in a Situation. Its error is ErrNoMove or the context's.
func (b *Bot) Suggest(ctx context.Context, s *Situation) (Evaluation, error) {
	v := b.snapshotOf(s)
	if v.visible == 0 {
		return Evaluation{}, ErrNoMove
	}
	moves := v.moves(nil, &b.search.floodFill, &v.start)
	if len(moves) == 0 {
		return Evaluation{}, ErrNoMove
	}
	best, err := b.evaluate(ctx, &v, moves)
	if err != nil {
		return Evaluation{}, err
	}
	best.Pose = v.reachablePose(&b.search.floodFill, best.Move)
	return best, nil
}

// reachablePose returns the pose in which a first move's piece gets to its cells. Of two
// facings with one outline, a kick may let only the second into a tight place.
func (v *snapshot) reachablePose(fl *floodFill, m Move) rules.Pose {
	at := v.placementOf(m.Pose, m.Spin)
	v.placements(nil, fl, &v.start, v.dealt(&v.start, m.Hold))
	if fl.reached[at.facing][at.x]>>at.y&1 == 0 {
		at.facing += rules.Facing(rules.Half)
	}
	return v.poseOf(at)
}

// PatternsIn lists the Patterns by which a Situation is judged, each as often as it occurs.
func (b *Bot) PatternsIn(s *Situation) []Pattern {
	v := b.snapshotOf(s)
	return v.patterns(nil, &v.start)
}

func (b *Bot) snapshotOf(s *Situation) snapshot {
	v := snapshot{
		pieceTable: b.tableFor(s.Rules, &s.Well), visible: min(len(s.Queue), fullDepth), queue: make([]field.Deal, fullDepth+queuePadding),
		start: position{stack: stackOf(&s.Well), chain: s.Chain, held: field.Deal{Piece: s.Held}},
	}
	for i, piece := range s.Queue[:v.visible] {
		v.queue[i].Piece = piece
	}
	return v
}
