package storage

import (
	"cmp"
	"slices"

	"minofall/storage/internal/safefile"
)

// backlog is the games that the writer has to look at, as they were at one moment.
type backlog struct {
	filings []*filing
	saves   saveSlots
}

func (h *history) backlog() (b backlog) {
	h.locked(func() { b = backlog{slices.Clone(h.filings), slices.Clone(h.slots)} })
	return b
}

// writeGames tries every step that is due, whichever others fail. It, and the
// rest of this file, is for the writer's goroutine.
//
// Filings come before saves, so that a crash does not leave a new game in a slot with the one that it gave up.
func (h *history) writeGames(b backlog, flushing bool) error {
	var errs []error
	for _, fi := range b.filings {
		if fi.game.replay != nil && fi.line != nil && safefile.Exists(h.folder.replay(fi.game.record.file())) {
			// It was finished long ago, and the index now counts it twice.
			h.locked(h.games.doubtIndex)
		}
		errs = append(errs, fi.writeLastSave(h.folder))
	}
	errs = append(errs, h.writeLines(b.filings))
	for _, fi := range b.filings {
		errs = append(errs, h.settle(fi))
	}
	errs = append(errs, h.writeSharing(b.saves))
	for _, save := range b.saves {
		errs = append(errs, save.file.update(h.folder, save.savedGame, flushing))
	}
	h.markUnsaved(b)
	return cmp.Or(append(errs, h.removeOriginals(), h.loadIfInDoubt())...)
}

// writeLines appends all the lines that are due in one write.
func (h *history) writeLines(filings []*filing) error {
	var lines []logEntry
	for _, fi := range filings {
		if fi.line != nil {
			lines = append(lines, *fi.line)
		}
	}
	if len(lines) == 0 {
		return nil
	}
	if err := h.folder.appendToLog(lines...); err != nil {
		return err
	}
	for _, fi := range filings {
		fi.line = nil
	}
	return nil
}

func (h *history) settle(fi *filing) error {
	if fi.line != nil {
		return nil // until the line is there, the files are all that a start has to go by
	}
	if err := fi.settle(h.folder); err != nil {
		return err
	}
	h.locked(func() {
		h.filings = slices.DeleteFunc(h.filings, func(other *filing) bool { return other == fi })
		delete(h.unmoved, fi.id)
	})
	return nil
}

func (h *history) loadIfInDoubt() error {
	var inDoubt bool
	h.locked(func() { inDoubt = h.games.inDoubt })
	if !inDoubt {
		return nil
	}
	return h.load().err
}

// loggedLocked reports whether the log's file has every line that is in memory.
func (h *history) loggedLocked() bool {
	return !slices.ContainsFunc(h.filings, func(fi *filing) bool { return fi.line != nil })
}

// writeIndex waits for a moment at which the index is that of the log's file. A
// new save is not worth a write of its own until the game closes.
func (h *history) writeIndex(flushing bool) error {
	h.mu.Lock()
	ix, saves := h.games.index, h.slots.ids()
	behind := h.games.indexDirty || flushing && !containsAll(h.indexedSaves, saves)
	due := behind && !h.games.incomplete && !h.games.inDoubt && h.loggedLocked()
	if due {
		h.games.indexDirty = false
	}
	h.mu.Unlock()
	if !due {
		return nil
	}
	if err := h.folder.writeIndex(ix, saves); err != nil {
		h.locked(func() { h.games.indexDirty = true })
		return err
	}
	h.indexedSaves = saves
	return nil
}

// writtenIndex returns the index, and false if the log has yet to get some of it.
func (h *history) writtenIndex() (ix index, ok bool) {
	h.locked(func() { ix, ok = h.games.index, !h.games.inDoubt && h.loggedLocked() })
	return ix, ok
}

// takeChanged reports whether a game has been added or deleted since the last call.
func (h *history) takeChanged() (changed bool) {
	h.locked(func() { changed, h.games.changed = h.games.changed, false })
	return changed
}
