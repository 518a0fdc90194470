package stage

import (
	"slices"

	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/widgets"
)

// arrangeWide puts the hold and the stats on the board's left, and the queue and the records on its right.
func (s *Stage) arrangeWide(r kit.Rect) (board kit.Rect) {
	if s.controls.hasMenuBeside() {
		r = r.Inset(kit.Fingertip+kit.Gap/2, 0)
	}
	// besideShare is the size of the second board beside the featured one. It is small on a phone.
	var besideShare, spaces float32 = 0, 2
	if s.beside() != nil {
		besideShare, spaces = 1, 3
		if r.W < 560 {
			besideShare = 0.4
		}
	}
	boards := 1 + besideShare
	// unit is the side of a cell on a standard board; the panels are measured in it.
	unit := min(r.H/23, r.W/(22*min(s.shape, 0.7)*boards+10.6))
	side, space := max(4.2*unit, 84), 0.55*unit
	r = r.Inset(space, 0)
	r.CutBottom(max(0.8*unit, 13))
	size, cell := s.featured().board.Fit(fyne.NewSize((r.W-2*side-spaces*space)/boards, r.H))

	group := r.Centre(boards*size.Width+2*side+spaces*space, size.Height)
	// A phone on its side has width to spare and no height, so its gauges get columns of their own.
	var stats, records kit.Rect
	const leastColumn = 72
	if column := min((r.W-group.W)/2-space, 1.3*side); r.IsShort() && column >= leastColumn {
		group = group.Inset(-column-space, 0)
		stats = group.CutLeft(column)
		group.CutLeft(space)
		records = group.CutRight(column)
		group.CutRight(space)
	}
	margin := kit.Rect{X: r.X, W: group.X - r.X - space}
	left := group.CutLeft(side)
	group.CutLeft(space)
	board = group.CutLeft(size.Width)
	group.CutLeft(space)
	right := group.CutLeft(side)
	board.Place(s.featured().board)
	under := func(r kit.Rect) kit.Rect { return kit.Rect{X: r.X, Y: r.Y + r.H, W: r.W, H: max(0.7*unit, 13)} }
	under(board).Inset(-0.9*space, 0).PlaceText(s.title, fyne.TextAlignCenter)
	if s.beside() != nil {
		other := group.CutRight(besideShare * size.Width)
		other = other.CutBottom(besideShare * size.Height)
		other.Place(s.beside().board)
		under(other).PlaceText(s.beside().name, fyne.TextAlignCenter)
	}

	// The columns match the well, unless it is too short to hold them.
	well := board
	well.CutTop(widgets.RowsAboveRim * cell)
	s.featured().hud.callout.place(well)
	height := min(max(well.H, 19*unit, 320), r.H-kit.Gap/2)
	top := max(min(well.Y+(well.H-height)/2, r.Y+r.H-height), r.Y)
	for _, column := range []*kit.Rect{&left, &right, &stats, &records, &margin} {
		column.Y, column.H = top, height
	}
	spare := s.arrangeLeft(left, &stats, &right, unit)
	if stats.W > 0 { // the room is then under the stats
		margin.W = stats.X + stats.W - r.X
		margin.CutTop(stats.Y - margin.Y)
	}
	s.overlays[0].teaching.place(well, spare, margin.CutRight(min(margin.W, 3*side)))
	s.arrangeRight(right, records, unit)
	return board
}

// arrangeLeft puts the stats in the outer column, if that has a width, and returns the room that is left.
// The keys stand under the hold, or at the foot of the right column if the tools leave them no room.
func (s *Stage) arrangeLeft(r kit.Rect, outer, right *kit.Rect, unit float32) (spare kit.Rect) {
	h := s.featured().hud
	r.CutTop(h.hold.height(r.W)).Place(h.hold.root)
	for _, tool := range slices.Backward(s.tools()) {
		r.CutBottom(max(tool.MinSize().Height, 1.2*unit)).Place(tool)
		r.CutBottom(kit.Gap / 2)
	}
	if height := h.keys.height(r.W); height <= r.H {
		h.keys.place(r.CutTop(height))
	} else {
		h.keys.place(right.CutBottom(height))
	}
	captionHeight, valueHeight := max(0.56*unit, 14), max(1.05*unit, 21)
	// The last numbers are left out if they do not fit.
	statHeight := captionHeight + valueHeight + 0.3*unit
	column, fit := &r, int(r.H/statHeight)
	if outer.W > 0 {
		fit = int(outer.H / statHeight)
		top := outer.CutTop(statHeight * float32(min(fit, len(h.gauges.stats)))) // clear of the thumbs
		column = &top
	}
	for i, g := range slices.Backward(h.gauges.stats) {
		if g.show(i < fit); i < fit {
			g.place(column.CutBottom(captionHeight+valueHeight), captionHeight, fyne.TextAlignTrailing)
			column.CutBottom(0.3 * unit)
		}
	}
	return r
}

// arrangeRight puts the headline and the records in the outer column, if that has a width.
func (s *Stage) arrangeRight(r, outer kit.Rect, unit float32) {
	h := s.featured().hud
	if s.controls != nil && !s.pauseInCorner() {
		r.CutBottom(max(s.controls.Pause.MinSize().Height, 1.3*unit)).Place(s.controls.Pause)
		r.CutBottom(0.5 * unit)
	}
	captionHeight := max(0.56*unit, 14)
	headlineHeight, recordHeight := captionHeight+max(1.6*unit, 30), captionHeight+max(0.8*unit, 17)+0.2*unit
	if h.gauges.headline == nil {
		headlineHeight = 0
	}
	// The last records are left out rather than make the previews too small to read.
	column, fit := &r, int((r.H-headlineHeight-h.next.leastHeight())/recordHeight)
	if outer.W > 0 {
		column, fit = &outer, len(h.gauges.records)
		outer.H = headlineHeight + recordHeight*float32(fit) + 0.3*unit
	}
	for i, g := range slices.Backward(h.gauges.records) {
		if g.show(i < fit); i < fit {
			line := column.CutBottom(recordHeight)
			line.CutTop(0.2 * unit)
			g.place(line, captionHeight, fyne.TextAlignLeading)
		}
	}
	h.gauges.headline.place(column.CutBottom(headlineHeight), captionHeight, fyne.TextAlignLeading)
	r.CutTop(min(h.next.height(r.W), r.H-0.4*unit)).Place(h.next.root)
	r.CutTop(0.4 * unit)
	h.gauges.placeTally(&r, max(0.8*unit, 16))
}
