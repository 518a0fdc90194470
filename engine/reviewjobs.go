package engine

import (
	"context"
	"runtime"
	"sync"

	"minofall/engine/internal/coach"
)

// maxReviewers bounds a review's memory on a machine with many cores.
const maxReviewers = 8

// reviewJob is one placement on its way through a review.
type reviewJob struct {
	placement
	coach.Judgement
	err    error
	judged chan struct{}
}

// judgePieces judges a seat's placements, several at once, and reports each in order.
func (r *Replay) judgePieces(ctx context.Context, seat Seat, progress func(Verdict)) ([]coach.Judgement, error) {
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	var judgements []coach.Judgement
	for job := range r.startReviewJobs(ctx, seat, &workers) {
		if <-job.judged; job.err != nil || ctx.Err() != nil {
			break
		}
		if progress != nil {
			progress(Verdict{Piece: len(judgements), Quality: job.Quality})
		}
		judgements = append(judgements, job.Judgement)
	}
	return unlessCancelled(ctx, judgements)
}

// startReviewJobs starts to judge a seat's placements, and lists them in order.
func (r *Replay) startReviewJobs(ctx context.Context, seat Seat, workers *sync.WaitGroup) <-chan *reviewJob {
	reviewers := min(runtime.GOMAXPROCS(0), maxReviewers)
	inOrder, unjudged := make(chan *reviewJob, 4*reviewers), make(chan *reviewJob)
	for range reviewers {
		workers.Go(func() {
			judge := r.spec.newCoach(seat)
			for job := range unjudged {
				job.Judgement, job.err = judge.Judge(ctx, job.turn())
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
