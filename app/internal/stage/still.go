package stage

import (
	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// Still draws one position of a game, with its hold and queue, and with placements marked on it.
type Still struct {
	board      *widgets.Board
	hold, next *tray
	marks      *markLayer
}

// NewStill returns an empty well. Its queue has as many pieces as the rules show, which is what the coach goes by.
func NewStill(words *text.Catalogue, setup engine.Setup, settings storage.Settings) *Still {
	style := BoardStyle(settings)
	style.Ghost, style.Effects = false, false
	s := &Still{board: widgets.NewBoard(&engine.Board{Width: setup.Width, Height: setup.Height}, style), marks: newMarkLayer(setup)}
	s.hold, s.next = newTrays(words, setup.Traits(), engine.MaxPreviews, style)
	return s
}

// Objects lists its parts in drawing order, for the container whose layout calls Place.
func (s *Still) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{s.board, s.marks.root, s.hold.root, s.next.root}
}

// Show draws a position, and marks on it in the order given.
func (s *Still) Show(board *engine.Board, marks ...Mark) {
	s.board.Jump(board)
	s.hold.draw([]engine.Figure{board.Held}, false)
	s.next.draw(board.Next[:], false)
	s.marks.show(board, marks)
}

// Cell returns the side of a cell, if the well is given that much room.
func (s *Still) Cell(room kit.Rect) float32 {
	_, cell := s.board.Fit(fyne.NewSize(room.W, room.H))
	return cell
}

// Place centres the well in the room, with a tray of that width on each side. The trays
// lie outside the room if they must, and end above the floor given. It returns where the well is.
func (s *Still) Place(room kit.Rect, trayWidth, floor float32) (well kit.Rect) {
	size, cell := s.board.Fit(fyne.NewSize(room.W, room.H))
	well = room.Centre(size.Width, size.Height)
	well.Place(s.board)
	s.marks.place(s.board, cell)
	// The trays start at the rim, unless the well is too short to hold them.
	top := max(min(well.Y+widgets.RowsAboveRim*cell, floor-s.next.height(trayWidth)), room.Y)
	kit.Rect{X: well.X - kit.Gap - trayWidth, Y: top, W: trayWidth, H: s.hold.height(trayWidth)}.Place(s.hold.root)
	kit.Rect{X: well.X + well.W + kit.Gap, Y: top, W: trayWidth, H: min(s.next.height(trayWidth), floor-top)}.Place(s.next.root)
	return well
}
