package storage

import (
	"cmp"
	"fmt"
	"io/fs"

	"minofall/storage/internal/safefile"
)

// filing is what the files still lack of a game that has left its slot: it was
// finished, given up or deleted. Once queued, it belongs to the writer's goroutine.
//
// A finished game takes three steps: its last save, its line, and the save's move
// among the replays. Recovery can tell from the files which of them a crash left undone.
type filing struct {
	id GameID
	// line is the log's entry for the game, until it is there.
	line *logEntry
	// game is what is to be kept among the replays, until it is there.
	game savedGame
	// save is the file that the game had in play, until its last write has been tried.
	save *saveFile
	// saved is set once the game's save is its whole replay.
	saved bool
	// dropSave, if set, is removed once the rest is done. dropAll has every file of the game removed.
	dropSave gameFile
	dropAll  bool
	// recovered is set if the files showed the need for it, as they would to the next start.
	recovered bool
}

// atRisk reports whether the next start would miss the game, its replay or its deletion.
func (fi *filing) atRisk() bool {
	if fi.saved {
		return fi.line != nil && fi.game.record.GivenUp // only its line says that it has ended
	}
	return fi.line != nil || fi.game.replay != nil
}

// writeLastSave is the step before the line.
func (fi *filing) writeLastSave(f folder) error {
	if fi.game.replay == nil || fi.saved {
		return nil
	}
	var appendErr error
	if fi.save != nil && fi.save.encoder != nil {
		// A disk too full for a new file often has room for the last few bytes of an old one.
		appendErr = fi.save.update(f, fi.game, true)
		fi.saved = appendErr == nil
	}
	fi.save = nil
	err := f.writeSave(fi.game)
	fi.saved = fi.saved || err == nil
	return cmp.Or(err, appendErr)
}

// settle is the steps after the line. The filing is done when it returns nil.
func (fi *filing) settle(f folder) error {
	switch {
	case fi.game.replay == nil:
	case !safefile.Exists(f.replay(fi.game.record.file())):
		if err := fi.placeReplay(f); err != nil {
			return err
		}
	case f.replayIncludes(fi.game):
	case fi.saved:
		return nil // another game has the replay's name, and the next start keeps both
	default:
		return fmt.Errorf("%s: %w", f.replay(fi.game.record.file()), fs.ErrExist)
	}
	fi.game, fi.saved = savedGame{}, false
	switch {
	case fi.dropAll:
		return f.removeGame(fi.id)
	case fi.dropSave != "":
		return f.removeSave(fi.dropSave)
	}
	return nil
}

func (fi *filing) placeReplay(f folder) error {
	if !fi.saved {
		// The saves cannot be written, which need not cost the game its replay.
		return f.writeReplay(fi.game)
	}
	err := f.disk.Move(f.save(fi.game.record.file()), f.replay(fi.game.record.file()))
	if safefile.IsMissing(err) {
		fi.saved = false // something else has removed the save
	}
	return err
}
