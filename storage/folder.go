package storage

import (
	"path/filepath"

	"minofall/storage/internal/safefile"
)

const replayExtension = ".minofall"

// folder is the app's folder, and the disk through which it is changed. The safe copy
// lies in a subfolder, because Fyne rewrites preferences.json whenever a file next to it changes.
type folder struct {
	dir  string
	disk safefile.Disk
}

func folderAt(dir string) folder { return folder{dir, safefile.NewDisk(safefile.OS{})} }

func (f folder) preferences() string { return filepath.Join(f.dir, "preferences.json") }
func (f folder) data() string        { return filepath.Join(f.dir, "data") }
func (f folder) settings() string    { return filepath.Join(f.data(), "settings.json") }
func (f folder) history() string     { return filepath.Join(f.data(), "history.jsonl") }
func (f folder) index() string       { return filepath.Join(f.data(), "index.json") }
func (f folder) merged() string      { return filepath.Join(f.data(), "merged.json") }
func (f folder) saves() string       { return filepath.Join(f.data(), "saves") }
func (f folder) replays() string     { return filepath.Join(f.data(), "replays") }
func (f folder) reviews() string     { return filepath.Join(f.data(), "reviews") }
func (f folder) players() string     { return filepath.Join(f.data(), "players.json") }

func (f folder) save(file gameFile) string {
	return filepath.Join(f.saves(), string(file)+replayExtension)
}

func (f folder) replay(file gameFile) string {
	return filepath.Join(f.replays(), string(file)+replayExtension)
}

func (f folder) review(id GameID) string {
	return filepath.Join(f.reviews(), string(id)+reviewExtension)
}

func (f folder) practiceFolder() string { return filepath.Join(f.data(), "practice") }

// backups lies outside data, as Preferences do, so that it outlasts the loss of that folder.
func (f folder) backups() string { return filepath.Join(f.dir, "backup") }

func (f folder) practice(player PlayerID) string {
	return filepath.Join(f.practiceFolder(), practiceName(player))
}

func (f folder) practiceBackup(player PlayerID) string {
	return filepath.Join(f.backups(), practiceName(player))
}

func (f folder) newLock() safefile.Lock { return f.disk.NewLock(filepath.Join(f.data(), "lock")) }
