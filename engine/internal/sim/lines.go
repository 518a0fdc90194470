package sim

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	maxLineBytes  = 1 << 20
	byteOrderMark = "\uFEFF"
)

// lineReader splits text into lines of UTF-8 however it was saved: with LF,
// CRLF or CR, and in UTF-8 or, as Windows PowerShell writes it, UTF-16.
type lineReader struct {
	in *bufio.Reader
	// wide is the byte order of UTF-16 text, and nil for UTF-8.
	wide binary.ByteOrder
	// afterCR saves looking ahead for an LF, which would keep a caller that
	// waits for each answer waiting for ever.
	afterCR bool
}

func newLineReader(in io.Reader) (*lineReader, error) {
	r := &lineReader{in: bufio.NewReader(in)}
	switch start, err := r.in.Peek(2); {
	case string(start) == "\xff\xfe":
		r.wide = binary.LittleEndian
	case string(start) == "\xfe\xff":
		r.wide = binary.BigEndian
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	}
	return r, nil
}

// next returns a line without its ending, and io.EOF with the last one. It
// keeps only enough of an overlong line to show that it is too long.
func (r *lineReader) next() ([]byte, error) {
	var line []byte
	for {
		char, err := r.readChar()
		endsCRLF := r.afterCR && char == '\n'
		r.afterCR = char == '\r'
		switch {
		case endsCRLF:
		case err != nil, char == '\n', char == '\r':
			return bytes.TrimPrefix(line, []byte(byteOrderMark)), err
		case len(line) <= maxLineBytes+len(byteOrderMark):
			line = utf8.AppendRune(line, char)
		}
	}
}

// readChar gives U+FFFD for bytes that are no character.
func (r *lineReader) readChar() (rune, error) {
	if r.wide == nil {
		char, _, err := r.in.ReadRune()
		return char, err
	}
	var unit [2]byte
	if _, err := io.ReadFull(r.in, unit[:]); errors.Is(err, io.ErrUnexpectedEOF) {
		return utf8.RuneError, nil
	} else if err != nil {
		return 0, err
	}
	char := rune(r.wide.Uint16(unit[:]))
	if !utf16.IsSurrogate(char) {
		return char, nil
	}
	// Half a pair must not swallow what follows it, which may end the line.
	rest, err := r.in.Peek(len(unit))
	if errors.Is(err, io.EOF) {
		return utf8.RuneError, nil
	} else if err != nil {
		return 0, err
	}
	if char = utf16.DecodeRune(char, rune(r.wide.Uint16(rest))); char != utf8.RuneError {
		_, err = r.in.Discard(len(unit))
	}
	return char, err
}
