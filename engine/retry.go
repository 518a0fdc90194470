package engine

import (
	"cmp"
	"context"
	"errors"

	"minofall/engine/internal/coach"
)

// Grade is how a second try at a Mistake compares with the first.
type Grade = coach.Grade

// The grades.
const (
	RetryWorse    = coach.Worse
	RetryNoBetter = coach.NoBetter
	// RetryBetter is better than the first try, but still a mistake.
	RetryBetter = coach.Better
	// RetryBest is as good as the coach's own placement.
	RetryBest = coach.Best
)

// Retry is the coach's view of a second try at a Mistake.
type Retry struct {
	Grade Grade
	// Reason, Count and Loss are what is wrong with the new placement, as in a
	// Mistake. They are zero for RetryBest.
	Reason Reason
	Count  int
	Loss   float64
	// Mended is what the first placement did wrong and the new one does not. It is
	// NoReason unless the new one is better.
	Mended Reason
}

var errNotRetried = errors.New("the piece has not been placed again")

// JudgeRetry judges the placement that this game made in place of a Mistake. The game
// is one that went on from [Replay.PracticeAfter] with the Mistake's Piece. It fails if
// that piece has not locked, or with the context's error.
func (r *Replay) JudgeRetry(ctx context.Context, m Mistake) (Retry, error) {
	seat := r.spec.mainSeat()
	p, ok := r.placement(ctx, seat, m.Piece)
	if !ok || p.before.Grid != m.Before.Stack {
		return Retry{}, cmp.Or(ctx.Err(), errNotRetried)
	}
	judged, err := r.spec.newCoach(seat).JudgeRetry(ctx, p.turn(), m.move, m.line[0])
	if err != nil {
		return Retry{}, err
	}
	retry := Retry{Grade: judged.Grade, Reason: judged.Reason, Count: judged.Count, Loss: m.scale.Measure(judged.Loss), Mended: judged.Mended}
	if judged.Repeats {
		retry.Reason, retry.Count, retry.Loss = m.Reason, m.Count, m.Loss
	}
	return retry, nil
}
