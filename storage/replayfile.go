package storage

import (
	"cmp"
	"errors"
	"os"
	"slices"

	"minofall/engine"
	"minofall/storage/internal/safefile"
)

// savedGame is a game with its replay.
type savedGame struct {
	record *Record
	replay *engine.Replay
}

// damagedFile is a file that could not be read, and why.
type damagedFile struct {
	path  string
	cause error
}

// readGame reads a replay's file, whose date is the game's.
func readGame(path string, name gameFile) (game savedGame, err error) {
	id, player := name.ids()
	err = safefile.ReadWith(path, func(file *os.File) error {
		info, err := file.Stat()
		if err != nil {
			return err
		}
		replay, err := engine.ReadReplay(file)
		if err != nil {
			return err
		}
		game = savedGame{newRecord(id, replay, info.ModTime()), replay}
		game.record.PlayerID = player
		return nil
	})
	return game, err
}

// readSaves returns the saves, oldest first.
func (f folder) readSaves() (games []savedGame, damaged []damagedFile, err error) {
	files, err := listGames(f.saves())
	for _, file := range files {
		game, err := readGame(f.save(file), file)
		if err == nil && slices.ContainsFunc(games, func(other savedGame) bool { return other.record.ID == file.game() }) {
			err = errors.New("another player's save has the same ID")
		}
		switch {
		case err == nil:
			games = append(games, game)
		case !safefile.IsMissing(err): // another process may have just finished it
			damaged = append(damaged, damagedFile{f.save(file), err})
		}
	}
	slices.SortStableFunc(games, func(a, b savedGame) int { return byDate(a.record, b.record) })
	return games, damaged, err
}

func (f folder) writeSave(game savedGame) error { return f.writeGame(f.save(game.record.file()), game) }

func (f folder) writeReplay(game savedGame) error {
	return f.writeGame(f.replay(game.record.file()), game)
}

// writeGame writes the compact form, which cannot be appended to.
func (f folder) writeGame(path string, game savedGame) error {
	data, err := game.replay.MarshalBinary()
	if err != nil {
		return err
	}
	return f.disk.Replace(path, data, game.record.Date)
}

// replayIncludes reports whether the replay of the game's ID can be read, and has all of the game's play.
func (f folder) replayIncludes(game savedGame) bool {
	kept, err := readGame(f.replay(game.record.file()), game.record.file())
	return err == nil && kept.replay.Includes(game.replay)
}

func (f folder) removeSave(file gameFile) error { return f.disk.Remove(f.save(file)) }

// removeGame removes a game's review, save and replay, whichever player's they are.
func (f folder) removeGame(id GameID) error {
	reviewErr := f.disk.Remove(f.review(id))
	replay, err := f.findReplay(id)
	errs := []error{reviewErr, cmp.Or(err, f.disk.Remove(f.replay(replay)))}
	saves, err := listGames(f.saves())
	for _, save := range saves {
		if save.game() == id {
			errs = append(errs, f.removeSave(save))
		}
	}
	return cmp.Or(append(errs, err)...)
}
