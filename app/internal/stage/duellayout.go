package stage

import (
	"slices"

	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/engine"
	"minofall/widgets"
)

// The measures of two seats side by side, in cells.
const (
	duelColumn, duelMiddle, duelSpace = 3.3, 4.4, 0.3
	// duelName is the height of the line under the boards.
	duelName = 1.25
)

// The upright layout's measures that hold however small the cells are.
const (
	duelHeader                      = kit.Fingertip + kit.Gap/2
	duelGaugeHeight, duelGaugeWidth = 36, 72
	leastDuelName, leastDuelColumn  = 20, 46
)

// duelLayout arranges a Stage whose two seats are equals.
type duelLayout struct{ *Stage }

// cells returns the side of a cell in each of a duel's layouts.
func (s duelLayout) cells(r kit.Rect) (wide, upright float32) {
	columns, rows := s.boardCells()
	if s.controls != nil && s.controls.Menu != nil {
		r.H -= kit.Fingertip / 2 // with the rows above the rim, that leaves the corners to their buttons
	}
	wide = min(r.H/(rows+duelName+duelSpace), r.W/(2*(columns+2*duelColumn+4*duelSpace)+duelMiddle))
	fixed := duelHeader + leastDuelName + float32(len(s.overlays[0].gaugeRows(r.W/2)))*duelGaugeHeight
	across := min(r.W/2/(columns+duelColumn+3*duelSpace), (r.W/2-leastDuelColumn)/(columns+3*duelSpace))
	return wide, max(min((r.H-fixed)/(rows+duelSpace), across), 0)
}

func (s duelLayout) boardCells() (columns, rows float32) {
	rows = float32(engine.Modern.Traits().Height + widgets.RowsAboveRim)
	return s.shape * rows, rows
}

// isUpright reports whether the boards gain much by giving up a column each, and the one between them.
func (s duelLayout) isUpright(r kit.Rect) bool {
	const gain = 1.15
	wide, upright := s.cells(r)
	return upright > gain*wide
}

// place gives each seat half of the room.
func (s duelLayout) place(r kit.Rect) {
	var boards [2]kit.Rect
	if wide, upright := s.cells(r); s.upright {
		boards = s.placeUpright(r, upright)
	} else {
		boards = s.placeWide(r, wide)
	}
	if s.controls == nil {
		return
	}
	least := s.controls.PausePanel.MinSize()
	const underScore = 0.225 // of a board's height
	menu := r.Centre(max(least.Width, 190), least.Height)
	menu.Y = min(boards[0].Y+underScore*boards[0].H, r.H-menu.H)
	for i, o := range s.overlays {
		size := o.teaching.inPause.size().AddWidthHeight(2*kit.Gap, 2*kit.Gap)
		list := boards[i].Centre(min(size.Width, boards[i].W), min(size.Height, boards[i].H))
		if s.upright || list.Overlaps(menu) { // the lists go under the menu
			menu.Y = max(min(menu.Y, boards[i].Y+boards[i].H-list.H-menu.H-2*kit.Gap), 0)
			list.Y = menu.Y + menu.H + kit.Gap
		}
		list.Place(o.teaching.pausePanel)
	}
	menu.Place(s.controls.PausePanel)
}

// placeWide has each hold on its board's left and each queue on the right, as a solo game does.
func (s duelLayout) placeWide(r kit.Rect, unit float32) (boards [2]kit.Rect) {
	columns, rows := s.boardCells()
	size, cell := s.featured().board.Fit(fyne.NewSize(columns*unit, rows*unit))
	space, side := duelSpace*unit, size.Width+(2*duelColumn+4*duelSpace)*unit
	spare := min((r.W-2*side-duelMiddle*unit)/2, 2*unit)
	if s.pauseInCorner() {
		r.CutTop(kit.Fingertip / 2)
	}
	r = r.Centre(2*side+duelMiddle*unit+spare, size.Height+duelName*unit)
	for i, half := range []kit.Rect{r.CutLeft(side), r.CutRight(side)} {
		s.duel.placeName(i, half.CutBottom(duelName*unit).Centre(size.Width, 1.1*unit))
		half = half.Inset(space, 0)
		left, right := half.CutLeft(duelColumn*unit), half.CutRight(duelColumn*unit)
		boards[i] = half.Inset(space, 0)
		h := s.overlays[i].placeBoard(boards[i], cell, &left, &right)
		left.CutTop(h.hold.height(left.W)).Place(h.hold.root)
		h.keys.place(left.CutTop(h.keys.height(left.W)))
		right.CutTop(min(h.next.height(right.W), right.H)).Place(h.next.root)
		if h.gauges.headline != nil {
			stackGauges(&left, h.gauges.stats, unit, fyne.TextAlignTrailing)
			stackGauges(&right, []*gaugeView{h.gauges.headline}, unit, fyne.TextAlignLeading)
		}
	}
	s.placeBetween(r.Centre(duelMiddle*unit, r.H), unit)
	return boards
}

// placeBoard also lowers the columns beside the board to its rim, and returns the hud that goes in them.
func (o *overlay) placeBoard(board kit.Rect, cell float32, columns ...*kit.Rect) *hud {
	board.Place(o.seat.board)
	o.place(board)
	o.countdown.Move(o.countdown.Position().AddXY(0, board.H/4)) // under the hints
	for _, part := range append(columns, &board) {
		part.CutTop(widgets.RowsAboveRim * cell)
	}
	o.seat.hud.callout.place(board)
	o.teaching.place(board)
	return o.seat.hud
}

// stackGauges fills a column from its foot, and leaves out the last gauges if they do not fit.
func stackGauges(column *kit.Rect, gauges []*gaugeView, unit float32, align fyne.TextAlign) {
	captionHeight, valueHeight := max(0.56*unit, 12), max(1.05*unit, 17)
	fit := int(column.H / (captionHeight + valueHeight + duelSpace*unit))
	for i, g := range slices.Backward(gauges) {
		if g.show(i < fit); i < fit {
			g.place(column.CutBottom(captionHeight+valueHeight), captionHeight, align)
			column.CutBottom(duelSpace * unit)
		}
	}
}

func (s duelLayout) placeBetween(r kit.Rect, unit float32) {
	r.CutTop(widgets.RowsAboveRim * unit)
	r.CutBottom(duelName * unit)
	if s.controls != nil && !s.pauseInCorner() {
		least := s.controls.Pause.MinSize()
		r.CutBottom(least.Height).Centre(max(r.W, least.Width), least.Height).Place(s.controls.Pause)
		r.CutBottom(0.5 * unit)
	}
	captionHeight := max(0.62*unit, 12)
	s.duel.between.headline.place(r.CutTop(captionHeight+2.2*unit), captionHeight, fyne.TextAlignCenter)
	stackGauges(&r, s.duel.between.stats, unit, fyne.TextAlignCenter)
}

// placeUpright has the score over the boards, each seat's trays in one column, and its gauges in rows beneath.
func (s duelLayout) placeUpright(r kit.Rect, unit float32) (boards [2]kit.Rect) {
	columns, rows := s.boardCells()
	size, cell := s.featured().board.Fit(fyne.NewSize(columns*unit, rows*unit))
	space, nameHeight, columnWidth := duelSpace*unit, max(unit, leastDuelName), max(duelColumn*unit, leastDuelColumn)
	gaugesHeight := float32(len(s.overlays[0].gaugeRows(r.W/2))) * duelGaugeHeight
	r = r.Centre(r.W, min(duelHeader+size.Height+nameHeight+gaugesHeight, r.H))
	arrangeHeader(r.CutTop(duelHeader), s.duel.between, 1)
	for i, half := range []kit.Rect{r.CutLeft(r.W / 2), r} {
		gauges := s.overlays[i].gaugeRows(half.W)
		half = half.Centre(size.Width+space+columnWidth, half.H)
		top := half.CutTop(size.Height)
		column := top.CutRight(columnWidth)
		boards[i] = top.CutLeft(size.Width)
		h := s.overlays[i].placeBoard(boards[i], cell, &column)
		column.CutTop(h.hold.height(column.W)).Place(h.hold.root)
		column.CutTop(space)
		h.keys.place(column.CutBottom(h.keys.height(column.W)))
		column.CutTop(min(h.next.height(column.W), column.H)).Place(h.next.root)
		name := half.CutTop(nameHeight)
		s.duel.placeName(i, name.CutLeft(size.Width))
		for _, row := range gauges {
			line := half.CutTop(duelGaugeHeight)
			for _, g := range row {
				g.show(true)
				g.place(line.CutLeft(half.W/float32(len(row))).Inset(margin, margin), 13, fyne.TextAlignCenter)
			}
		}
	}
	return boards
}

// gaugeRows shares a seat's gauges out evenly among the rows that they need at a width.
func (o *overlay) gaugeRows(width float32) [][]*gaugeView {
	gauges := o.seat.hud.gauges.all
	if len(gauges) == 0 {
		return nil
	}
	most := max(int(width/duelGaugeWidth), 1)
	rows := (len(gauges) + most - 1) / most
	return slices.Collect(slices.Chunk(gauges, (len(gauges)+rows-1)/rows))
}
