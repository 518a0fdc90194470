package widgets

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"minofall/engine"
)

// dangerRows is how near the rim a stack must be to turn the rim red.
const dangerRows = 4

// boardRenderer draws the well and the stack as one bitmap, which changes only
// at a lock. The pieces are small sprites over it, so a move paints no pixels.
type boardRenderer struct {
	board   *Board
	metrics metrics
	tiles   tileSet

	picture *image.RGBA
	stack   *canvas.Raster

	ghost, outline, falling [4]*sprite
	effects                 effectLayer
	// anchor is always on the canvas. Fyne does not know the canvas of an object
	// that has never been visible, so showing one needs this to ask for a frame.
	anchor  *canvas.Rectangle
	objects []fyne.CanvasObject
}

type sprite struct {
	*canvas.Raster
	key tileKey
}

func newBoardRenderer(b *Board) *boardRenderer {
	r := &boardRenderer{board: b, anchor: canvas.NewRectangle(color.Transparent)}
	r.stack = newBitmap(r.paintStack)
	r.objects = []fyne.CanvasObject{r.anchor, r.stack}
	for _, figure := range []*[4]*sprite{&r.ghost, &r.falling, &r.outline} {
		for i := range figure {
			s := &sprite{}
			s.Raster = newBitmap(func() *image.RGBA { return r.tiles.tile(s.key) })
			figure[i] = s
			r.objects = append(r.objects, s.Raster)
		}
	}
	r.objects = append(r.objects, r.effects.create()...)
	r.Layout(b.Size())
	return r
}

func (r *boardRenderer) Destroy() {}

func (r *boardRenderer) MinSize() fyne.Size { return fyne.NewSquareSize(1) }

func (r *boardRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *boardRenderer) Layout(size fyne.Size) {
	b := r.board
	r.metrics = measure(size, pixelScale(b), &b.view)
	r.tiles.restyle(tileStyle{r.metrics.cell, b.style.Patterns, isLight(themeColor(ColorNameWell, b))})
	r.metrics.place(r.stack, image.Rectangle{Max: r.metrics.size})
	r.update(false)
}

func (r *boardRenderer) Refresh() {
	r.Layout(r.board.Size())
	canvas.Refresh(r.board) // drops the texture of every raster in it
}

// update moves what has moved. It runs on every frame, and costs no frame if nothing has.
func (r *boardRenderer) update(restacked bool) {
	b := r.board
	if restacked {
		r.stack.Refresh()
	}
	ghost := b.view.Ghost
	if !b.style.Ghost {
		ghost = engine.Figure{}
	}
	toggled := r.placeFigure(&r.ghost, ghost, ghostly)
	toggled = r.placeFigure(&r.outline, b.outline, outlined) || toggled
	toggled = r.placeFigure(&r.falling, b.view.Falling, solid) || toggled
	if r.effects.update(r) || toggled {
		r.anchor.Refresh()
	}
}

func (r *boardRenderer) placeFigure(sprites *[4]*sprite, figure engine.Figure, look finish) (toggled bool) {
	for i, s := range sprites {
		at := figure.Points[i]
		visible := figure.Piece != engine.NoPiece && !r.board.concealed && at.Y < r.metrics.rows
		toggled = setVisible(s.Raster, visible) || toggled
		if !visible {
			continue
		}
		r.metrics.place(s.Raster, r.metrics.area(at, 1, 1))
		if key := (tileKey{figure.Cell, look}); s.key != key {
			s.key = key
			s.Refresh()
		}
	}
	return toggled
}

func (r *boardRenderer) paintStack() *image.RGBA {
	b, m := r.board, r.metrics
	r.picture = blank(r.picture, m.size)
	r.paintWell()
	if b.concealed {
		return r.picture
	}
	for y := range min(m.rows, len(b.view.Stack)) {
		for x, cell := range b.view.Stack[y][:b.view.Width] {
			if y < min(b.filledRows, b.view.Height) {
				cell = engine.Cell{Piece: engine.Rubble, Tint: engine.Grey}
			}
			if cell.Piece != engine.NoPiece {
				stamp(r.picture, m.area(engine.Point{X: x, Y: y}, 1, 1).Min, r.tiles.tile(tileKey{cell, solid}))
			}
		}
	}
	return r.picture
}

func (r *boardRenderer) paintWell() {
	b, m := r.board, r.metrics
	inside := m.area(engine.Point{}, m.columns, b.view.Height)
	wellColour, rimColour := themeColor(ColorNameWell, b), themeColor(theme.ColorNameSeparator, b)
	gridColour := mix(wellColour, rimColour, 0.36)
	if b.style.Effects && !b.concealed && b.view.StackHeight > b.view.Height-dangerRows {
		rimColour = themeColor(theme.ColorNameError, b)
	}
	fill(r.picture, inside.Inset(-m.rim), rimColour)
	fill(r.picture, inside, wellColour)
	if !b.style.Grid {
		return
	}
	for x := inside.Min.X + m.cell; x < inside.Max.X; x += m.cell {
		fill(r.picture, image.Rect(x, inside.Min.Y, x+1, inside.Max.Y), gridColour)
	}
	for y := inside.Min.Y + m.cell; y < inside.Max.Y; y += m.cell {
		fill(r.picture, image.Rect(inside.Min.X, y, inside.Max.X, y+1), gridColour)
	}
}
