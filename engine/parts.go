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

func appendPart(file, body []byte) []byte { return append(file, sealPart(extendSum(0, file), body)...) }

// sealPart returns the part that holds a body, for a file whose checksum so far is sum.
func sealPart(sum uint32, body []byte) []byte {
	part := appendChecksum(sum, binary.BigEndian.AppendUint32(nil, uint32(len(body))))
	return appendChecksum(sum, append(part, body...))
}

// appendChecksum is for data that follows bytes whose checksum is sum.
func appendChecksum(sum uint32, data []byte) []byte {
	return binary.BigEndian.AppendUint32(data, extendSum(sum, data))
}

func extendSum(sum uint32, data []byte) uint32 { return crc32.Update(sum, crc32.IEEETable, data) }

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
	sum := extendSum(r.sum, data)
	switch {
	case isChecksum(stored, sum):
		r.rest, r.sum = rest, extendSum(sum, stored)
		return data, nil
	case bytes.Count(rest, []byte{0}) == len(rest):
		return nil, errTornPart
	}
	return nil, errCutOrAltered
}
