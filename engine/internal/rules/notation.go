package rules

import (
	"fmt"
	"slices"
	"strings"
)

// ParsePieces reads at most so many capital letters of pieces.
func ParsePieces(text string, most int) ([]Piece, error) {
	if len(text) > most {
		return nil, fmt.Errorf("it may have %d at most", most)
	}
	return parseLetters(text, letters[I:Rubble])
}

// ParseRows reads rows that are written from the top down with "/" between them, and returns them from the floor up.
func ParseRows(text string, width, most int) ([][]Piece, error) {
	lines, err := SplitRows(text, width, most)
	if err != nil {
		return nil, err
	}
	rows := make([][]Piece, len(lines))
	for y, line := range lines {
		if rows[y], err = parseLetters(line, letters); err != nil {
			return nil, err
		}
	}
	return rows, nil
}

// SplitRows is ParseRows for rows of any marks, which it leaves as they are.
func SplitRows(text string, width, most int) ([]string, error) {
	if text == "" {
		return nil, nil
	}
	if strings.Count(text, "/") >= most {
		return nil, fmt.Errorf("it has over %d rows", most)
	}
	rows := strings.Split(text, "/")
	if i := slices.IndexFunc(rows, func(row string) bool { return len(row) != width }); i >= 0 {
		return nil, fmt.Errorf("row %d from the top is not %d cells wide", i+1, width)
	}
	slices.Reverse(rows)
	return rows, nil
}

func parseLetters(text, allowed string) (pieces []Piece, err error) {
	for _, letter := range text {
		if !strings.ContainsRune(allowed, letter) {
			return nil, fmt.Errorf("%q is not one of %s", letter, allowed)
		}
		pieces = append(pieces, PieceOf(letter))
	}
	return pieces, nil
}
