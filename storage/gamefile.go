package storage

import (
	"os"
	"strings"

	"minofall/storage/internal/safefile"
)

// gameFile is the name of a game's save or replay, without its extension: the game's ID
// and, for any but the first player, a dot and the player's. So a game and its owner
// reach the disk in one step, and the file holds nothing about the player.
type gameFile string

func fileOf(id GameID, player PlayerID) gameFile {
	if player == firstPlayer {
		return gameFile(id)
	}
	return gameFile(string(id) + "." + string(player))
}

func (r *Record) file() gameFile { return fileOf(r.ID, r.PlayerID) }

func (f gameFile) ids() (GameID, PlayerID) {
	game, player, _ := strings.Cut(string(f), ".")
	return GameID(game), PlayerID(player)
}

func (f gameFile) game() GameID {
	id, _ := f.ids()
	return id
}

func (f gameFile) valid() bool {
	id, player := f.ids()
	return id.valid() && player.valid() && f == fileOf(id, player)
}

// listGames returns the games' files in a folder.
func listGames(dir string) ([]gameFile, error) {
	entries, err := os.ReadDir(dir)
	var files []gameFile
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), replayExtension); ok && gameFile(name).valid() {
			files = append(files, gameFile(name))
		}
	}
	return files, safefile.IgnoreMissing(err)
}

// findReplay is for a game whose player is not known. If it has no replay, any name will do.
func (f folder) findReplay(id GameID) (gameFile, error) {
	if file := fileOf(id, firstPlayer); safefile.Exists(f.replay(file)) {
		return file, nil
	}
	files, err := listGames(f.replays())
	for _, file := range files {
		if file.game() == id {
			return file, nil
		}
	}
	return fileOf(id, firstPlayer), err
}
