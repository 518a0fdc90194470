package widgets

import (
	"image"
	"image/color"
	"math"

	"minofall/engine"
)

// tileVariant is how a tile is drawn.
type tileVariant uint8

const (
	solidTile tileVariant = iota
	ghostTile
	outlineTile
)

type tileKey struct {
	cell    engine.Cell
	variant tileVariant
}

// tileSet paints each kind of cell once, at one size, and keeps it.
type tileSet struct {
	tileStyle
	painted map[tileKey]*image.RGBA
}

type tileStyle struct {
	pixels   int
	patterns bool
	// onLight is set for a light background, on which pale colours need deepening.
	onLight bool
}

func (s *tileSet) restyle(style tileStyle) {
	if s.tileStyle != style {
		s.tileStyle, s.painted = style, nil
	}
}

func (s *tileSet) tile(key tileKey) *image.RGBA {
	if s.painted == nil {
		s.painted = make(map[tileKey]*image.RGBA)
	}
	if s.painted[key] == nil {
		s.painted[key] = s.paint(key)
	}
	return s.painted[key]
}

func (s tileStyle) colour(tint engine.Tint) color.NRGBA {
	switch {
	case s.onLight && tint == engine.White:
		return rgb(0xa9b1c9)
	case s.onLight:
		return mix(tileStyle{}.colour(tint), rgb(0x000000), 0.08)
	}
	return rgb([...]uint32{
		engine.Cyan: 0x3fd0e0, engine.Yellow: 0xf7cf45, engine.Purple: 0xb07af0,
		engine.Green: 0x62ce6e, engine.Red: 0xf0606c, engine.Blue: 0x548af5, engine.Orange: 0xf59a42,
		engine.Grey: 0x6b7390, engine.White: 0xe4e8f4,
	}[tint])
}

// paint draws a rounded square, smoothing its edge by each pixel's distance from it.
func (s tileStyle) paint(key tileKey) *image.RGBA {
	tile := blankImage(nil, image.Pt(s.pixels, s.pixels))
	size := float64(s.pixels)
	// A pixel of gap at the top and left lets the grid line show between cells.
	gap := max(math.Round(size/16), 1)
	side := size - gap
	origin, radius := math.Ceil(gap/2), side/7
	base := s.colour(key.cell.Tint)
	for y := range s.pixels {
		for x := range s.pixels {
			u, v := float64(x)+0.5-origin, float64(y)+0.5-origin
			dx, dy := math.Abs(u-side/2)-side/2+radius, math.Abs(v-side/2)-side/2+radius
			depth := radius - math.Hypot(max(dx, 0), max(dy, 0)) - min(max(dx, dy), 0)
			c, opacity := s.shade(key, base, u/side, v/side, depth)
			tile.Set(x, y, faded(c, opacity*clamp01(depth+0.5)))
		}
	}
	return tile
}

// shade colours the point (u, v) of the unit square, depth pixels inside the edge.
func (s tileStyle) shade(key tileKey, base color.NRGBA, u, v, depth float64) (c color.NRGBA, opacity float64) {
	white, black := rgb(0xffffff), rgb(0x000000)
	pixel := 1 / float64(s.pixels)
	switch key.variant {
	case ghostTile:
		if s.onLight {
			base = mix(base, black, 0.25)
		}
		return base, max(0.14, clamp01(max(0.055/pixel, 1)-depth+0.5))
	case outlineTile:
		if s.onLight {
			white = rgb(0x171b2c)
		}
		return white, max(0.1, clamp01(max(0.1/pixel, 1.5)-depth+0.5))
	}
	c = mix(base, white, 0.2*clamp01((0.36-v)/pixel+0.5))
	c = mix(c, black, 0.2*clamp01((v-0.88)/pixel+0.5))
	if s.patterns {
		c = mix(c, black, 0.62*clamp01(0.5-patternDistance(key.cell.Piece, u-0.5, v-0.47)/pixel))
	}
	return c, 1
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
