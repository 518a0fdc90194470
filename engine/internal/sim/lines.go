package sim

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxLineBytes = 1 << 20
	// maxSkippedBytes is how far into an overlong line its end is looked for.
	maxSkippedBytes = 64 << 20
	byteOrderMark   = "\uFEFF"
)

var errEndlessLine = errors.New("the input is not a script: the line has no end within 64 MiB")

// lineReader splits text into lines of UTF-8 however it was saved: with LF,
// CRLF or CR, and in UTF-8 or, as Windows PowerShell writes it, UTF-16.
type lineReader struct {
	in *bufio.Reader
	// afterCR saves looking ahead for an LF, which would keep a caller that
	// waits for each answer waiting for ever.
	afterCR bool
}

func newLineReader(in io.Reader) *lineReader {
	return &lineReader{in: bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))}
}

// next returns a line without its ending, and io.EOF with the last one. It
// keeps only enough of an overlong line to show that it is too long, and
// gives up on it with errEndlessLine.
func (r *lineReader) next() ([]byte, error) {
	var line []byte
	for read := 0; read <= maxSkippedBytes; {
		char, size, err := r.in.ReadRune()
		endsCRLF := r.afterCR && char == '\n'
		r.afterCR = char == '\r'
		switch {
		case endsCRLF: // the CR has ended the line already
			continue
		case err != nil, char == '\n', char == '\r':
			// Files that were joined have a mark at the start of each.
			return bytes.TrimPrefix(line, []byte(byteOrderMark)), err
		case len(line) <= maxLineBytes+len(byteOrderMark):
			line = utf8.AppendRune(line, char)
		}
		read += size
	}
	return line, errEndlessLine
}
