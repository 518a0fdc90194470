// Package fumen reads and writes the strings in which players exchange boards.
// docs/fumen.md says what it accepts.
package fumen

import (
	"errors"
	"fmt"
)

const (
	// MaxPages is the most pages in a fumen.
	MaxPages = 10_000
	// MaxLength is the most bytes in a fumen, with any text around it.
	MaxLength = 1 << 20
	// maxCommentBytes bounds the comments of all pages together, since three digits inherit a long one.
	maxCommentBytes = 8 << 20
)

// The causes that callers can tell apart.
var (
	ErrNotFumen = errors.New("there is no fumen in the text: one starts with v115@")
	ErrCutShort = errors.New("the fumen is cut short")
	ErrDamaged  = errors.New("the fumen is damaged")
	ErrVersion  = errors.New("only fumen versions 115 and 110 can be read")
	ErrTooLarge = errors.New("the fumen is too large")
	ErrWidth    = errors.New("a fumen's board has 10 columns")
	ErrHeight   = errors.New("a fumen's board has 23 rows")
)

// Page is one picture of a fumen.
type Page struct {
	// Board is the stack before the piece is placed, from its top row down to the floor.
	// A cell is a piece's letter, X for rubble, or "." for a gap.
	Board   []string `json:"board"`
	Comment string   `json:"comment"`
	// Piece is nil if the page has none.
	Piece *Piece `json:"piece"`
}

// PageError is a fault in one page.
type PageError struct {
	// Number is 1 for the first page.
	Number int
	Cause  error
}

func (e PageError) Error() string { return fmt.Sprintf("page %d: %v", e.Number, e.Cause) }

func (e PageError) Unwrap() error { return e.Cause }

// tally holds a fumen to its limits as it grows.
type tally struct{ pages, commentBytes int }

func (t *tally) add(page Page) error {
	t.pages++
	t.commentBytes += len(page.Comment)
	switch {
	case t.pages > MaxPages:
		return fmt.Errorf("%w: it has over %d pages", ErrTooLarge, MaxPages)
	case t.commentBytes > maxCommentBytes:
		return fmt.Errorf("%w: its comments come to over %d MiB", ErrTooLarge, maxCommentBytes>>20)
	}
	return nil
}

func checkLength(bytes int) error {
	if bytes > MaxLength {
		return fmt.Errorf("%w: it is over %d MiB long", ErrTooLarge, MaxLength>>20)
	}
	return nil
}
