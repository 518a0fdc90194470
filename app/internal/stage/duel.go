package stage

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/widgets"
)

// The measures of two seats side by side, in cells.
const (
	duelColumn, duelMiddle, duelSpace = 3.3, 4.4, 0.3
	// duelName is the height of the line under the boards.
	duelName = 1.25
)

// duel is what two equal seats add to a stage: their names, and the column between them.
type duel struct {
	between gaugeViews
	seats   []Seat
	names   []*canvas.Text
}

func newDuel(words *text.Catalogue, config Config) *duel {
	d := &duel{between: newGaugeViews(words, *config.Between, config.Settings.HiddenGauges), seats: config.Seats}
	for _, seat := range config.Seats {
		d.names = append(d.names, kit.Centred(kit.BoldText("", 1, SeatColour(seat.ID))))
	}
	return d
}

// SeatColour is that of a seat's name, and of its line in a chart.
func SeatColour(seat engine.Seat) fyne.ThemeColorName {
	if seat == engine.FirstSeat {
		return theme.ColorNamePrimary
	}
	return widgets.RivalColour
}

func (d *duel) objects() []fyne.CanvasObject {
	objects := []fyne.CanvasObject{d.names[0], d.names[1]}
	for _, g := range d.between.all {
		objects = append(objects, g.caption, g.readout)
	}
	return objects
}

func (d *duel) draw(view *engine.View) {
	for _, g := range d.between.all {
		g.update(view, view.Board(engine.FirstSeat))
	}
}

// arrangeDuel gives each seat half of the room, with the hold on its left and the queue on its right, as in a solo game.
func (s *Stage) arrangeDuel(r kit.Rect) {
	standard := engine.Modern.Traits()
	if s.pauseInCorner() {
		r.CutTop(kit.Fingertip / 2) // the rows above the rim leave the corners free
	}
	const around = 2*duelColumn + 4*duelSpace
	rows := float32(standard.Height + widgets.RowsAboveRim)
	unit := min(r.H/(rows+duelName+duelSpace), r.W/(2*(float32(standard.Width)+around)+duelMiddle))
	size, cell := s.featured().board.Fit(fyne.NewSize(float32(standard.Width)*unit, rows*unit))
	side := size.Width + around*unit
	spare := min((r.W-2*side-duelMiddle*unit)/2, 2*unit)
	r = r.Centre(2*side+duelMiddle*unit+spare, size.Height+duelName*unit)

	var boards []kit.Rect
	for i, half := range []kit.Rect{r.CutLeft(side), r.CutRight(side)} {
		name := half.CutBottom(duelName * unit)
		name.CutTop(0.15 * unit)
		name.Centre(size.Width, name.H).PlaceName(s.duel.names[i], s.duel.seats[i].Name)
		boards = append(boards, s.overlays[i].arrangeHalf(half, unit, cell))
	}
	s.arrangeBetween(r.Centre(duelMiddle*unit, r.H), unit)
	if s.controls != nil {
		s.placeDuelPause(r, boards)
	}
}

func (o *overlay) arrangeHalf(r kit.Rect, unit, cell float32) (board kit.Rect) {
	h, space := o.seat.hud, duelSpace*unit
	r = r.Inset(space, 0)
	left, right := r.CutLeft(duelColumn*unit), r.CutRight(duelColumn*unit)
	board = r.Inset(space, 0)
	board.Place(o.seat.board)
	o.place(board)

	well := board
	for _, part := range []*kit.Rect{&well, &left, &right} {
		part.CutTop(widgets.RowsAboveRim * cell)
	}
	h.callout.place(well)
	o.teaching.place(well)
	left.CutTop(h.hold.height(left.W)).Place(h.hold.root)
	right.CutTop(min(h.next.height(right.W), right.H)).Place(h.next.root)
	h.keys.place(left.CutTop(h.keys.height(left.W)))
	if h.gauges.headline != nil {
		stackGauges(&left, h.gauges.stats, unit, fyne.TextAlignTrailing)
		stackGauges(&right, []*gaugeView{h.gauges.headline}, unit, fyne.TextAlignLeading)
	}
	return board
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

func (s *Stage) arrangeBetween(r kit.Rect, unit float32) {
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

// placeDuelPause stands the menu between the boards, and each seat's controls on its own.
func (s *Stage) placeDuelPause(between kit.Rect, boards []kit.Rect) {
	least := s.controls.PausePanel.MinSize()
	menu := between.Centre(max(least.Width, 190), least.Height)
	menu.Place(s.controls.PausePanel)
	for i, o := range s.overlays {
		size := o.teaching.inPause.size().AddWidthHeight(2*kit.Gap, 2*kit.Gap)
		list := boards[i].Centre(min(size.Width, boards[i].W), min(size.Height, boards[i].H))
		if list.Overlaps(menu) { // in a small window
			list.Y = menu.Y + menu.H
		}
		list.Place(o.teaching.pausePanel)
	}
}
