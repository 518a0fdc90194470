package main

import (
	"image"
	"image/draw"
	"slices"
)

// paint is a part of the game, as told by its colour.
type paint int

const (
	otherPaint paint = iota
	wellPaint
	piecePaint
	primaryPaint
	buttonPaint
)

// colour is 0xRRGGBB.
type colour uint32

func (c colour) paint() paint {
	switch {
	case c.near(0x0b0d16):
		return wellPaint
	case c.near(0x6b98fa):
		return primaryPaint
	case c.near(0x282f49):
		return buttonPaint
	case slices.ContainsFunc([]colour{0x3fd0e0, 0xf7cf45, 0xb07af0, 0x62ce6e, 0xf0606c, 0x548af5, 0xf59a42}, c.near):
		return piecePaint
	}
	return otherPaint
}

// near allows for a renderer's rounding.
func (c colour) near(other colour) bool {
	for _, shift := range []int{0, 8, 16} {
		if gap := int(c>>shift&0xff) - int(other>>shift&0xff); gap < -4 || gap > 4 {
			return false
		}
	}
	return true
}

type picture struct{ *image.RGBA }

func newPicture(source image.Image) picture {
	p := picture{image.NewRGBA(source.Bounds())}
	draw.Draw(p.RGBA, p.Rect, source, p.Rect.Min, draw.Src)
	return p
}

func (p picture) at(x, y int) colour {
	pixel := p.Pix[y*p.Stride+4*x:]
	return colour(pixel[0])<<16 | colour(pixel[1])<<8 | colour(pixel[2])
}

// flatInTheMiddle leaves out the edges, where the system draws its own bars.
func (p picture) flatInTheMiddle() bool {
	size := p.Rect.Size()
	middle := p.at(size.X/2, size.Y/2)
	for y := size.Y / 4; y < size.Y*3/4; y++ {
		for x := size.X / 4; x < size.X*3/4; x++ {
			if p.at(x, y) != middle {
				return false
			}
		}
	}
	return true
}

// runs returns each paint's rows of like pixels, from the top down. Those of text and edges are too short to count.
func (p picture) runs() map[paint][]image.Rectangle {
	const shortest = 6
	runs := map[paint][]image.Rectangle{}
	for y := range p.Rect.Dy() {
		for x := 0; x < p.Rect.Dx(); {
			start, first := x, p.at(x, y)
			for x < p.Rect.Dx() && p.at(x, y) == first {
				x++
			}
			if x-start >= shortest {
				kind := first.paint()
				runs[kind] = append(runs[kind], image.Rect(start, y, x, y+1))
			}
		}
	}
	return runs
}

// leastSide is that of the smallest button, in pixels.
const leastSide = 20

// patches joins runs into boxes, and keeps those of a button's size.
func patches(runs []image.Rectangle) (boxes []image.Rectangle) {
	for _, run := range runs {
		if i := slices.IndexFunc(boxes, run.Sub(image.Pt(0, 1)).Overlaps); i >= 0 {
			boxes[i] = boxes[i].Union(run)
		} else {
			boxes = append(boxes, run)
		}
	}
	return slices.DeleteFunc(boxes, func(box image.Rectangle) bool { return min(box.Dx(), box.Dy()) < leastSide })
}
