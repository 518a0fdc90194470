package settings

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/app/internal/stage"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// sampleStack has each piece once, and a slot for a T.
const sampleStack = `
	L..S......
	LZZSS.OOJ.
	LLZZSTOOJ.
	IIIITTTJJ.`

// sampleBoard is a still picture of a game, in the player's style.
type sampleBoard struct {
	root  *fyne.Container
	board *widgets.Board
}

func newSampleBoard(settings storage.Settings) *sampleBoard {
	const fewestRows = 6
	view := sampleView(fewestRows)
	s := &sampleBoard{board: widgets.NewBoard(&view, widgets.Style{})}
	s.restyle(settings)
	panel := kit.Panel()
	s.root = kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		r.Place(panel)
		r = r.Inset(kit.Gap, kit.Gap)
		// The well grows as tall as its room, at the cell that the width allows.
		rows := int(r.H*float32(view.Width)/max(r.W, 1)) - widgets.RowsAboveRim
		view = sampleView(min(max(rows, fewestRows), engine.MaxHeight))
		s.board.Draw(&view, time.Time{})
		r.Place(s.board)
	}, panel, s.board)
	return s
}

func (s *sampleBoard) restyle(settings storage.Settings) {
	style := stage.BoardStyle(settings)
	style.Effects = false // so short a well would seem to be in danger
	s.board.SetStyle(style)
}

func sampleView(height int) engine.Board {
	rows := strings.Fields(sampleStack)
	view := engine.Board{Width: len(rows[0]), Height: height, StackHeight: len(rows)}
	for piece := engine.PieceI; piece <= engine.PieceL; piece++ {
		for i, row := range rows {
			for x, letter := range row {
				if string(letter) == piece.String() {
					view.Stack[len(rows)-1-i][x] = engine.Cell{Piece: piece, Tint: engine.Tint(piece)}
				}
			}
		}
	}
	landing := engine.Point{X: 4, Y: 2}
	view.Ghost, view.Falling = sampleT(landing), sampleT(engine.Point{X: landing.X, Y: height})
	return view
}

// sampleT returns a T that points down, with its lowest and leftmost cells level with a place.
func sampleT(at engine.Point) engine.Figure {
	return engine.Figure{
		Cell:   engine.Cell{Piece: engine.PieceT, Tint: engine.Purple},
		Points: [4]engine.Point{{X: at.X + 1, Y: at.Y}, {X: at.X, Y: at.Y + 1}, {X: at.X + 1, Y: at.Y + 1}, {X: at.X + 2, Y: at.Y + 1}},
	}
}
