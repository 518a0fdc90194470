package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"minofall/app/internal/fumen"
)

// These are above all that minofall fumen prints.
const (
	maxPageLineBytes = 64 << 10
	maxPagesBytes    = 64 << 20
)

// readPages reads a page from each line that is not blank, and tells which line each came from.
// It stops at one page too many, which is enough for fumen.Encode to refuse them.
func readPages(in io.Reader) (pages []fumen.Page, lineNumbers []int, err error) {
	limited := &io.LimitedReader{R: in, N: maxPagesBytes + 1}
	lines := bufio.NewScanner(limited)
	lines.Buffer(nil, maxPageLineBytes)
	number := 1
	for ; len(pages) <= fumen.MaxPages && lines.Scan(); number++ {
		if limited.N == 0 {
			return nil, nil, fmt.Errorf("the input is over %d MiB long", maxPagesBytes>>20)
		}
		// Files that were joined have a byte order mark each.
		line := bytes.Trim(lines.Bytes(), " \t\r\ufeff")
		if len(line) == 0 {
			continue
		}
		page, err := parsePage(line)
		if err != nil {
			return nil, nil, aboutLine(number, err)
		}
		pages, lineNumbers = append(pages, page), append(lineNumbers, number)
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return nil, nil, aboutLine(number, fmt.Errorf("it is over %d KiB long", maxPageLineBytes>>10))
	}
	return pages, lineNumbers, lines.Err()
}

func aboutLine(number int, err error) error { return fmt.Errorf("line %d: %w", number, err) }

// pageLine tells a coordinate that is left out from one that is 0.
type pageLine struct {
	Board   []string
	Comment string
	Piece   *struct {
		Type, Rotation string
		X, Y           *int
	}
}

func parsePage(line []byte) (fumen.Page, error) {
	switch {
	case !utf8.Valid(line):
		return fumen.Page{}, errors.New("it is not UTF-8 text")
	case line[0] != '{' || !json.Valid(line):
		return fumen.Page{}, errors.New("it is not one JSON object")
	}
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields() // a misspelt board would pass for an empty one
	var given pageLine
	err := decoder.Decode(&given)
	var wrongType *json.UnmarshalTypeError
	switch {
	case errors.As(err, &wrongType):
		return fumen.Page{}, fmt.Errorf("%s cannot be this %.30s", strings.ToLower(wrongType.Field), wrongType.Value)
	case err != nil:
		return fumen.Page{}, errors.New(strings.TrimPrefix(err.Error(), "json: "))
	}
	page := fumen.Page{Board: given.Board, Comment: given.Comment}
	if piece := given.Piece; piece != nil {
		if piece.X == nil || piece.Y == nil {
			return page, errors.New("the piece needs both x and y")
		}
		page.Piece = &fumen.Piece{Type: piece.Type, Rotation: piece.Rotation, X: *piece.X, Y: *piece.Y}
	}
	return page, nil
}
