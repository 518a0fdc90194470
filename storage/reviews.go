package storage

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"minofall/engine"
)

// Review is what is kept of the coach's report on a game. It is no part of the
// game's Record, as another version of the coach may judge the same game otherwise.
type Review struct {
	// CoachVersion is the engine.CoachVersion that made it.
	CoachVersion int
	Accuracy     int
	// Reasons has one for each of the report's mistakes, in their order.
	Reasons []engine.Reason
}

// Reviews is the part of a Store that keeps a Review beside each game that has had one.
// Its methods are safe for concurrent use.
type Reviews struct {
	folder  folder
	history *history
	wake    func()
	// stored reads the files once. They are as the last run left them, or else also in changed.
	stored func() map[GameID]Review

	// mu is taken before the history's, and is never held while the disk is used.
	mu sync.Mutex
	// changed holds the reviews of this run, and nil for the games deleted in it.
	changed map[GameID]*Review
	// unwritten is those of them that the files still lack.
	unwritten map[GameID]*Review
}

func newReviews(f folder, h *history, wake func()) *Reviews {
	return &Reviews{
		folder: f, history: h, wake: wake, stored: sync.OnceValue(f.readReviews),
		changed: map[GameID]*Review{}, unwritten: map[GameID]*Review{},
	}
}

// Set keeps the review of a game in the history, in place of any earlier one. It
// does nothing for a game that has been deleted.
func (r *Reviews) Set(id GameID, review Review) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !id.valid() || r.history.isDeleted(id) {
		return
	}
	review.Reasons = slices.Clone(review.Reasons)
	r.changed[id], r.unwritten[id] = &review, &review
	r.wake()
}

// All returns the review of each game that has one. The first call waits for the disk.
func (r *Reviews) All() map[GameID]Review {
	all := maps.Clone(r.stored())
	r.mu.Lock()
	defer r.mu.Unlock()
	for id, review := range r.changed {
		if delete(all, id); review != nil {
			all[id] = *review
		}
	}
	for id, review := range all {
		review.Reasons = slices.Clone(review.Reasons)
		all[id] = review
	}
	return all
}

// forget is for a game that has been deleted. The file goes with the game's others.
func (r *Reviews) forget(id GameID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.changed[id] = nil
	delete(r.unwritten, id)
}

// write tries each review that is due, whichever others fail. It is for the writer's goroutine.
func (r *Reviews) write() (firstErr error) {
	r.mu.Lock()
	due := maps.Clone(r.unwritten)
	r.mu.Unlock()
	for id, review := range due {
		err := r.folder.writeReview(id, *review)
		r.mu.Lock()
		if err == nil && r.unwritten[id] == review {
			delete(r.unwritten, id)
		}
		r.mu.Unlock()
		firstErr = cmp.Or(firstErr, err)
	}
	return firstErr
}
