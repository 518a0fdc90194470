package widgets

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"minofall/engine"
)

// tileVariant is how a tile is drawn.
type tileVariant uint8

const (
	solidTile tileVariant = iota
	ghostTile
	outlineTile
	plannedTile
)

type tileKey struct {
	cell    engine.Cell
	variant tileVariant
	joins   joins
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
	skin    Skin
	ghost   Strength
}

// tileStyleFor returns the style of a widget's tiles, at a size.
func tileStyleFor(w fyne.Widget, style Style, pixels int) tileStyle {
	return tileStyle{
		pixels: pixels, patterns: style.Patterns, skin: style.Skin, ghost: style.GhostStrength,
		onLight: isLight(themeColor(ColorNameWell, w)),
	}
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

// pixel returns the share of a cell's side that one pixel is.
func (s tileStyle) pixel() float64 { return 1 / float64(s.pixels) }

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

// spot is one pixel of a tile, as a skin's shape finds it.
type spot struct {
	// u and v run from 0 to 1 across the block, from its top left.
	u, v float64
	// depth is how many pixels inside the block's edge it lies.
	depth float64
	// lit runs from 1, where the nearest edge faces the light, to -1. Only a joined shape sets it.
	lit float64
}

// skinPainter is a skin: where a block's edge is, and its colour inside that.
type skinPainter struct {
	shape func(x, y int) spot
	face  func(tileStyle, engine.Cell, spot) color.NRGBA
	// ghostLine is the width in pixels of a ghost's outline.
	ghostLine float64
}

func (s tileStyle) painter(joins joins) skinPainter {
	size := float64(s.pixels)
	// A gap of a pixel or more lets the grid line show between cells.
	gap := max(math.Round(size/16), 1)
	switch s.skin {
	case SkinFlat:
		return skinPainter{roundedSquare(size, gap, 0), flatFace, gap}
	case SkinBevelled:
		return skinPainter{roundedSquare(size, max(math.Round(size/40), 1), 0), bevelledFace, gap}
	case SkinJoined:
		return skinPainter{joinedShape(size, gap, joins), joinedFace, gap}
	case SkinEightBit:
		dots := dotsFor(s.pixels)
		return skinPainter{dots.shape, dots.face, float64(dots.side)}
	case SkinNeon:
		return skinPainter{roundedSquare(size, max(math.Round(size/32), 1), size/4.5), neonFace, max(size/32, 1)}
	}
	return skinPainter{roundedSquare(size, gap, (size-gap)/7), softFace, max(0.055/s.pixel(), 1)}
}

// paint smooths a block's edge by each pixel's distance from it.
func (s tileStyle) paint(key tileKey) *image.RGBA {
	tile := blankImage(nil, image.Pt(s.pixels, s.pixels))
	skin := s.painter(key.joins)
	for y := range s.pixels {
		for x := range s.pixels {
			at := skin.shape(x, y)
			c, opacity := s.shade(skin, key, at)
			r, g, b, a := faded(c, opacity*clamp01(at.depth+0.5)).RGBA()
			tile.SetRGBA(x, y, color.RGBA{R: uint8(r >> 8), G: uint8(g >> 8), B: uint8(b >> 8), A: uint8(a >> 8)})
		}
	}
	return tile
}

func (s tileStyle) shade(skin skinPainter, key tileKey, at spot) (c color.NRGBA, opacity float64) {
	switch key.variant {
	case ghostTile:
		c = s.colour(key.cell.Tint)
		if s.onLight {
			c = darker(c, 0.25)
		}
		line := s.ghost.between(0.16, 1, 1) * clamp01(skin.ghostLine-at.depth+0.5)
		return c, max(s.ghost.between(0.02, 0.14, 0.5), line)
	case plannedTile:
		return s.colour(key.cell.Tint), 0.36
	case outlineTile:
		c = rgb(0xffffff)
		if s.onLight {
			c = rgb(0x171b2c)
		}
		width := max(0.1/s.pixel(), 1.5)
		if s.skin == SkinEightBit {
			width = skin.ghostLine
		}
		return c, max(0.1, clamp01(width-at.depth+0.5))
	}
	return skin.face(s, key.cell, at), 1
}
