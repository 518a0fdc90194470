package sandbox

import (
	"strings"

	"fyne.io/fyne/v2"

	"minofall/engine"
	"minofall/widgets"
)

// painter changes the cells of a copy of the board, by pointer or by keys, and commits each finished stroke.
type painter struct {
	commit func(*engine.Grid)
	// brush is NoPiece for the eraser.
	brush engine.Piece

	widget *widgets.Board
	board  engine.Board
	// cursor shows while the keys are the board's.
	cursor      engine.Point
	showsCursor bool
	// stroke is nil unless a finger is down.
	stroke *stroke
}

type stroke struct {
	finger int
	ink    engine.Piece
	last   engine.Point
}

func (p *painter) show(board *engine.Board) {
	p.board = engine.Board{Width: board.Width, Height: board.Height, Stack: board.Stack, StackHeight: board.StackHeight}
	p.draw()
}

func (p *painter) draw() {
	var cursor engine.Figure
	if p.showsCursor {
		cursor = engine.Figure{Cell: engine.Cell{Piece: engine.Rubble}, Points: [4]engine.Point{p.cursor, p.cursor, p.cursor, p.cursor}}
	}
	p.widget.Jump(&p.board)
	p.widget.Outline(cursor)
}

// inkAt is the brush, or the eraser on a cell that has its colour already.
func (p *painter) inkAt(at engine.Point) engine.Piece {
	if p.board.Stack[at.Y][at.X].Piece == p.brush {
		return engine.NoPiece
	}
	return p.brush
}

func (p *painter) fill(at engine.Point, ink engine.Piece) {
	p.board.Stack[at.Y][at.X] = cellOf(ink)
	p.board.StackHeight = max(p.board.StackHeight, at.Y+1)
}

func cellOf(piece engine.Piece) engine.Cell {
	if piece == engine.Rubble {
		return engine.Cell{Piece: piece, Tint: engine.Grey}
	}
	return engine.FigureOf(piece).Cell
}

func (p *painter) touch(t widgets.Touch) {
	at, inside := p.widget.CellAt(t.Position)
	switch {
	case t.Phase == widgets.TouchBegan:
		if p.lift(); inside { // a phone may never report the last finger's lift
			p.stroke = &stroke{t.Finger, p.inkAt(at), at}
			p.dragTo(at)
		}
	case p.stroke == nil || t.Finger != p.stroke.finger: // not the finger that paints
	case t.Phase != widgets.TouchMoved:
		p.lift()
	case inside:
		p.dragTo(at)
	}
}

// dragTo also fills the cells that a quick finger has skipped.
func (p *painter) dragTo(to engine.Point) {
	from := p.stroke.last
	steps := max(to.X-from.X, from.X-to.X, to.Y-from.Y, from.Y-to.Y, 1)
	for i := range steps + 1 {
		between := func(a, b int) int { return (a*(steps-i) + b*i + steps/2) / steps }
		p.fill(engine.Point{X: between(from.X, to.X), Y: between(from.Y, to.Y)}, p.stroke.ink)
	}
	p.stroke.last, p.cursor = to, to
	p.draw()
}

func (p *painter) lift() {
	if p.stroke != nil {
		p.stroke = nil
		p.commit(&p.board.Stack)
	}
}

func (p *painter) put(ink engine.Piece) {
	p.fill(p.cursor, ink)
	p.commit(&p.board.Stack)
}

func (p *painter) move(dx, dy int) {
	p.cursor.X = min(max(p.cursor.X+dx, 0), p.board.Width-1)
	p.cursor.Y = min(max(p.cursor.Y+dy, 0), p.board.Height+widgets.RowsAboveRim-1)
	p.draw()
}

func (p *painter) key(name fyne.KeyName) {
	switch name {
	case fyne.KeyLeft:
		p.move(-1, 0)
	case fyne.KeyRight:
		p.move(1, 0)
	case fyne.KeyUp:
		p.move(0, 1)
	case fyne.KeyDown:
		p.move(0, -1)
	case fyne.KeyHome:
		p.move(-p.board.Width, 0)
	case fyne.KeySpace:
		p.put(p.inkAt(p.cursor))
	case fyne.KeyDelete, fyne.KeyBackspace:
		p.put(engine.NoPiece)
	}
}

// typed paints a letter's cell and moves on, at the row's end to the start of the one above.
func (p *painter) typed(letter rune) {
	for ink := engine.NoPiece; ink <= engine.Rubble; ink++ {
		if !strings.EqualFold(ink.String(), string(letter)) {
			continue
		}
		if p.put(ink); p.cursor.X < p.board.Width-1 {
			p.move(1, 0)
		} else {
			p.move(-p.board.Width, 1)
		}
	}
}
