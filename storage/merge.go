package storage

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"minofall/storage/internal/format"
	"minofall/storage/internal/safefile"
)

// rename is a save that has a new ID, because the history holds another game under its own.
type rename struct {
	from gameFile
	to   GameID
}

// renamed returns the game under an ID that depends only on its old one and its
// play, so that Read and every Open arrive at the same.
func (game savedGame) renamed() (savedGame, error) {
	const keptLength, hashBytes = 40, 5
	data, err := game.replay.MarshalBinary()
	if err != nil {
		return savedGame{}, err
	}
	record := *game.record
	hash := sha256.Sum256(append(data, record.ID...))
	record.ID = GameID(fmt.Sprintf("%.*s-%x", keptLength, record.ID, hash[:hashBytes]))
	return savedGame{&record, game.replay}, nil
}

// removeOriginals removes the old file of each renamed save that no longer depends on it.
func (h *history) removeOriginals() (err error) {
	b := h.backlog()
	h.renames = slices.DeleteFunc(h.renames, func(r rename) bool {
		save, playing := b.saves.find(r.to)
		if playing && !save.file.current || slices.ContainsFunc(b.filings, func(fi *filing) bool { return fi.id == r.to }) {
			return false
		}
		removeErr := h.folder.removeSave(r.from)
		err = cmp.Or(err, removeErr)
		return removeErr == nil
	})
	return err
}

// mergedFile is merged.json, which keeps the player from being told twice.
type mergedFile struct {
	format.Header
	// Sharing is the saves that are known to share a slot.
	Sharing []GameID `json:"sharing"`
}

func (f folder) readSharing() ([]GameID, error) {
	data, err := safefile.Read(f.merged())
	if err != nil {
		return nil, err
	}
	file, err := format.Decode[mergedFile](data)
	return file.Sharing, err
}

// writeSharing also follows a new game that has taken the place of one of those saves.
func (h *history) writeSharing(saves saveSlots) error {
	sharing := saves.sharing()
	if containsAll(h.knownSharing, sharing) {
		return nil
	}
	data, err := json.Marshal(mergedFile{format.NewHeader(), sharing})
	if err != nil {
		return err
	}
	if err := h.folder.disk.Replace(h.folder.merged(), append(data, '\n'), time.Now()); err != nil {
		return err
	}
	h.knownSharing = sharing
	return nil
}
