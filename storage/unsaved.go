package storage

import (
	"sync"
	"sync/atomic"
)

// unsavedGames is the games that would be lost if the program ended now. It has
// a lock of its own, and can be counted without it.
type unsavedGames struct {
	mu    sync.Mutex
	ids   map[GameID]bool
	count atomic.Int64
}

func (u *unsavedGames) mark(id GameID, unsaved bool) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if unsaved {
		u.ids[id] = true
	} else {
		delete(u.ids, id)
	}
	u.count.Store(int64(len(u.ids)))
}

// keepInMemory says that there will be no more writes, so that each change is unsaved as it is made.
func (h *history) keepInMemory() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.memoryOnly = true
	h.markUnsaved(backlog{h.filings, h.slots})
}

// markUnsaved is for a backlog that has had its turn.
func (h *history) markUnsaved(b backlog) {
	for _, save := range b.saves {
		h.unsaved.mark(save.record.ID, save.file.lacksPlay(save.savedGame))
	}
	for _, fi := range b.filings {
		if !fi.recovered {
			h.unsaved.mark(fi.id, fi.atRisk())
		}
	}
}
