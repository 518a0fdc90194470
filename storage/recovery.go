package storage

import "cmp"

// logStatus is what went wrong with reading the log.
type logStatus struct {
	// newer is set if a later release wrote any of it.
	newer error
	err   error
}

// recoverHistory works out the games from a folder, in whatever state a crash
// or damage has left it. It changes no file: what remains to be done is queued
// in the history, where Open's writer finds it and Read leaves it.
//
// It reads the whole log only if the index cannot be trusted.
func recoverHistory(f folder, scan *folderScan) (*history, logStatus) {
	h := newHistory(f)
	if scan.indexErr == nil {
		if ix, behind, ok := f.catchUp(scan.index); ok {
			h.games.index, h.games.indexDirty = ix, behind
			h.recoverSaves(scan, nil) // catchUp refuses a log that has a deletion since the index
			return h, logStatus{}
		}
	}
	log, status := h.rebuild(scan.backups())
	h.recoverSaves(scan, log.deleted)
	return h, status
}

// recoverSaves puts each save in its slot, or queues the steps of archiveLocked
// or delete that it shows to be undone. Of two in a slot, the older is given up.
func (h *history) recoverSaves(scan *folderScan, deleted map[GameID]bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, game := range scan.saves {
		switch id := game.record.ID; {
		case deleted[id]:
			h.ended[id] = nil
			h.queueLocked(func() error { return h.folder.removeSave(id) })
		case scan.hasReplay[id] || h.games.find(id) != nil:
			h.moveToReplaysLocked(game)
		case game.record.Over:
			h.finishLocked(game)
		default:
			h.putInSlotLocked(&autosave{savedGame: game, written: true})
		}
	}
}

// load brings every game into memory, unless they are there already.
func (h *history) load() (status logStatus) {
	h.loading.Lock()
	defer h.loading.Unlock()
	var loaded bool
	h.locked(func() { loaded = h.games.loaded })
	if !loaded {
		_, status = h.rebuild(h.index().Games)
	}
	return status
}

// rebuild reads the whole log, and puts back the games that it has lost. The
// writer carries on meanwhile: whatever it appends is in the journal too.
func (h *history) rebuild(backups []*Record) (*gameLog, logStatus) {
	log, logErr := h.folder.readLog(0)
	orphans, orphansErr := h.folder.orphanedGames(log, backups)

	h.mu.Lock()
	defer h.mu.Unlock()
	switch lost := h.games.fill(log, orphans); {
	case logErr != nil:
		h.games.incomplete = true // the orphans may well be in the part that could not be read
	case len(lost) > 0:
		h.restored += len(lost)
		h.games.addToJournal(lost...)
		h.queueLocked(func() error { return h.folder.appendToLog(lost...) })
	}
	return log, logStatus{newer: log.newer, err: cmp.Or(logErr, orphansErr)}
}

// takeRestored returns how many lost games have been put back since the last call.
func (h *history) takeRestored() (count int) {
	h.locked(func() { count, h.restored = h.restored, 0 })
	return count
}
