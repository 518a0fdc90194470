package engine

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/coach"
)

const (
	maxMistakes = 5
	// maxReviewers bounds a review's memory on a machine with many cores.
	maxReviewers = 8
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
	// Loss is about how much it cost, in the Report's Unit.
	Loss float64
	// line is an array so that Mistakes can be compared. It ends at the first move without a piece.
	line [maxLine]bot.Move
}

// Report is the coach's review of a game.
type Report struct {
	verdicts []Verdict
	// Accuracy is a percentage; 100 for a game without a piece.
	Accuracy int
	// Mistakes holds the five costliest at most, the worst first. In a game that
	// was lost, the worst is the one with which it began to be lost.
	Mistakes []Mistake
	Unit     Unit
	// BestMoment is the clear that earned most. Its Number is 0 if none was worth naming.
	BestMoment Lock
	Opener     Opener
}

// reviewJob is one placement on its way through a review.
type reviewJob struct {
	placement
	coach.Judgement
	err    error
	judged chan struct{}
}

// Review judges each placement of a game by its mode's aim, on every core. It
// calls progress, unless that is nil, with each Verdict in order, on the
// caller's goroutine. Its only error is the context's.
func (r *Replay) Review(ctx context.Context, progress func(Verdict)) (Report, error) {
	return r.review(ctx, r.spec.mainSeat(), progress)
}

func (r *Replay) review(ctx context.Context, seat Seat, progress func(Verdict)) (Report, error) {
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	var report Report
	for job := range r.startReviewJobs(ctx, seat, &workers) {
		if <-job.judged; job.err != nil || ctx.Err() != nil {
			break
		}
		verdict := report.add(job)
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

// startReviewJobs starts to judge a seat's placements, several at once, and lists them in order.
func (r *Replay) startReviewJobs(ctx context.Context, seat Seat, workers *sync.WaitGroup) <-chan *reviewJob {
	reviewers := min(runtime.GOMAXPROCS(0), maxReviewers)
	inOrder, unjudged := make(chan *reviewJob, 4*reviewers), make(chan *reviewJob)
	for range reviewers {
		workers.Go(func() {
			judge := coach.New(r.spec.aim())
			for job := range unjudged {
				job.Judgement, job.err = judge.Judge(ctx, &job.before, job.move())
				close(job.judged)
			}
		})
	}
	workers.Go(func() {
		defer close(inOrder)
		defer close(unjudged)
		for p := range r.placements(ctx, seat, 0) {
			job := &reviewJob{placement: *p, judged: make(chan struct{})}
			select {
			case inOrder <- job:
				unjudged <- job
			case <-ctx.Done():
				return
			}
		}
	})
	return inOrder
}

func (r *Report) add(job *reviewJob) Verdict {
	verdict := Verdict{Piece: job.before.Stats.Pieces, Quality: job.Quality, loss: job.Loss}
	r.verdicts, r.Unit = append(r.verdicts, verdict), Points
	if job.lock.Points > r.BestMoment.Points {
		r.BestMoment = lockOf(job.before.Rules, &job.lock)
	}
	if job.Reason == NoReason {
		return verdict
	}
	m := Mistake{
		Verdict: verdict, Reason: job.Reason, Count: job.Count,
		Played: figureAt(job.before.Rules, job.lock.Pose, job.lock.Tint),
		Better: figureOfMove(job.before, job.Better), BetterUsesHold: job.Better.Hold,
	}
	m.Loss = float64(2*job.Loss)
	copy(m.line[:], job.Line)
	fillBoard(&m.Before, &job.before)
	r.Mistakes = append(r.Mistakes, m)
	slices.SortStableFunc(r.Mistakes, func(a, b Mistake) int { return b.loss - a.loss })
	r.Mistakes = r.Mistakes[:min(len(r.Mistakes), maxMistakes)]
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
