package widgets

import (
	"image/color"
	"math"
	"slices"

	"minofall/engine"
)

// joins is the set of a cell's eight neighbours that belong to its piece.
type joins uint16

// joinTo returns the neighbour at an offset, with Y upwards as on the board.
func joinTo(dx, dy int) joins { return 1 << (3*(dy+1) + dx + 1) }

func (j joins) has(dx, dy int) bool { return j&joinTo(dx, dy) != 0 }

// joinsOf leaves out a corner that makes no difference to the shape, so that fewer tiles are painted.
func joinsOf(at engine.Point, samePiece func(engine.Point) bool) (j joins) {
	same := func(dx, dy int) bool { return samePiece(engine.Point{X: at.X + dx, Y: at.Y + dy}) }
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			if (dx != 0 || dy != 0) && same(dx, dy) && same(dx, 0) && same(0, dy) {
				j |= joinTo(dx, dy)
			}
		}
	}
	return j
}

// joinsAmong returns the joins of one cell of a piece; in any other skin, none.
func (s tileStyle) joinsAmong(piece []engine.Point, at engine.Point) joins {
	if s.skin != SkinJoined {
		return 0
	}
	return joinsOf(at, func(p engine.Point) bool { return slices.Contains(piece, p) })
}

// joinedShape is one cell's part of a piece. Each quarter of it is an outer corner,
// a straight edge, an inner corner or solid, by the three neighbours that touch it.
func joinedShape(size, gap float64, j joins) func(x, y int) spot {
	radius, margin := size/4.5, gap/2
	// half returns the distance to the nearer side of the cell, and the way to it.
	half := func(v float64) (distance float64, way int) {
		if v < size/2 {
			return v, -1
		}
		return size - v, 1
	}
	return func(x, y int) spot {
		shift := 0.5 - (math.Ceil(margin) - margin)
		u, v := float64(x)+shift, float64(y)+shift
		toSide, right := half(u)
		toEnd, down := half(v)
		at := spot{u: (u - margin) / (size - gap), v: (v - margin) / (size - gap)}
		// The nearest edge lies outX across and outY up or down.
		var outX, outY float64
		switch beside, beyond := j.has(right, 0), j.has(0, -down); {
		case j.has(right, -down):
			at.depth = size
		case beside && beyond:
			at.depth, outX, outY = math.Hypot(toSide, toEnd)-margin, toSide, toEnd
		case !beside && !beyond && max(toSide, toEnd) < margin+radius:
			outX, outY = margin+radius-toSide, margin+radius-toEnd
			at.depth = radius - math.Hypot(outX, outY)
		case beside || !beyond && toEnd < toSide:
			at.depth, outY = toEnd-margin, 1
		default:
			at.depth, outX = toSide-margin, 1
		}
		if length := math.Hypot(outX, outY); length > 0 {
			at.lit = -(0.45*outX*float64(right) + 0.89*outY*float64(down)) / length
		}
		return at
	}
}

// joinedFace is plain, with a rounded lip that follows the whole piece.
func joinedFace(s tileStyle, cell engine.Cell, at spot) color.NRGBA {
	lip := clamp01(max(math.Round(float64(s.pixels)/9), 1) - at.depth + 0.5)
	c := lighter(s.colour(cell.Tint), 0.48*lip*max(at.lit, 0))
	c = darker(c, 0.34*lip*max(-at.lit, 0))
	return darker(c, markInk*s.mark(cell.Piece, at, 1))
}
