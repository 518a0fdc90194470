package play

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
	store   Store
	id      storage.GameID
	session *engine.Session
	running sync.WaitGroup
	cancel  context.CancelFunc

	// mu keeps an older replay from being saved after a newer one.
	mu      sync.Mutex
	savedTo engine.Millis
}

func (a *autosaver) start() {
	var ctx context.Context
	ctx, a.cancel = context.WithCancel(context.Background())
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

// stop waits for the goroutine, as a late save would take the place of the next game's.
func (a *autosaver) stop() {
	if a.cancel != nil {
		a.cancel()
	}
	a.running.Wait()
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
