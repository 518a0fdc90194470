package main

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"minofall/engine"
	"minofall/engine/internal/rules"
)

// paintBudget is the pieces that a painter may try.
const paintBudget = 3000

// painter cuts a stack into whole pieces, so that it looks as if it had been played.
type painter struct {
	*table
	random *rand.Rand
	bare   rules.Well
	grid   engine.Grid
	// base is the lowest row that is no rubble. A piece may reach below it, as if a clear had cut it short.
	base  int
	tries int
	used  [rules.Rubble]int
}

// paint returns a stack in letters, on so many rows of rubble; ok is false if no pieces could have built it.
func (t *table) paint(w rules.Well, rubble int, random *rand.Rand) (_ engine.Rows, ok bool) {
	p := painter{table: t, random: random, bare: w, base: rubble}
	for y := range rubble {
		for x := range w.Width {
			if w.Blocked(x, y) {
				p.set(rules.Point{X: x, Y: y}, rules.Rubble)
			}
		}
	}
	ok = p.fill()
	return engine.RowsOf(&p.grid, w.Width), ok
}

// set paints a cell, or with None makes it bare again.
func (p *painter) set(at rules.Point, piece rules.Piece) {
	p.grid[at.Y][at.X].Piece = piece
	p.bare.Rows[at.Y] ^= 1 << at.X
}

// fill paints the first bare cell from the top, and then the rest.
func (p *painter) fill() bool {
	y := p.bare.StackHeight() - 1
	if p.tries++; y < 0 || p.tries > paintBudget {
		return y < 0
	}
	x := bits.TrailingZeros32(uint32(p.bare.Rows[y]))
	pieces := shuffled(p.random, piecesOf(anyPiece))
	slices.SortStableFunc(pieces, func(a, b rules.Piece) int { return p.used[a] - p.used[b] }) // as bags deal them
	for _, piece := range pieces {
		p.used[piece]++
		for _, facing := range p.random.Perm(p.Facings(piece)) {
			pose := rules.Pose{Piece: piece, Facing: rules.Facing(facing)}
			first := p.cellsOf(pose)[0]
			cells := p.cellsFor(pose.Moved(x-first.X, y-first.Y))
			for _, at := range cells {
				p.set(at, piece)
			}
			if len(cells) > 0 && p.fill() {
				return true
			}
			for _, at := range cells {
				p.set(at, rules.None)
			}
		}
		p.used[piece]--
	}
	return false
}

// cellsFor returns what shows of a pose, or nothing if that is not bare or would run into its own colour.
func (p *painter) cellsFor(pose rules.Pose) (cells []rules.Point) {
	for _, at := range p.Cells(pose) {
		switch {
		case at.X < 0 || at.X >= p.Width:
			return nil
		case at.Y < p.base:
			continue
		case !p.bare.Blocked(at.X, at.Y) || p.touches(at, pose.Piece):
			return nil
		}
		cells = append(cells, at)
	}
	return cells
}

func (p *painter) touches(at rules.Point, piece rules.Piece) bool {
	row := &p.grid[at.Y]
	return row[max(at.X-1, 0)].Piece == piece || row[at.X+1].Piece == piece ||
		p.grid[max(at.Y-1, 0)][at.X].Piece == piece || p.grid[at.Y+1][at.X].Piece == piece
}
