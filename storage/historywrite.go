package storage

import "cmp"

// writeGames runs the queued steps and writes the saves that have changed. It,
// and the rest of this file, is for the writer's goroutine.
func (h *history) writeGames() error { return cmp.Or(h.runSteps(), h.writeSaves()) }

func (h *history) runSteps() error {
	for {
		var step diskStep
		h.locked(func() {
			if len(h.steps) > 0 {
				step = h.steps[0]
			}
		})
		if step == nil {
			return nil
		}
		if err := step(); err != nil {
			return err
		}
		h.locked(func() { h.steps[0], h.steps = nil, h.steps[1:] })
	}
}

func (h *history) writeSaves() (err error) {
	var due []*autosave
	h.locked(func() { due = h.slots.unwritten() })
	for _, save := range due {
		saveErr := h.folder.writeSave(save.savedGame)
		h.locked(func() { save.written = saveErr == nil })
		err = cmp.Or(err, saveErr)
	}
	return err
}

// writeIndex waits for a moment at which the index is that of the log's file.
func (h *history) writeIndex() error {
	h.mu.Lock()
	ix, due := h.games.index, h.games.indexDirty && !h.games.incomplete && len(h.steps) == 0
	if due {
		h.games.indexDirty = false
	}
	h.mu.Unlock()
	if !due {
		return nil
	}
	err := h.folder.writeIndex(ix)
	if err != nil {
		h.locked(func() { h.games.indexDirty = true })
	}
	return err
}

// writtenIndex returns the index, and false if the log has yet to get some of it.
func (h *history) writtenIndex() (ix index, ok bool) {
	h.locked(func() { ix, ok = h.games.index, len(h.steps) == 0 })
	return ix, ok
}

// takeChanged reports whether a game has been added or deleted since the last call.
func (h *history) takeChanged() (changed bool) {
	h.locked(func() { changed, h.games.changed = h.games.changed, false })
	return changed
}
