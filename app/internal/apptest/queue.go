package apptest

import (
	"sync"
	"testing/synctest"
)

// Queue stands in for fyne.Do, which Fyne's test driver would run at once on the
// caller's goroutine. Jobs run on goroutines as they do for a player, and their
// results wait here for the test's next frame, or for as long as it holds them.
type Queue struct {
	mu      sync.Mutex
	waiting []func()
	held    bool
}

// Post is for shell.Config.
func (q *Queue) Post(f func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, f)
}

// Hold keeps results from being delivered with the frames, or lets them be again.
func (q *Queue) Hold(held bool) { q.held = held }

// Take waits until every job is done or blocked, and returns the results in the
// order that they came. Calling one delivers it.
func (q *Queue) Take() (results []func()) {
	synctest.Wait()
	q.mu.Lock()
	defer q.mu.Unlock()
	results, q.waiting = q.waiting, nil
	return results
}

func (q *Queue) deliver() {
	synctest.Wait()
	for !q.held {
		results := q.Take()
		if len(results) == 0 {
			return
		}
		for _, deliver := range results {
			deliver()
		}
	}
}
