package widgets

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"minofall/engine"
)

// particlePool draws one burst at a time. Its objects are made when first needed,
// and are in the container only while they fly, so that other frames do not pay for them.
type particlePool struct {
	root   fyne.Container
	pieces []*canvas.Rectangle
}

func (p *particlePool) draw(r *boardRenderer, b *burst) (changed bool) {
	changed = len(p.root.Objects) > 0
	p.root.Objects = p.root.Objects[:0]
	if fractionLeft(r.board.now, b.start, b.length()) == 0 {
		return changed
	}
	m, age := r.metrics, r.board.now.Sub(b.start).Seconds()
	cell, corner := float64(m.cell), m.area(engine.Point{}, 0, 0).Min
	for i := range b.count() {
		if i == len(p.pieces) {
			p.pieces = append(p.pieces, &canvas.Rectangle{})
		}
		particle := b.particle(i, m.columns, r.board.view.Height)
		x, y, size := particle.at(age)
		side := int(math.Round(size * cell))
		area := image.Rect(0, 0, side, side).Add(corner).Add(image.Pt(int(x*cell)-side/2, -int(y*cell)-side/2))
		if area.Empty() || !area.In(image.Rectangle{Max: m.size}) {
			continue
		}
		piece := p.pieces[i]
		if colour := r.tiles.colour(particle.tint); piece.FillColor != colour {
			piece.FillColor = colour
		}
		piece.CornerRadius = float32(side) / 4 / m.scale
		m.place(piece, area)
		p.root.Objects = append(p.root.Objects, piece)
	}
	return changed || len(p.root.Objects) > 0
}
