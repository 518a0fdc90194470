package storage

import (
	"cmp"
	"slices"
)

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
// It reads the whole log only if the index cannot be trusted, or cannot vouch for each save.
func recoverHistory(f folder, scan *folderScan) (h *history, status logStatus) {
	h = newHistory(f)
	log := newGameLog()
	if ix, behind, ok := f.catchUp(scan); ok {
		h.games.index, h.games.indexDirty, h.indexedSaves = ix, behind, scan.index.Saves
	} else {
		log, status = h.rebuild(scan.backups())
	}
	for _, game := range scan.saves {
		status.err = cmp.Or(status.err, saveRecovery{h, scan, log}.recover(game))
	}
	h.games.sortByDate()
	if sharing := h.slots.sharing(); len(sharing) > 0 {
		var err error
		h.knownSharing, err = f.readSharing() // without it, the player is told again
		h.merged = h.merged || err != nil || !containsAll(h.knownSharing, sharing)
	}
	return h, status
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
		// Damage leaves a trace, and takes the latest games, of which there are backups.
		isBackedUp := func(line logEntry) bool { return slices.ContainsFunc(backups, hasID(line.Game.ID)) }
		if log.damaged || len(backups) == 0 || slices.ContainsFunc(lost, isBackedUp) {
			h.found.restored += len(lost)
		} else {
			h.found.merged = true
		}
		h.games.addToJournal(lost...)
		for _, line := range lost {
			h.queueLocked(&filing{id: line.Game.ID, line: &line, recovered: true})
		}
	}
	return log, logStatus{newer: log.newer, err: cmp.Or(logErr, orphansErr)}
}

// foundGames is the games that the log lacked, and has been given.
type foundGames struct {
	// restored counts those that it had lost, and merged is set if any came from another folder.
	restored int
	merged   bool
}

// takeFound returns those found since the last call.
func (h *history) takeFound() (found foundGames) {
	h.locked(func() { found, h.found = h.found, foundGames{} })
	return found
}
