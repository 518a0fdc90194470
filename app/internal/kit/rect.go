package kit

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Rect is a rectangle that a layout cuts its parts from.
type Rect struct{ X, Y, W, H float32 }

// Inset shrinks the rectangle from all sides.
func (r Rect) Inset(dx, dy float32) Rect {
	return Rect{X: r.X + dx, Y: r.Y + dy, W: r.W - 2*dx, H: r.H - 2*dy}
}

// Centre returns a rectangle of the size in the middle of this one.
func (r Rect) Centre(w, h float32) Rect { return r.Inset((r.W-w)/2, (r.H-h)/2) }

// Overlaps reports whether the rectangles share more than an edge.
func (r Rect) Overlaps(other Rect) bool {
	return min(r.X+r.W, other.X+other.W) > max(r.X, other.X) && min(r.Y+r.H, other.Y+other.H) > max(r.Y, other.Y)
}

// IsShort reports whether the rectangle is as low as a phone on its side.
func (r Rect) IsShort() bool { return r.H < 480 }

// CutTop takes a strip off the top, and returns it.
func (r *Rect) CutTop(h float32) Rect {
	part := Rect{X: r.X, Y: r.Y, W: r.W, H: h}
	r.Y, r.H = r.Y+h, r.H-h
	return part
}

// CutBottom takes a strip off the bottom, and returns it.
func (r *Rect) CutBottom(h float32) Rect {
	r.H -= h
	return Rect{X: r.X, Y: r.Y + r.H, W: r.W, H: h}
}

// CutLeft takes a strip off the left, and returns it.
func (r *Rect) CutLeft(w float32) Rect {
	part := Rect{X: r.X, Y: r.Y, W: w, H: r.H}
	r.X, r.W = r.X+w, r.W-w
	return part
}

// CutRight takes a strip off the right, and returns it.
func (r *Rect) CutRight(w float32) Rect {
	r.W -= w
	return Rect{X: r.X + r.W, Y: r.Y, W: w, H: r.H}
}

func floor(v float32) float32 { return float32(math.Floor(float64(v))) }

// Place makes an object fill the rectangle.
func (r Rect) Place(object fyne.CanvasObject) {
	object.Move(fyne.NewPos(floor(r.X), floor(r.Y)))
	object.Resize(fyne.NewSize(max(r.W, 0), max(r.H, 0)))
}

// PlaceText places a text, and makes it as large as fits.
func (r Rect) PlaceText(t *canvas.Text, align fyne.TextAlign) {
	const lineHeight = 1.362
	size := max(floor(r.H/lineHeight), 1)
	if width := fyne.MeasureText(t.Text, size, t.TextStyle).Width; width > r.W {
		size = max(floor(size*r.W/width), 1)
	}
	if t.TextSize != size || t.Alignment != align {
		t.TextSize, t.Alignment = size, align
		t.Refresh()
	}
	r.Place(t)
}
