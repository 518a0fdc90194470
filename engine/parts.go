package engine

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
)

// After its opening, a format-2 file is a series of parts: a length, a checksum,
// a body of that length and a checksum. Each checksum covers the whole file
// before it. The length has its own, or an altered one could pass the rest of
// the file off as a torn part.
const lengthBytes = 4

// errTornPart is what a crash leaves: a part that stops short, or has zeros at
// its start or its end, where the file grew before its data reached the disk.
var errTornPart = errors.New("the last part is torn")

func appendPart(file, body []byte) []byte {
	file = appendChecksum(binary.BigEndian.AppendUint32(file, uint32(len(body))))
	return appendChecksum(append(file, body...))
}

func appendChecksum(file []byte) []byte {
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

func isChecksum(stored []byte, sum uint32) bool { return binary.BigEndian.Uint32(stored) == sum }

type partReader struct {
	rest []byte
	// sum is the checksum of all that came before rest.
	sum uint32
}

func newPartReader(file []byte) *partReader {
	return &partReader{rest: file[openingBytes:], sum: crc32.ChecksumIEEE(file[:openingBytes])}
}

func (r *partReader) more() bool { return len(r.rest) > 0 }

// next returns a part's body, errTornPart or errCutOrAltered.
func (r *partReader) next() ([]byte, error) {
	if bytes.HasPrefix(r.rest, make([]byte, lengthBytes+crc32.Size)) {
		return nil, errTornPart
	}
	length, err := r.takeChecked(lengthBytes)
	if err != nil {
		return nil, err
	}
	return r.takeChecked(int64(binary.BigEndian.Uint32(length)))
}

// takeChecked returns that many bytes, if the right checksum follows them.
func (r *partReader) takeChecked(n int64) ([]byte, error) {
	if n+crc32.Size > int64(len(r.rest)) {
		return nil, errTornPart
	}
	data, stored, rest := r.rest[:n], r.rest[n:][:crc32.Size], r.rest[n:][crc32.Size:]
	sum := crc32.Update(r.sum, crc32.IEEETable, data)
	switch {
	case isChecksum(stored, sum):
		r.rest, r.sum = rest, crc32.Update(sum, crc32.IEEETable, stored)
		return data, nil
	case bytes.Count(rest, []byte{0}) == len(rest):
		return nil, errTornPart
	}
	return nil, errCutOrAltered
}
