package engine

import (
	"io"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
	"minofall/engine/internal/sim"
)

type (
	// Piece is one of the seven tetrominoes, NoPiece or Rubble. It prints as its letter.
	Piece = rules.Piece
	// Tint is the colour that the rules give a cell.
	Tint = rules.Tint
	// Cell is a square of the board: a Piece and a Tint. The zero Cell is empty.
	Cell = rules.Cell
	// Point is a place on the board: X from the left wall, Y up from the floor.
	Point = rules.Point
	// Grid holds a stack's cells, indexed by row and then column.
	Grid = field.Grid
	// RowSet holds one bit for each row; bit 0 is the floor.
	RowSet = rules.RowSet
	// Spin tells whether a T was turned into its place.
	Spin = rules.Spin
	// Clear is what one locked piece achieved.
	Clear = rules.Clear
	// Clears counts a game's clears by kind.
	Clears = field.Clears
	// Dealt counts the pieces dealt into play, and those since the last I.
	Dealt = field.Dealt
	// Button is one of the player's controls.
	Button = field.Button
	// Handling is how held buttons behave: DAS, ARR, SDF, Guard and Cut.
	Handling = field.Handling
	// Millis is a span of game time in whole milliseconds.
	Millis = field.Millis

	micros = rules.Micros
)

// The pieces.
const (
	NoPiece = rules.None
	PieceI  = rules.I
	PieceO  = rules.O
	PieceT  = rules.T
	PieceS  = rules.S
	PieceZ  = rules.Z
	PieceJ  = rules.J
	PieceL  = rules.L
	Rubble  = rules.Rubble
)

// The tints.
const (
	NoTint = rules.NoTint
	Cyan   = rules.Cyan
	Yellow = rules.Yellow
	Purple = rules.Purple
	Green  = rules.Green
	Red    = rules.Red
	Blue   = rules.Blue
	Orange = rules.Orange
	Grey   = rules.Grey
	White  = rules.White
)

// The kinds of spin.
const (
	NoSpin   = rules.NoSpin
	MiniSpin = rules.MiniSpin
	FullSpin = rules.FullSpin
)

// The buttons.
const (
	Left              = field.Left
	Right             = field.Right
	SoftDrop          = field.SoftDrop
	HardDrop          = field.HardDrop
	TurnClockwise     = field.TurnClockwise
	TurnAnticlockwise = field.TurnAnticlockwise
	TurnHalf          = field.TurnHalf
	Hold              = field.Hold

	buttonCount = field.ButtonCount
)

// The limits of a board's size, and of its previews.
const (
	MinWidth    = rules.MinWidth
	MaxWidth    = rules.MaxWidth
	MinHeight   = rules.MinHeight
	MaxHeight   = rules.MaxHeight
	MaxPreviews = rules.MaxPreviews
)

// DefaultHandling returns the handling of a new player.
func DefaultHandling() Handling { return field.DefaultHandling() }

// MaxHandling returns the highest value of each setting. The lowest is 0.
func MaxHandling() Handling { return field.MaxHandling() }

// Simulate plays scripted games, one JSON object a line, and answers each with
// a line. It returns how many lines it refused; an error is a failure to read or
// write, or says that the input is not a script at all.
func Simulate(in io.Reader, out io.Writer) (refused int, err error) { return sim.Run(in, out) }
