package fumen

import (
	"fmt"
	"slices"
	"strings"
)

const (
	columns = 10
	// maxRows is the height of a v115 board, and oldRows that of a v110 board.
	maxRows = 23
	oldRows = 21
	// cellLetters is in the order of the cells' codes.
	cellLetters = ".ILOZTJSX"
)

// cell is an index of cellLetters.
type cell int8

const (
	gap    cell = 0
	rubble cell = 8
)

func (c cell) String() string { return cellLetters[c : c+1] }

type row [columns]cell

func (r row) isFull() bool { return !slices.Contains(r[:], gap) }

func (r row) String() string {
	var letters [columns]byte
	for x, c := range r {
		letters[x] = cellLetters[c]
	}
	return string(letters[:])
}

// field is a board, floor first, and the row that waits under its floor.
type field struct {
	height int
	rows   [maxRows]row
	under  row
}

// size counts the cells, with those under the floor.
func (f *field) size() int { return (f.height + 1) * columns }

// at counts the cells as a fumen does: from the top left, to the row under the floor.
func (f *field) at(index int) *cell {
	if y := f.height - 1 - index/columns; y >= 0 {
		return &f.rows[y][index%columns]
	}
	return &f.under[index%columns]
}

// lock does to the field what the action asks, and so gives what the next page differs from.
func (f *field) lock(a action) {
	if !a.locks {
		return
	}
	if a.pose.kind != gap {
		for _, p := range a.pose.points() {
			f.rows[p.Y][p.X] = a.pose.kind
		}
	}
	rows := f.rows[:f.height]
	kept := slices.DeleteFunc(rows, row.isFull)
	clear(rows[len(kept):])
	if a.rises {
		copy(rows[1:], rows)
		rows[0], f.under = f.under, row{}
	}
	if a.mirrors {
		for y := range rows {
			slices.Reverse(rows[y][:])
		}
	}
}

// board leaves out the empty rows above the stack. It is never nil, so that its JSON is a list.
func (f *field) board() []string {
	board := []string{}
	for _, r := range slices.Backward(f.rows[:]) {
		if len(board) > 0 || r != (row{}) {
			board = append(board, r.String())
		}
	}
	return board
}

func parseBoard(board []string) (field, error) {
	f := field{height: maxRows}
	for i, letters := range board {
		y := len(board) - 1 - i
		switch r, err := parseRow(letters); {
		case err != nil:
			return f, fmt.Errorf("row %d from the top: %w", i+1, err)
		case y < maxRows:
			f.rows[y] = r
		case r != row{}:
			return f, fmt.Errorf("%w, but the stack is %d high", ErrHeight, y+1)
		}
	}
	return f, nil
}

func parseRow(letters string) (row, error) {
	cells := make([]cell, 0, columns)
	for _, letter := range letters {
		code := strings.IndexRune(cellLetters, letter)
		if code < 0 {
			return row{}, fmt.Errorf("%q is no cell: use a piece's capital letter, X or a dot", letter)
		}
		cells = append(cells, cell(code))
	}
	if err := checkWidth(len(cells)); err != nil {
		return row{}, err
	}
	return row(cells), nil
}

func checkWidth(width int) error {
	if width != columns {
		return fmt.Errorf("%w, not %d", ErrWidth, width)
	}
	return nil
}
