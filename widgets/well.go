package widgets

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"minofall/engine"
)

// wellLayer is the empty well: its floor colour, grid and rim. It is the largest
// thing in a frame, and so is not a bitmap: with no graphics card, a texture is
// much slower to draw than a thick line, which has Fyne's simplest shader.
type wellLayer struct {
	root *fyne.Container
	fill *canvas.Line
	rim  [4]*canvas.Rectangle
	// gridLines only grows; the grid uses as many of them as it needs.
	gridLines []*canvas.Line
}

func newWellLayer() *wellLayer {
	w := &wellLayer{root: &fyne.Container{}, fill: &canvas.Line{}}
	for i := range w.rim {
		w.rim[i] = &canvas.Rectangle{}
	}
	return w
}

func (w *wellLayer) layout(b *Board, m metrics) {
	inside := m.area(engine.Point{}, m.columns, b.view.Height)
	wellColour := themeColor(ColorNameWell, b)
	w.root.Resize(b.Size())

	// The line's soft edges end under the rim.
	middle := inside.Min.X + inside.Dx()/2
	m.place(w.fill, image.Rect(middle, inside.Min.Y, middle, inside.Max.Y))
	w.fill.StrokeColor, w.fill.StrokeWidth = wellColour, float32(inside.Dx()+1)/m.scale
	w.root.Objects = append(w.root.Objects[:0], w.fill)

	if b.style.Grid {
		w.addGrid(inside, m, mix(wellColour, themeColor(theme.ColorNameSeparator, b), b.style.GridStrength.between(0.08, 0.36, 1)))
	}
	outside := inside.Inset(-m.rim)
	for i, side := range [4]image.Rectangle{
		image.Rect(outside.Min.X, outside.Min.Y, outside.Max.X, inside.Min.Y),
		image.Rect(outside.Min.X, inside.Max.Y, outside.Max.X, outside.Max.Y),
		image.Rect(outside.Min.X, inside.Min.Y, inside.Min.X, inside.Max.Y),
		image.Rect(inside.Max.X, inside.Min.Y, outside.Max.X, inside.Max.Y),
	} {
		m.place(w.rim[i], side)
		w.root.Objects = append(w.root.Objects, w.rim[i])
	}
	w.tintRim(b)
}

func (w *wellLayer) addGrid(inside image.Rectangle, m metrics, colour color.Color) {
	used := 0
	addLine := func(area image.Rectangle) {
		if used == len(w.gridLines) {
			w.gridLines = append(w.gridLines, &canvas.Line{})
		}
		w.gridLines[used].StrokeColor, w.gridLines[used].StrokeWidth = colour, 1
		m.place(w.gridLines[used], area)
		w.root.Objects = append(w.root.Objects, w.gridLines[used])
		used++
	}
	for x := inside.Min.X + m.cell; x < inside.Max.X; x += m.cell {
		addLine(image.Rect(x+1, inside.Min.Y, x+1, inside.Max.Y))
	}
	for y := inside.Min.Y + m.cell; y < inside.Max.Y; y += m.cell {
		addLine(image.Rect(inside.Min.X, y+1, inside.Max.X, y+1))
	}
}

func (w *wellLayer) tintRim(b *Board) {
	name := theme.ColorNameSeparator
	if b.style.Effects && !b.concealed && b.InDanger() {
		name = theme.ColorNameError
	}
	for _, side := range w.rim {
		side.FillColor = themeColor(name, b)
	}
}
