package widgets

import (
	"image/color"
	"math"

	"minofall/engine"
)

// markInk is how much a pattern darkens a block.
const markInk = 0.7

// roundedSquare is the shape of a block that stands alone. An odd pixel of the gap goes to the top and left.
func roundedSquare(size, gap, radius float64) func(x, y int) spot {
	side, origin := size-gap, math.Ceil(gap/2)
	return func(x, y int) spot {
		u, v := float64(x)+0.5-origin, float64(y)+0.5-origin
		dx, dy := math.Abs(u-side/2)-side/2+radius, math.Abs(v-side/2)-side/2+radius
		return spot{u: u / side, v: v / side, depth: radius - math.Hypot(max(dx, 0), max(dy, 0)) - min(max(dx, dy), 0)}
	}
}

// softFace has a pale top and a dark foot, and its mark stands a little high between them.
func softFace(s tileStyle, cell engine.Cell, at spot) color.NRGBA {
	pixel := s.pixel()
	c := lighter(s.colour(cell.Tint), 0.2*clamp01((0.36-at.v)/pixel+0.5))
	c = darker(c, 0.2*clamp01((at.v-0.88)/pixel+0.5))
	if s.patterns {
		c = darker(c, 0.62*clamp01(0.5-patternDistance(cell.Piece, at.u-0.5, at.v-0.47)/pixel))
	}
	return c
}

func flatFace(s tileStyle, cell engine.Cell, at spot) color.NRGBA {
	return darker(s.colour(cell.Tint), markInk*s.mark(cell.Piece, at, 1))
}

// bevelledFace is a cut stone: four mitred facets, lit from the top left, round a glossy table.
func bevelledFace(s tileStyle, cell engine.Cell, at spot) color.NRGBA {
	size, base := float64(s.pixels), s.colour(cell.Tint)
	rising, falling := clamp01((at.u+at.v-1)*size+0.5), clamp01((at.v-at.u)*size+0.5)
	facet := mix(
		mix(lighter(base, 0.55), lighter(base, 0.25), falling), // the top, and the left
		mix(darker(base, 0.24), darker(base, 0.44), falling),   // the right, and the foot
		rising)
	slope := (at.u + 2*at.v) / 3
	table := mix(darker(base, 0.1), lighter(base, 0.12), clamp01(slope))
	table = darker(table, markInk*s.mark(cell.Piece, at, 0.95))
	return mix(facet, table, clamp01(at.depth-max(math.Round(size*0.15), 1)+0.5))
}

// neonFace is a glowing tube on a dark plate. The plate stays dark on a light theme, where nothing could glow.
func neonFace(s tileStyle, cell engine.Cell, at spot) color.NRGBA {
	size, base := float64(s.pixels), tileStyle{}.colour(cell.Tint)
	width := max(math.Round(size/13), 1)
	// A small cell has no room for a halo outside its tube.
	fromTube := math.Abs(at.depth - math.Floor(size/18) - width/2)
	plate := mix(rgb(0x080a14), base, 0.27) // lit enough to be told from a hole, and from the ghost
	if s.onLight {
		plate = mix(rgb(0x0c1030), base, 0.08)
	}
	c := mix(plate, base, 0.85*math.Exp(-fromTube/max(0.1*size, 1.6)))
	c = mix(c, lighter(base, 0.1), clamp01(width/2-fromTube+0.5))
	c = lighter(c, min(0.35*width, 0.7)*clamp01(1-fromTube/(0.45*width)))
	return mix(c, lighter(base, 0.65), s.mark(cell.Piece, at, 0.9))
}
