package storage

import (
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

func decodeIndex(data []byte) (indexFile, error) {
	file, err := format.Decode[indexFile](data)
	if err != nil {
		return indexFile{}, err
	}
	invalid := func(r *Record) bool { return !r.valid() }
	if file.Covers.Offset < 0 || file.Matches == nil || file.Days == nil || slices.ContainsFunc(file.Games, invalid) {
		return indexFile{}, errors.New("the index is incomplete")
	}
	return file, nil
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
