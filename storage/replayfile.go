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

func (f folder) writeSave(game savedGame) error { return f.writeGame(f.save(game.record.ID), game) }

func (f folder) writeReplay(game savedGame) error { return f.writeGame(f.replay(game.record.ID), game) }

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
	kept, err := readGame(f.replay(game.record.ID), game.record.ID)
	return err == nil && kept.replay.Includes(game.replay)
}

func (f folder) removeSave(id GameID) error { return f.disk.Remove(f.save(id)) }

func (f folder) removeReplay(id GameID) error { return f.disk.Remove(f.replay(id)) }
