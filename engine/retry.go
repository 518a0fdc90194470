package engine

import (
	"cmp"
	"context"
	"errors"

	"minofall/engine/internal/coach"
)

// RetryGrade is how a second try at a Mistake compares with the first.
type RetryGrade = coach.Grade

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
	Grade RetryGrade
	// Reason, Count and Loss are what is wrong with the new placement, as in a
	// Mistake. They are zero for RetryBest, and there may be no Reason to give.
	Reason Reason
	Count  int
	Loss   float64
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
	// The rival may have sent garbage later in the first try than this one took.
	p.before.Receive(max(m.waiting-p.before.Waiting(), 0))
	first := coach.FirstTry{Played: m.move, Advised: m.line[0], Fault: coach.Fault{Reason: m.Reason, Count: m.Count}}
	judged, err := r.spec.newCoach(seat).JudgeRetry(ctx, p.turn(), first)
	if err != nil {
		return Retry{}, err
	}
	return Retry{Grade: judged.Grade, Reason: judged.Reason, Count: judged.Count, Loss: coach.TwoDigits(judged.Share * m.Loss)}, nil
}
