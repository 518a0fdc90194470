// Package rules holds the rule sets as data, and the geometry of moving a
// piece through a well. It keeps no state and knows no time passing, so the
// game and the bot share every line of it.
package rules

import (
	"strings"
	"unicode"
)

// Micros is a span or an instant of game time in whole microseconds.
type Micros int64

// Units of game time.
const (
	Millisecond Micros = 1000
	Second             = 1000 * Millisecond
)

// Piece names one of the seven tetrominoes, or what fills a cell instead.
type Piece uint8

// The pieces. Rubble is a cell that no piece left: garbage, or a scripted board.
const (
	None Piece = iota
	I
	O
	T
	S
	Z
	J
	L
	Rubble
)

// PieceCount is the number of tetrominoes, which run from I to L.
const PieceCount = 7

const letters = ".IOTSZJLX"

// String returns the piece's letter: "." for None and "X" for Rubble or any other value.
func (p Piece) String() string { return string(letters[min(p, Rubble)]) }

// PieceOf reads a letter of either case. Any other character is Rubble.
func PieceOf(letter rune) Piece {
	if letter <= unicode.MaxASCII {
		if i := strings.IndexRune(letters, unicode.ToUpper(letter)); i >= 0 {
			return Piece(i)
		}
	}
	return Rubble
}

// Tint is the colour that the rules give a cell.
type Tint uint8

// The tints. The first seven after NoTint are the usual colours of I to L.
const (
	NoTint Tint = iota
	Cyan
	Yellow
	Purple
	Green
	Red
	Blue
	Orange
	Grey
	White
)

// Cell is one square of the board. The zero Cell is empty.
type Cell struct {
	Piece Piece
	Tint  Tint
}

// CellOf returns a cell of the piece in its usual colour.
func CellOf(p Piece) Cell { return Cell{Piece: p, Tint: Tint(p)} }

// Point is a place on the board: X from the left wall, Y up from the floor.
type Point struct{ X, Y int }

// Facing counts clockwise quarter turns from a piece's spawn orientation.
type Facing uint8

// Turn is a rotation, in clockwise quarters.
type Turn uint8

// The rotations.
const (
	Clockwise Turn = iota + 1
	Half
	Anticlockwise
)

// Pose is a piece at a place: X and Y locate its pivot.
type Pose struct {
	Piece  Piece
	Facing Facing
	X, Y   int8
}

// Moved returns the pose dx columns to the right and dy rows up.
func (p Pose) Moved(dx, dy int) Pose {
	p.X += int8(dx)
	p.Y += int8(dy)
	return p
}
