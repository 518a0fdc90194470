package widgets

import (
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"minofall/engine"
)

// RowsAboveRim is how many of the hidden rows a Board shows, so that a new piece is seen whole.
const RowsAboveRim = 2

// Board draws one player's well, with square cells as large as its size allows.
type Board struct {
	widget.BaseWidget

	style   Style
	view    engine.Board
	now     time.Time
	started effectTimes
	// cleared is the rows of the view's LastClear, and caption is what SetCaption was given.
	cleared clearedRows
	caption fyne.CanvasObject

	concealed  bool
	filledRows int
	outline    engine.Figure
	planned    []engine.Figure

	renderer *boardRenderer
}

// NewBoard returns a Board that shows the view.
func NewBoard(view *engine.Board, style Style) *Board {
	b := &Board{view: *view, style: style}
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer {
	b.renderer = newBoardRenderer(b)
	return newLayeredRenderer(b.renderer)
}

// Draw shows the view, and moves the effects on to the given time. Call it on every frame.
func (b *Board) Draw(view *engine.Board, now time.Time) {
	if b.style.Effects && !b.concealed {
		b.started.startOnChange(&b.view, view, now)
	}
	if view.LastClear != b.view.LastClear {
		b.cleared = clearedRowsOf(&b.view.Stack, view)
	}
	b.show(view, now)
}

// Jump shows a view that play has not led to, as after an undo or a seek. It stops the effects, and starts none.
func (b *Board) Jump(view *engine.Board) {
	b.started = effectTimes{}
	b.show(view, b.now)
}

func (b *Board) show(view *engine.Board, now time.Time) {
	resized := view.Width != b.view.Width || view.Height != b.view.Height
	stackChanged := view.Stack != b.view.Stack || view.StackHeight != b.view.StackHeight || view.Garbage != b.view.Garbage
	b.view, b.now = *view, now
	switch {
	case b.renderer == nil: // not shown yet, so there is nothing to repaint
	case resized:
		b.Refresh()
	default:
		b.renderer.update(stackChanged)
	}
}

// SetCaption puts an object over the stack and under the pieces, where it cannot hide
// them. The caller places it, from the Board's corner. Call this before the Board is shown.
func (b *Board) SetCaption(caption fyne.CanvasObject) { b.caption = caption }

// Conceal hides or shows the cells, leaving the empty well. It stops the effects.
func (b *Board) Conceal(concealed bool) {
	if b.concealed != concealed {
		b.concealed, b.started = concealed, effectTimes{}
		b.Refresh()
	}
}

// FillRows greys out that many rows from the floor, for the end of a game.
func (b *Board) FillRows(rows int) {
	if b.filledRows != rows {
		b.filledRows = rows
		b.Refresh()
	}
}

// Outline marks a placement. The zero Figure removes the mark.
func (b *Board) Outline(figure engine.Figure) {
	if b.outline != figure {
		b.outline = figure
		b.Refresh()
	}
}

// Plan shows placements that are still to be made, faintly and in their pieces' colours.
func (b *Board) Plan(figures []engine.Figure) {
	if !slices.Equal(b.planned, figures) {
		b.planned = slices.Clone(figures)
		b.Refresh()
	}
}

// CellAt returns the cell under a position in the Board, and false if there is none.
func (b *Board) CellAt(at fyne.Position) (engine.Point, bool) {
	m := measure(b.Size(), pixelScale(b), &b.view)
	pixel, cells := image.Pt(int(at.X*m.scale), int(at.Y*m.scale)).Sub(m.origin), m.area(engine.Point{}, m.columns, m.rows)
	return engine.Point{X: (pixel.X - m.rim) / m.cell, Y: m.rows - 1 - pixel.Y/m.cell}, pixel.In(cells)
}

// Fit returns the size that the Board would use of the room given, and the side of a cell.
func (b *Board) Fit(room fyne.Size) (size fyne.Size, cell float32) {
	m := measure(room, pixelScale(b), &b.view)
	return fyne.NewSize(float32(m.size.X)/m.scale, float32(m.size.Y)/m.scale), float32(m.cell) / m.scale
}

// metrics is a board's geometry in device pixels.
type metrics struct {
	scale         float32
	columns, rows int // rows includes those above the rim
	cell, rim     int
	// The picture has this size, and its corner lies at origin in the widget.
	size, origin image.Point
}

func measure(room fyne.Size, scale float32, view *engine.Board) metrics {
	m := metrics{scale: scale, columns: max(view.Width, 1), rows: view.Height + RowsAboveRim}
	// The nudge keeps a size that Fit returned from rounding down to a smaller cell.
	space := image.Pt(int(room.Width*scale+0.01), int(room.Height*scale+0.01))
	for m.cell = max(min(space.X/m.columns, space.Y/m.rows), 1); ; m.cell-- {
		m.rim = max(m.cell/10, 1)
		m.size = image.Pt(m.columns*m.cell+2*m.rim, m.rows*m.cell+m.rim)
		if m.cell == 1 || m.size.X <= space.X && m.size.Y <= space.Y {
			break
		}
	}
	m.origin = space.Sub(m.size).Div(2)
	return m
}

// area returns the pixels of the picture under a block of cells whose lowest, leftmost one is at.
func (m metrics) area(at engine.Point, columns, rows int) image.Rectangle {
	left, bottom := m.rim+at.X*m.cell, (m.rows-at.Y)*m.cell
	return image.Rect(left, bottom-rows*m.cell, left+columns*m.cell, bottom)
}

func (m metrics) place(object fyne.CanvasObject, area image.Rectangle) {
	placePixels(object, area.Add(m.origin), m.scale)
}
