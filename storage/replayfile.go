package storage

import (
	"os"
	"slices"
	"strings"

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

// listGames returns the games that have a file in a folder.
func listGames(dir string) ([]GameID, error) {
	files, err := os.ReadDir(dir)
	var ids []GameID
	for _, file := range files {
		if name, ok := strings.CutSuffix(file.Name(), replayExtension); ok && GameID(name).valid() {
			ids = append(ids, GameID(name))
		}
	}
	return ids, safefile.IgnoreMissing(err)
}

// readGame reads a replay's file, whose date is the game's.
func readGame(path string, id GameID) (game savedGame, err error) {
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
		return nil
	})
	return game, err
}

// readSaves returns the saves, oldest first.
func (f folder) readSaves() (games []savedGame, damaged []damagedFile, err error) {
	ids, err := listGames(f.saves())
	for _, id := range ids {
		switch game, err := readGame(f.save(id), id); {
		case err == nil:
			games = append(games, game)
		case !safefile.IsMissing(err): // another process may have just finished it
			damaged = append(damaged, damagedFile{f.save(id), err})
		}
	}
	slices.SortStableFunc(games, func(a, b savedGame) int { return byDate(a.record, b.record) })
	return games, damaged, err
}

func (f folder) writeSave(game savedGame) error {
	data, err := game.replay.MarshalBinary()
	if err != nil {
		return err
	}
	return f.disk.Replace(f.save(game.record.ID), data, game.record.Date)
}

// moveToReplays turns the save of a game that is in the history into its replay.
func (f folder) moveToReplays(id GameID) error {
	if safefile.Exists(f.replay(id)) {
		return f.removeSave(id)
	}
	return safefile.IgnoreMissing(f.disk.Move(f.save(id), f.replay(id)))
}

func (f folder) removeSave(id GameID) error { return f.disk.Remove(f.save(id)) }

func (f folder) removeReplay(id GameID) error { return f.disk.Remove(f.replay(id)) }
