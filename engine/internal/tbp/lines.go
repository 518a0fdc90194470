package tbp

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

const (
	maxLineBytes  = 1 << 20
	byteOrderMark = "\uFEFF"
)

var errLongLine = errors.New("it is longer than 1 MiB")

// lineReader reads lines in bounded memory.
type lineReader struct {
	in *bufio.Reader
	// skipping is set within an overlong line, which is refused before its end is looked for.
	skipping bool
}

func newLineReader(in io.Reader) *lineReader {
	return &lineReader{in: bufio.NewReaderSize(in, maxLineBytes+len("\n"))}
}

// next returns a line without the space round it, good until the next call. After errLongLine it can go on.
func (r *lineReader) next() ([]byte, error) {
	for r.skipping {
		_, err := r.in.ReadSlice('\n')
		if r.skipping = errors.Is(err, bufio.ErrBufferFull); err != nil && !r.skipping {
			return nil, err
		}
	}
	line, err := r.in.ReadSlice('\n')
	if r.skipping = errors.Is(err, bufio.ErrBufferFull); r.skipping {
		return nil, errLongLine
	}
	if errors.Is(err, io.EOF) && len(line) > 0 {
		err = nil // the last line needs no ending
	}
	return bytes.TrimSpace(bytes.TrimPrefix(line, []byte(byteOrderMark))), err
}
