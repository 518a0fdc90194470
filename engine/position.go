package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// MaxQueue is the most pieces that a Position may name.
const MaxQueue = field.MaxQueue

// maxChain bounds a Position's counts, far above any that play reaches.
const maxChain = 1_000_000

var errNoHold = errors.New("these rules have no hold")

// Rows is a stack, from its top row down to the floor, with "/" between the rows.
// A cell is a piece's letter, X for rubble, or "." for a gap.
type Rows string

// Pieces is a run of the letters I, O, T, S, Z, J and L.
type Pieces string

// Position is a board and its pieces, for a game to start from.
type Position struct {
	Board Rows `json:"board,omitempty"`
	// Queue starts with the piece in play. The seed's pieces follow it, unless QueueEnds.
	Queue     Pieces `json:"queue,omitempty"`
	QueueEnds bool   `json:"queue_ends,omitempty"`
	// Hold has one piece or none.
	Hold     Pieces `json:"hold,omitempty"`
	HoldUsed bool   `json:"hold_used,omitempty"`
	// Combo counts the clearing pieces in a row so far, and BackToBack the difficult clears.
	Combo      int `json:"combo,omitempty"`
	BackToBack int `json:"back_to_back,omitempty"`
	// Garbage is the rows that are waiting to rise.
	Garbage int `json:"garbage,omitempty"`
}

// RowsOf writes a stack of that many columns, without the empty rows above it.
func RowsOf(stack *Grid, width int) Rows {
	var rows []string
	for _, cells := range slices.Backward(stack[:]) {
		var row strings.Builder
		for _, cell := range cells[:width] {
			row.WriteString(cell.Piece.String())
		}
		if len(rows) > 0 || strings.Trim(row.String(), ".") != "" {
			rows = append(rows, row.String())
		}
	}
	return Rows(strings.Join(rows, "/"))
}

// Mirrored returns the position as a mirror shows it, in which S and Z change places, and J and L.
func (p Position) Mirrored() Position {
	swap := strings.NewReplacer("S", "Z", "Z", "S", "J", "L", "L", "J").Replace
	rows := strings.Split(swap(string(p.Board)), "/")
	for i, row := range rows {
		cells := []byte(row)
		slices.Reverse(cells)
		rows[i] = string(cells)
	}
	p.Board, p.Queue, p.Hold = Rows(strings.Join(rows, "/")), Pieces(swap(string(p.Queue))), Pieces(swap(string(p.Hold)))
	return p
}

// Position returns the board and the pieces that it shows.
func (b *Board) Position() Position {
	p := Position{
		Board: RowsOf(&b.Stack, b.Width), Queue: lettersOf(b.Falling.Piece), Hold: lettersOf(b.Held.Piece), HoldUsed: b.HoldUsed,
		Combo: min(b.Combo, maxChain), BackToBack: min(b.BackToBack, maxChain), Garbage: min(b.Garbage, rules.MaxRows),
	}
	for _, next := range b.Next {
		p.Queue += lettersOf(next.Piece)
	}
	return p
}

func lettersOf(pieces ...Piece) Pieces {
	var letters strings.Builder
	for _, piece := range pieces {
		if piece != NoPiece {
			letters.WriteString(piece.String())
		}
	}
	return Pieces(letters.String())
}

// parse checks the position against a board of that many columns and visible rows.
func (p Position) parse(width, height int) (start field.Start, err error) {
	start = field.Start{QueueEnds: p.QueueEnds, HoldUsed: p.HoldUsed, Garbage: p.Garbage, Chain: rules.Chain{Clears: p.Combo, Difficult: p.BackToBack}}
	if start.Stack, err = rules.ParseRows(string(p.Board), width, height+rules.HiddenRows); err != nil {
		return start, fmt.Errorf("the board: %w", err)
	}
	if start.Queue, err = rules.ParsePieces(string(p.Queue), MaxQueue); err != nil {
		return start, fmt.Errorf("the queue: %w", err)
	}
	held, err := rules.ParsePieces(string(p.Hold), 1)
	if err != nil {
		return start, fmt.Errorf("the hold: %w", err)
	}
	if start.Held = cmp.Or(held...); p.QueueEnds && p.Queue == "" {
		return start, errors.New("a queue that ends needs a piece")
	}
	return start, cmp.Or(
		field.InRange("combo", p.Combo, 0, maxChain), field.InRange("back_to_back", p.BackToBack, 0, maxChain),
		field.InRange("garbage", p.Garbage, 0, rules.MaxRows),
	)
}
