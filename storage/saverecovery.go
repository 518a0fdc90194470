package storage

import (
	"reflect"

	"minofall/storage/internal/safefile"
)

// saveRecovery works out what each save is. It runs before the history is shared, and takes no lock.
type saveRecovery struct {
	history *history
	scan    *folderScan
	// log is the whole log, or else is known to lack the saves.
	log *gameLog
}

func (r saveRecovery) recover(game savedGame) error {
	id := game.record.ID
	if !r.log.has(id) && !r.scan.hasReplay[id] {
		r.keep(game, &saveFile{stored: game, current: true})
		return nil
	}
	// Read may be looking at a running Store, which has finished the game since the scan.
	game, err := readGame(r.history.folder.save(game.record.file()), game.record.file())
	if err != nil {
		return safefile.IgnoreMissing(err)
	}
	if r.finishFiling(game) {
		return nil
	}
	return r.rename(game)
}

// keep is for a game that the history lacks. It gives up no other.
func (r saveRecovery) keep(game savedGame, file *saveFile) {
	h := r.history
	if !game.record.Over {
		h.slots = append(h.slots, autosave{game, file})
		return
	}
	fi := h.archiveLocked(game)
	fi.recovered = true
	h.queueLocked(fi)
}

// finishFiling queues the steps that a crash left undone for a game whose ID is in
// the history. It reports false if the save has play that the history lacks.
func (r saveRecovery) finishFiling(game savedGame) bool {
	f, id := r.history.folder, game.record.ID
	line, fi := r.log.lines[id], &filing{id: id, dropSave: game.record.file(), recovered: true}
	switch {
	case r.log.deleted[id]:
		if line != nil && game.record.Time > line.Time {
			return false // it was played on after all that the player deleted
		}
	case safefile.Exists(f.replay(game.record.file())):
		if !f.replayIncludes(game) {
			return false
		}
	case line != nil && reflect.DeepEqual(line.Summary, game.record.Summary):
		fi.game = savedGame{line, game.replay}
	default:
		return false
	}
	r.history.queueLocked(fi)
	return true
}

// rename keeps a save under a new ID, unless an earlier start has done so.
func (r saveRecovery) rename(game savedGame) (err error) {
	h, from := r.history, game.record.file()
	for settled := false; !settled; {
		if game, err = game.renamed(); err != nil {
			return err
		}
		id := game.record.ID
		switch _, isSave := r.scan.hasReplay[id]; {
		case isSave:
			settled = true
		case r.log.has(id) || safefile.Exists(h.folder.replay(game.record.file())):
			settled = r.finishFiling(game)
		default:
			r.keep(game, &saveFile{stored: game})
			h.merged, settled = true, true
		}
	}
	h.renames = append(h.renames, rename{from, game.record.ID})
	return nil
}
