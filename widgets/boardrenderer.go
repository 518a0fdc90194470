package widgets

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"minofall/engine"
)

// boardRenderer draws the stack as one bitmap, no taller than it, which changes only
// at a lock. The pieces are small sprites over it, so a move paints no pixels.
type boardRenderer struct {
	board   *Board
	metrics metrics
	tiles   tileSet

	well    *wellLayer
	picture *image.RGBA
	stack   *canvas.Raster
	pieces  stackPieces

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
	r := &boardRenderer{board: b, well: newWellLayer(), anchor: canvas.NewRectangle(color.Transparent)}
	r.stack = newBitmap(r.paintStack)
	r.objects = []fyne.CanvasObject{r.anchor, r.well.root, r.stack}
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
	r.tiles.restyle(tileStyleFor(b, b.style, r.metrics.cell))
	r.well.layout(b, r.metrics)
	r.placeStack()
	r.update(false)
}

func (r *boardRenderer) Refresh() {
	r.Layout(r.board.Size())
	canvas.Refresh(r.board) // drops the texture of every raster in it
}

// update moves what has moved. It runs on every frame, and costs no frame if nothing has.
func (r *boardRenderer) update(stackChanged bool) {
	b := r.board
	if stackChanged {
		r.well.tintRim(b)
		r.placeStack()
		r.stack.Refresh()
	}
	ghost := b.view.Ghost
	if !b.style.Ghost {
		ghost = engine.Figure{}
	}
	visibilityChanged := r.placeFigure(&r.ghost, ghost, ghostTile)
	visibilityChanged = r.placeFigure(&r.outline, b.outline, outlineTile) || visibilityChanged
	visibilityChanged = r.placeFigure(&r.falling, b.view.Falling, solidTile) || visibilityChanged
	if r.effects.update(r) || visibilityChanged {
		r.anchor.Refresh()
	}
}

func (r *boardRenderer) placeFigure(sprites *[4]*sprite, figure engine.Figure, variant tileVariant) (visibilityChanged bool) {
	for i, s := range sprites {
		at := figure.Points[i]
		visible := figure.Piece != engine.NoPiece && !r.board.concealed && at.Y < r.metrics.rows
		visibilityChanged = setVisible(s.Raster, visible) || visibilityChanged
		if !visible {
			continue
		}
		r.metrics.place(s.Raster, r.metrics.area(at, 1, 1))
		if key := (tileKey{figure.Cell, variant, r.tiles.joinsAmong(figure.Points[:], at)}); s.key != key {
			s.key = key
			s.Refresh()
		}
	}
	return visibilityChanged
}

// stackRows returns how many rows the bitmap covers.
func (r *boardRenderer) stackRows() int {
	b := r.board
	if b.concealed {
		return 0
	}
	rows := max(b.view.StackHeight, min(b.filledRows, b.view.Height))
	for _, figure := range b.planned {
		for _, at := range figure.Points {
			rows = max(rows, at.Y+1)
		}
	}
	return min(rows, r.metrics.rows)
}

func (r *boardRenderer) placeStack() {
	r.metrics.place(r.stack, r.metrics.area(engine.Point{}, r.metrics.columns, r.stackRows()))
}

func (r *boardRenderer) paintStack() *image.RGBA {
	b, cellSize, rows := r.board, r.metrics.cell, r.stackRows()
	r.picture = blankImage(r.picture, image.Pt(r.metrics.columns, rows).Mul(cellSize))
	cells := b.view.Stack
	for y := range min(b.filledRows, b.view.Height) {
		for x := range b.view.Width {
			cells[y][x] = engine.Cell{Piece: engine.Rubble, Tint: engine.Grey}
		}
	}
	for _, figure := range b.planned {
		for _, at := range figure.Points {
			key := tileKey{figure.Cell, plannedTile, r.tiles.joinsAmong(figure.Points[:], at)}
			drawTile(r.picture, image.Pt(at.X, rows-1-at.Y).Mul(cellSize), r.tiles.tile(key))
		}
	}
	joined := r.tiles.skin == SkinJoined
	if joined {
		r.pieces.find(&cells)
	}
	for y := range rows {
		for x, cell := range cells[y][:b.view.Width] {
			if cell.Piece == engine.NoPiece {
				continue
			}
			key := tileKey{cell: cell}
			if joined {
				key.joins = r.pieces.joinsAt(engine.Point{X: x, Y: y})
			}
			drawTile(r.picture, image.Pt(x, rows-1-y).Mul(cellSize), r.tiles.tile(key))
		}
	}
	return r.picture
}
