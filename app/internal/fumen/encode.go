package fumen

import (
	"cmp"
	"errors"
	"slices"
)

// Encode writes a v115 string that decodes to the pages. A fault in one of them is a PageError.
func Encode(pages []Page) (string, error) {
	if len(pages) == 0 {
		return "", errors.New("a fumen needs at least one page")
	}
	e := encoder{field: field{height: maxRows}}
	var size tally
	for i, page := range pages {
		if err := cmp.Or(size.add(page), checkLength(len(e.data))); err != nil {
			return "", err
		}
		nextIsSame := i+1 < len(pages) && slices.Equal(page.Board, pages[i+1].Board)
		if err := e.page(page, nextIsSame); err != nil {
			return "", PageError{i + 1, err}
		}
	}
	text := e.data.text("v115@")
	// The string must still be read when it ends a line.
	if err := checkLength(len(text) + len("\r\n")); err != nil {
		return "", err
	}
	return text, nil
}

// encoder holds what a decoder would after each page.
type encoder struct {
	data    digits
	field   field
	comment string
	// repeatsAt is the index in data of a repeat count that the next page may add to, or 0.
	repeatsAt int
}

func (e *encoder) page(page Page, nextIsSame bool) error {
	f, err := parseBoard(page.Board)
	if err != nil {
		return err
	}
	p, err := parsePiece(page.Piece)
	if err != nil {
		return err
	}
	a := action{pose: p, locks: true, usualColours: len(e.data) == 0, hasComment: page.Comment != e.comment}
	after := f
	// A piece that leaves the board as it was is only being shown.
	if after.lock(a); nextIsSame && after != f {
		a.locks, after = false, f
	}
	e.putField(&f)
	e.data.put(a.pack(&f), actionDigits)
	e.field, e.comment = after, inherited(page.Comment, a)
	if a.hasComment {
		return e.data.putComment(page.Comment)
	}
	return nil
}

func (e *encoder) putField(f *field) {
	isUnchanged := *f == e.field
	if isUnchanged && e.repeatsAt > 0 && int(e.data[e.repeatsAt]) < base-1 {
		e.data[e.repeatsAt]++
		return
	}
	difference := func(index int) int { return int(*f.at(index) - *e.field.at(index)) }
	for start, end := 0, 0; start < f.size(); start = end {
		for end < f.size() && difference(end) == difference(start) {
			end++
		}
		e.data.put((difference(start)+noChange)*f.size()+end-start-1, runDigits)
	}
	e.repeatsAt = 0
	if isUnchanged {
		e.repeatsAt = len(e.data)
		e.data.put(0, repeatDigits)
	}
}
