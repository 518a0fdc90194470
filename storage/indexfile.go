package storage

import (
	"encoding/json"
	"errors"
	"hash/crc32"
	"time"

	"minofall/engine"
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
	for rival, tally := range file.Matches {
		if rival < 1 || rival > engine.RivalLevels || !possible(tally.Wins) || !possible(tally.Losses) {
			return false
		}
	}
	for _, count := range file.Days {
		if !possible(count) {
			return false
		}
	}
	return file.Covers.Offset >= 0 && file.Matches != nil && file.Days != nil
}

// writeIndex takes the index of all that history.jsonl holds.
func (f folder) writeIndex(ix index) error {
	covers, err := f.checkpointAt(safefile.End)
	if err != nil {
		return safefile.IgnoreMissing(err)
	}
	data, err := json.Marshal(indexFile{format.NewHeader(), covers, ix})
	if err != nil {
		return err
	}
	return f.disk.Replace(f.index(), append(data, '\n'), time.Now())
}

// catchUp returns the file's index with the games that a crash left it short
// of. It reports false if only the whole history can tell.
func (f folder) catchUp(file indexFile) (ix index, behind, ok bool) {
	if covers, err := f.checkpointAt(file.Covers.Offset); err != nil || covers != file.Covers {
		return index{}, false, false
	}
	tail, err := f.readLog(file.Covers.Offset)
	if err != nil || tail.damaged || tail.newer != nil || len(tail.deleted) > 0 {
		return index{}, false, false
	}
	if len(tail.games) == 0 {
		return file.index, false, true
	}
	return file.with(tail.games...), true, true
}
