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

// bookmarkBytes is how much of the history a bookmark's checksum covers.
const bookmarkBytes = 1024

// index is index.json: the digest of the history up to a bookmark. It spares
// Open the reading of the history, and can always be made again from that.
type index struct {
	format.Header
	Covers bookmark `json:"covers"`
	digest
}

// bookmark is a place in history.jsonl, with a checksum of the bytes just before it.
type bookmark struct {
	Offset   int64  `json:"offset"`
	Checksum uint32 `json:"crc32"`
}

func (f folder) bookmarkAt(offset int64) (bookmark, error) {
	data, end, err := safefile.ReadBefore(f.history(), offset, bookmarkBytes)
	return bookmark{end, crc32.ChecksumIEEE(data)}, err
}

func (f folder) readIndex() (index, error) {
	data, err := safefile.Read(f.index())
	if err != nil {
		return index{}, err
	}
	return decodeIndex(data)
}

func decodeIndex(data []byte) (index, error) {
	ix, err := format.Decode[index](data)
	if err != nil {
		return index{}, err
	}
	invalid := func(r *Record) bool { return !r.valid() }
	if ix.Covers.Offset < 0 || ix.Matches == nil || ix.Days == nil || slices.ContainsFunc(ix.Games, invalid) {
		return index{}, errors.New("the index is incomplete")
	}
	return ix, nil
}

// writeIndex takes the digest of all that history.jsonl holds.
func (f folder) writeIndex(d digest) error {
	mark, err := f.bookmarkAt(safefile.End)
	if err != nil {
		return safefile.IgnoreMissing(err)
	}
	data, err := json.Marshal(index{format.NewHeader(), mark, d})
	if err != nil {
		return err
	}
	return f.disk.Replace(f.index(), append(data, '\n'), time.Now())
}

// catchUp returns the index's digest with the games that a crash left it short
// of. It reports false if only the whole history can tell.
func (f folder) catchUp(ix index) (d digest, behind, ok bool) {
	if mark, err := f.bookmarkAt(ix.Covers.Offset); err != nil || mark != ix.Covers {
		return digest{}, false, false
	}
	rest, err := f.readHistory(ix.Covers.Offset)
	if err != nil || rest.damaged || rest.newer != nil || len(rest.deleted) > 0 {
		return digest{}, false, false
	}
	if len(rest.games) == 0 {
		return ix.digest, false, true
	}
	return ix.with(rest.games...), true, true
}
