package engine

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"minofall/engine/internal/coach"
)

const (
	mostMistakes = 5
	// mostReviewers bounds a review's memory on a machine with many cores.
	mostReviewers = 8
)

// Verdict is the coach's view of one placed piece.
type Verdict struct {
	// Piece is the number of pieces that had locked before this one.
	Piece int
	// Quality rates the position after the placement, from 0 to 100.
	Quality int
	// loss is how much worse the placement was than the bot's; 0 if it was as
	// good. A covered hole costs a few hundred, and a lost game 10,000.
	loss int
}

// Mistake is a placement that cost much, beside a better one.
type Mistake struct {
	Verdict
	Reason Reason
	Count  int
	// Before is the board as the piece appeared.
	Before         Board
	Played, Better Figure
	// BetterUsesHold is set if Better is the piece that the hold gives.
	BetterUsesHold bool
}

// Report is the coach's review of a game.
type Report struct {
	verdicts []Verdict
	// Accuracy is a percentage; 100 for a game without a piece.
	Accuracy int
	// Mistakes holds the five costliest at most, the worst first.
	Mistakes []Mistake
}

// hearing is one placing on its way through a review.
type hearing struct {
	placing
	coach.Judgement
	err    error
	judged chan struct{}
}

// Review judges each placement of a game by its mode's aim, on every core. It
// calls progress, unless that is nil, with each Verdict in order, on the
// caller's goroutine. Its only error is the context's.
func (r *Replay) Review(ctx context.Context, progress func(Verdict)) (Report, error) {
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	var report Report
	for h := range r.hear(ctx, &workers) {
		if <-h.judged; h.err != nil || ctx.Err() != nil {
			break
		}
		verdict := report.add(h)
		if progress != nil {
			progress(verdict)
		}
	}
	if err := ctx.Err(); err != nil {
		return Report{}, err
	}
	report.Accuracy = meanAccuracy(report.verdicts)
	return report, nil
}

// hear starts to judge the game's placings, several at once, and lists them in order.
func (r *Replay) hear(ctx context.Context, workers *sync.WaitGroup) <-chan *hearing {
	reviewers := min(runtime.GOMAXPROCS(0), mostReviewers)
	inOrder, unjudged := make(chan *hearing, 4*reviewers), make(chan *hearing)
	for range reviewers {
		workers.Go(func() {
			judge := coach.New(r.plan.aim())
			for h := range unjudged {
				h.Judgement, h.err = judge.Judge(ctx, &h.before, h.move())
				close(h.judged)
			}
		})
	}
	workers.Go(func() {
		defer close(inOrder)
		defer close(unjudged)
		for p := range r.placings() {
			h := &hearing{placing: *p, judged: make(chan struct{})}
			select {
			case inOrder <- h:
				unjudged <- h
			case <-ctx.Done():
				return
			}
		}
	})
	return inOrder
}

func (r *Report) add(h *hearing) Verdict {
	verdict := Verdict{Piece: h.before.Tally.Pieces, Quality: h.Quality, loss: h.Loss}
	r.verdicts = append(r.verdicts, verdict)
	if h.Reason == NoReason {
		return verdict
	}
	m := Mistake{
		Verdict: verdict, Reason: h.Reason, Count: h.Count,
		Played: figureAt(h.before.Rules, h.lock.Pose, h.lock.Tint),
		Better: figureOfMove(h.before, h.Better), BetterUsesHold: h.Better.Hold,
	}
	fillBoard(&m.Before, &h.before)
	r.Mistakes = append(r.Mistakes, m)
	slices.SortStableFunc(r.Mistakes, func(a, b Mistake) int { return b.loss - a.loss })
	r.Mistakes = r.Mistakes[:min(len(r.Mistakes), mostMistakes)]
	return verdict
}

func meanAccuracy(verdicts []Verdict) int {
	if len(verdicts) == 0 {
		return coach.Accuracy(0)
	}
	total := 0
	for _, v := range verdicts {
		total += coach.Accuracy(v.loss)
	}
	return total / len(verdicts)
}
