package storage

import (
	"cmp"
	"encoding/json"
	"errors"
	"hash/crc32"
	"slices"
	"time"

	"minofall/storage/internal/format"
	"minofall/storage/internal/safefile"
)

// checkpointBytes is how much of the history a checkpoint's checksum covers.
const checkpointBytes = 1024

// indexFile is index.json: the index of the history up to a checkpoint. With it
// Open need not read the history, from which it can always be made again.
type indexFile struct {
	format.Header
	Covers checkpoint `json:"covers"`
	// Saves lists unfinished games of which the history has no line. It is nil
	// in an index of release 1.0, which lacks more besides, and is made again.
	Saves []GameID `json:"saves"`
	index
}

// checkpoint is a place in history.jsonl, with a checksum of the bytes just before it.
type checkpoint struct {
	Offset   int64  `json:"offset"`
	Checksum uint32 `json:"crc32"`
}

func (f folder) checkpointAt(offset int64) (checkpoint, error) {
	data, end, err := safefile.ReadBefore(f.history(), offset, checkpointBytes)
	return checkpoint{end, crc32.ChecksumIEEE(data)}, err
}

func (f folder) readIndex() (indexFile, error) {
	data, err := safefile.Read(f.index())
	if err != nil {
		return indexFile{}, err
	}
	return decodeIndex(data)
}

// decodeIndex returns the sound games even of an index that it refuses, as the log may have lost them.
func decodeIndex(data []byte) (indexFile, error) {
	file, err := format.Decode[indexFile](data)
	if err != nil {
		return indexFile{}, err
	}
	listed := len(file.Games)
	if file.Games = admitted(file.Games); len(file.Games) < listed || !file.hasSoundTallies() {
		return file, errors.New("the index is incomplete, or holds a value that no history can")
	}
	return file, nil
}

func (file indexFile) hasSoundTallies() bool {
	// A log cannot hold more games than bytes.
	possible := func(count int) bool { return count >= 0 && int64(count) <= file.Covers.Offset }
	for player, t := range file.Others {
		if player == firstPlayer || !player.valid() || !t.isSound(possible) {
			return false
		}
	}
	if slices.ContainsFunc(file.Games, func(r *Record) bool { return file.talliesOf(r.PlayerID).Matches == nil }) {
		return false
	}
	for _, count := range file.Days {
		if !possible(count) {
			return false
		}
	}
	return file.Covers.Offset >= 0 && file.Days != nil && file.Saves != nil && file.isSound(possible) && file.Pairs.isSound(possible)
}

// writeIndex takes the index of all that history.jsonl holds.
func (f folder) writeIndex(ix index, saves []GameID) error {
	covers, err := f.checkpointAt(safefile.End)
	if err != nil {
		return safefile.IgnoreMissing(err)
	}
	data, err := json.Marshal(indexFile{format.NewHeader(), covers, saves, ix})
	if err != nil {
		return err
	}
	return f.disk.Replace(f.index(), append(data, '\n'), time.Now())
}

// catchUp returns the scan's index with the games that a crash left it short
// of. It reports false if only the whole history can tell, or tell what a save is.
func (f folder) catchUp(scan *folderScan) (ix index, behind, ok bool) {
	file := scan.index
	if covers, err := f.checkpointAt(file.Covers.Offset); cmp.Or(scan.indexErr, err) != nil || covers != file.Covers {
		return index{}, false, false
	}
	tail, err := f.readLog(file.Covers.Offset)
	if err != nil || tail.damaged || tail.newer != nil || len(tail.deleted) > 0 {
		return index{}, false, false
	}
	inDoubt := func(save savedGame) bool {
		id := save.record.ID
		return !slices.Contains(file.Saves, id) || tail.has(id) || scan.hasReplay[id] || save.record.Over
	}
	if slices.ContainsFunc(scan.saves, inDoubt) || slices.ContainsFunc(tail.games, file.mayHaveCounted) {
		return index{}, false, false
	}
	if len(tail.games) == 0 {
		return file.index, false, true
	}
	return file.with(tail.remaining()...), true, true
}

// mayHaveCounted finds the lines of another machine's history that was added to the end of this one.
func (ix index) mayHaveCounted(r *Record) bool {
	return slices.ContainsFunc(recent(ix.Games), func(held *Record) bool { return held.ID == r.ID || held.Date.After(r.Date) })
}
