package widgets

import (
	"image"
	"image/color"
	"time"

	"fyne.io/fyne/v2/canvas"

	"minofall/engine"
)

const sweepTime = 480 * time.Millisecond

// sweep is a band of light that runs up the well: blue at a new level, and gold at a perfect clear.
type sweep struct{ band canvas.LinearGradient }

func (s *sweep) draw(r *boardRenderer) (visibilityChanged bool) {
	const tailRows = 3
	b := r.board
	start, tint := b.started.levelUp, engine.Blue
	if confetti := &b.started.confetti; confetti.kind == starburst && !confetti.start.Before(start) {
		start, tint = confetti.start, engine.Yellow
	}
	left := fractionLeft(b.now, start, sweepTime)
	if left > 0 {
		well := r.metrics.area(engine.Point{}, r.metrics.columns, b.view.Height)
		top := well.Min.Y + int(left*float64(well.Dy()-r.metrics.cell))
		// The tail closes up as the band reaches the rim.
		tail := int(min(4*left, 1)*float64(tailRows*r.metrics.cell)) + 1
		r.metrics.place(&s.band, image.Rect(well.Min.X, top, well.Max.X, top+tail).Intersect(well))
		colour := r.tiles.colour(tint)
		tintGradient(&s.band, faded(colour, 0.55), faded(colour, 0))
	}
	return setVisible(&s.band, left > 0)
}

// tintGradient repaints only if the colours are new.
func tintGradient(gradient *canvas.LinearGradient, top, bottom color.NRGBA) {
	if gradient.StartColor != top || gradient.EndColor != bottom {
		gradient.StartColor, gradient.EndColor = top, bottom
		gradient.Refresh()
	}
}
