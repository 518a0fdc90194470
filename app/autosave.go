package app

import (
	"context"
	"sync"
	"time"

	"minofall/engine"
	"minofall/storage"
)

// saveEvery leaves the disk over half of the one second that a crash may lose.
const saveEvery = 400 * time.Millisecond

// autosaver keeps a game saved from a goroutine of its own, because the game's
// clock runs on when the frames are slow.
type autosaver struct {
	store   *storage.Store
	id      storage.GameID
	session *engine.Session
	running sync.WaitGroup

	// mu keeps an older replay from being saved after a newer one.
	mu      sync.Mutex
	savedTo engine.Millis
}

// start saves until the context ends. Wait for running then: a late save would
// take the place of the next game's.
func (a *autosaver) start(ctx context.Context) {
	a.running.Go(func() {
		ticker := time.NewTicker(saveEvery)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
				a.saveIfPlayed()
			}
		}
	})
}

func (a *autosaver) saveIfPlayed() {
	var view engine.View
	a.session.View(&view)
	a.mu.Lock()
	played := view.Time != a.savedTo
	a.mu.Unlock()
	if played {
		a.save()
	}
}

// save queues the game for the disk, and returns what it queued.
func (a *autosaver) save() *engine.Replay {
	a.mu.Lock()
	defer a.mu.Unlock()
	replay := a.session.Replay()
	a.savedTo = replay.Summary().Time
	a.store.Save(a.id, replay)
	return replay
}
