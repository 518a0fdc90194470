package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"minofall/engine"
)

// longestPiece is the span in cells that a Preview keeps room for.
const longestPiece = 4

// Preview draws one piece in the middle of its space, for the hold and the queue.
type Preview struct {
	widget.BaseWidget
	cells  []placedCell
	figure engine.Figure
	style  Style
}

type placedCell struct {
	engine.Cell
	at engine.Point
}

// NewPreview returns an empty Preview.
func NewPreview(style Style) *Preview {
	p := &Preview{style: style}
	p.ExtendBaseWidget(p)
	return p
}

// NewLogo returns a Preview of the game's mark: a row of four colours.
func NewLogo() *Preview {
	p := NewPreview(Style{})
	for x, tint := range []engine.Tint{engine.Purple, engine.Green, engine.Orange, engine.Cyan} {
		p.cells = append(p.cells, placedCell{engine.Cell{Piece: engine.PieceI, Tint: tint}, engine.Point{X: x}})
	}
	return p
}

// SetFigure shows a piece whose lowest and leftmost cells are at 0, or nothing for the zero Figure.
func (p *Preview) SetFigure(figure engine.Figure) {
	if p.figure == figure {
		return
	}
	p.figure, p.cells = figure, p.cells[:0]
	if figure.Piece != engine.NoPiece {
		for _, at := range figure.Points {
			p.cells = append(p.cells, placedCell{figure.Cell, at})
		}
	}
	p.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (p *Preview) CreateRenderer() fyne.WidgetRenderer {
	r := &previewRenderer{preview: p}
	r.bitmap = newBitmap(r.paint)
	r.objects = []fyne.CanvasObject{r.bitmap}
	return r
}

type previewRenderer struct {
	preview *Preview
	tiles   tileSet
	// span is the figure's width and height in cells.
	span    image.Point
	picture *image.RGBA
	bitmap  *canvas.Raster
	objects []fyne.CanvasObject
}

func (r *previewRenderer) Destroy() {}

func (r *previewRenderer) MinSize() fyne.Size { return fyne.NewSquareSize(1) }

func (r *previewRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *previewRenderer) Layout(size fyne.Size) {
	r.span = image.Pt(1, 1)
	for _, cell := range r.preview.cells {
		r.span = image.Pt(max(r.span.X, cell.at.X+1), max(r.span.Y, cell.at.Y+1))
	}
	scale := pixelScale(r.preview)
	space := image.Pt(int(size.Width*scale), int(size.Height*scale))
	cell := max(min(space.X/longestPiece, space.Y/r.span.Y), 1)
	r.tiles.restyle(tileStyleFor(r.preview, r.preview.style, cell))
	picture := image.Rectangle{Max: r.span.Mul(cell)}
	placePixels(r.bitmap, picture.Add(space.Sub(picture.Max).Div(2)), scale)
}

func (r *previewRenderer) Refresh() {
	r.Layout(r.preview.Size())
	r.bitmap.Refresh()
}

func (r *previewRenderer) paint() *image.RGBA {
	r.picture = blankImage(r.picture, r.span.Mul(r.tiles.pixels))
	for _, cell := range r.preview.cells {
		corner := image.Pt(cell.at.X, r.span.Y-1-cell.at.Y).Mul(r.tiles.pixels)
		joins := r.tiles.joinsAmong(r.preview.figure.Points[:], cell.at)
		drawTile(r.picture, corner, r.tiles.tile(tileKey{cell.Cell, solidTile, joins}))
	}
	return r.picture
}
