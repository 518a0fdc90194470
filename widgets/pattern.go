package widgets

import (
	"math"

	"minofall/engine"
)

// leastSmoothMark is the size of cell below which a smooth mark is a blur.
const leastSmoothMark = 16

// mark returns how much of a pixel the piece's mark covers. The mark fills a share of the block.
func (s tileStyle) mark(piece engine.Piece, at spot, share float64) float64 {
	switch size := float64(s.pixels); {
	case !s.patterns:
		return 0
	case s.pixels >= leastSmoothMark:
		return clamp01(0.5 - patternDistance(piece, (at.u-0.5)/share, (at.v-0.5)/share)*share*size)
	case hasDot(piece, at, size-1):
		return 1
	}
	return 0
}

// patternDistance returns the distance from a point to the piece's mark, negative inside it.
func patternDistance(piece engine.Piece, x, y float64) float64 {
	const reach, stroke = 0.29, 0.075
	box := max(math.Abs(x), math.Abs(y)) - reach
	switch piece {
	case engine.PieceI: // a bar
		return max(box, math.Abs(y)-stroke)
	case engine.PieceO: // a ring
		return math.Abs(math.Hypot(x, y)-0.22) - stroke*0.8
	case engine.PieceT: // a triangle
		return max(y-0.22, (2*math.Abs(x)-y-reach)/math.Sqrt(5))
	case engine.PieceS: // a rising stroke
		return max(box, math.Abs(x+y)/math.Sqrt2-stroke)
	case engine.PieceZ: // a cross
		return max(box, math.Abs(math.Abs(x)-math.Abs(y))/math.Sqrt2-stroke*0.8)
	case engine.PieceJ: // a square
		return box + 0.1
	case engine.PieceL: // four dots
		return math.Hypot(math.Abs(x)-0.18, math.Abs(y)-0.18) - 0.1
	}
	return 1
}

// hasDot is patternDistance for marks of five dots by five, on a block that is so many dots across.
func hasDot(piece engine.Piece, at spot, across float64) bool {
	const reach = 2
	// The mark grows with the block. A zoom just over 1 lets both middle dots of an even block stand for its middle.
	zoom := max(across/8, 1.05)
	index := func(v float64) int { return int(math.Round((v-0.5)*across/zoom)) + reach }
	column, row := index(at.u), index(at.v)
	if piece < engine.PieceI || piece > engine.PieceL || min(column, row) < 0 || max(column, row) > 2*reach {
		return false
	}
	const marks = "" +
		"..... .###. ..#.. ...## #...# ..... ##.## " +
		"..... #...# ..#.. ..### .#.#. .###. ##.## " +
		"##### #...# .###. .###. ..#.. .###. ..... " +
		"..... #...# .###. ###.. .#.#. .###. ##.## " +
		"..... .###. ##### ##... #...# ..... ##.## "
	return marks[row*len(marks)/5+6*int(piece-engine.PieceI)+column] == '#'
}
