// Package coaching runs the engine's coach in the background, for every screen that
// shows its work, and puts its judgements into words.
package coaching

import (
	"context"
	"sync"

	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
)

// Coach reviews one game at a time. It and its Reviews belong to the UI thread.
type Coach struct {
	host  *shell.Host
	job   *shell.Job
	store *storage.Store
	// working is the review in hand, or nil.
	working *Review
}

// New returns a Coach that works for as long as the host's screen is open.
func New(host *shell.Host, store *storage.Store) *Coach {
	return &Coach{host: host, job: host.NewJob(), store: store}
}

// ReviewOf returns a game's review, not yet started. Its result is stored with the
// record, which is zero for a replay that is not from the history. A duel's is not stored.
func (c *Coach) ReviewOf(game *engine.Replay, record storage.Record) *Review {
	if record.IsDuel() { // the record is one player's, who need not have had a seat
		record = storage.Record{}
	}
	return &Review{coach: c, game: game, record: record, judged: new(qualities)}
}

// ForSeat returns the review of one seat of the same duel.
func (r *Review) ForSeat(seat engine.Seat) *Review {
	if seat == r.game.Seat() {
		return r
	}
	if r.across == nil {
		r.across = r.coach.ReviewOf(r.game.ForSeat(seat), r.record)
		r.across.across = r
	}
	return r.across
}

// Stop gives up the review in hand, and leaves the processor to a game.
func (c *Coach) Stop() {
	c.job.Cancel()
	c.working = nil
}

// Review is the coach's work on one game, which a result, its replay and the Review screen share.
type Review struct {
	coach  *Coach
	game   *engine.Replay
	record storage.Record

	judged   *qualities
	findings *Findings
	// across is the review of a duel's other seat, once that has been asked for.
	across *Review
}

// Game returns the game under review.
func (r *Review) Game() *engine.Replay { return r.game }

// Findings returns nil until the review has finished.
func (r *Review) Findings() *Findings { return r.findings }

// Qualities rates the position after each piece that has been judged so far, from 0 to 100.
func (r *Review) Qualities() []float64 { return r.judged.soFar() }

// Start takes the coach from any other game. It reports false if the review was already under way, or finished.
func (r *Review) Start() bool {
	if r.findings != nil || r.coach.working == r {
		return false
	}
	judged := new(qualities) // a run that was stopped may still add to the old ones
	r.coach.working, r.judged = r, judged
	r.coach.job.Start(func(ctx context.Context) func() {
		found, err := examine(ctx, r.game, judged.add)
		if err != nil {
			return func() {
				r.coach.working = nil
				r.coach.host.Dialogs.Fail("Could not review the game", err)
			}
		}
		if r.record.ID != "" {
			r.coach.store.Reviews.Set(r.record.ID, found.toKeep())
		}
		return func() {
			r.coach.working, r.findings = nil, found
			r.addWorstMistake()
		}
	})
	return true
}

// Stop gives up this review, if it is under way.
func (r *Review) Stop() {
	if r.coach.working == r {
		r.coach.Stop()
	}
}

// qualities grows on the coach's goroutine while the UI thread reads it.
type qualities struct {
	mu     sync.Mutex
	values []float64
}

func (q *qualities) add(v engine.Verdict) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.values = append(q.values, float64(v.Quality))
}

func (q *qualities) soFar() []float64 {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.values
}
