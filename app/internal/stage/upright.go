package stage

import (
	"slices"

	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/engine"
	"minofall/widgets"
)

// The upright layout's measures on a phone. A tablet's are a zoom of them.
const (
	// margin is the space at the screen's sides and round the board.
	margin = 2
	// A column is slimColumn or more. One for a second board or a tally needs broadColumn.
	slimColumn, broadColumn, widestColumn = 41, 64, 80
	// leastCaption is the smallest text that a gauge is named in, if either column allows.
	leastCaption = 8
	// headerStats is how many of the stats stand in the header.
	headerStats = 2
)

// arrangeUpright makes the board as large as a header and slim columns allow.
func (s *Stage) arrangeUpright(r kit.Rect) (board kit.Rect) {
	h := s.featured().hud
	zoom := max(min(r.W/400, r.H/700), 1)
	arrangeHeader(r.CutTop(kit.Fingertip*zoom), h.gauges, zoom)
	s.prompt.cutFrom(&r, kit.Gap)
	r = r.Inset(margin, 0)
	if touch := s.touch(); touch == nil || !touch.HasButtons() {
		r.CutBottom(margin)
	}
	columns := columnsIn(r, zoom)
	if len(h.hold.pieces) == 0 {
		columns = 1
	}
	if len(s.tools()) > 0 {
		strip := r.CutBottom(s.tools()[0].MinSize().Height)
		kit.ShareRow(strip.Inset(kit.Gap/4, 0), s.tools())
		r.CutBottom(kit.Gap / 2)
	}

	least := slimColumn * zoom
	if s.beside() != nil || len(h.gauges.tally) > 0 {
		least = broadColumn * zoom
	}
	size, cell := s.featured().board.Fit(fyne.NewSize(r.W-least-(columns-1)*slimColumn*zoom-columns*margin, r.H))
	spare := r.W - size.Width - columns*margin
	rightWidth := min(max(spare/columns, least), widestColumn*zoom)
	leftWidth := (columns - 1) * min(spare-rightWidth, rightWidth)
	group := r.Centre(leftWidth+size.Width+rightWidth+columns*margin, size.Height)
	// The columns start at the rim, unless the well is too short to hold them.
	column := group
	column.CutTop(widgets.RowsAboveRim * cell)
	if wanted := min(330*zoom, r.H); column.H < wanted {
		column.Y, column.H = max(min(column.Y+(column.H-wanted)/2, r.Y+r.H-wanted), r.Y), wanted
	}
	right := column.CutRight(rightWidth)
	left := &right
	if group.CutRight(rightWidth + margin); columns == 2 {
		left = &kit.Rect{X: group.X, Y: column.Y, W: leftWidth, H: column.H}
	}
	board = group.CutRight(size.Width)
	board.Place(s.featured().board)
	s.arrangeColumns(left, &right, zoom)

	well := board
	well.CutTop(widgets.RowsAboveRim*cell).Centre(max(board.W, 200), 18*zoom).PlaceText(s.title, fyne.TextAlignCenter)
	h.callout.place(well)
	s.overlays[0].teaching.place(well)
	return board
}

// columnsIn returns 2, for a hold on the left, where that costs a standard board next to nothing. On
// a tall phone it returns 1. The mode has no say, so that the hold is always where a thumb knows it.
func columnsIn(r kit.Rect, zoom float32) float32 {
	standard := engine.Modern.Traits()
	cell := r.H / float32(standard.Height+widgets.RowsAboveRim)
	if r.W-float32(standard.Width)*cell >= 2*(slimColumn+margin)*zoom {
		return 2
	}
	return 1
}

// arrangeHeader puts the headline between the first stats, and all between the corners' buttons.
func arrangeHeader(r kit.Rect, gauges gaugeViews, zoom float32) {
	corner := kit.MenuCorner()
	r = r.Inset(corner.X+corner.W, 0)
	r.CutTop(3 * zoom)
	r = r.Centre(min(r.W, 400*zoom), r.H)
	sides := [headerStats]kit.Rect{r.CutLeft(0.3 * r.W), r.CutRight(0.3 / 0.7 * r.W)}
	gauges.headline.place(r, 14*zoom, fyne.TextAlignCenter)
	for i, g := range gauges.stats[:min(len(gauges.stats), headerStats)] {
		g.show(true)
		sides[i].CutTop(14*zoom).PlaceText(g.caption, fyne.TextAlignCenter)
		g.placeValue(sides[i].Inset(margin, 4*zoom), fyne.TextAlignCenter)
	}
}

// arrangeColumns fills the columns, which may be one and the same. It leaves out the last numbers if they do not fit.
func (s *Stage) arrangeColumns(left, right *kit.Rect, zoom float32) {
	h := s.featured().hud
	if height := h.hold.height(left.W); height > 0 {
		left.CutTop(max(height, kit.Fingertip)).Place(h.hold.root)
		left.CutTop(kit.Gap / 2)
	}
	if s.beside() != nil {
		size, cell := s.beside().board.Fit(fyne.NewSize(right.W, right.H*0.42))
		right.CutBottom(14*zoom).PlaceText(s.beside().name, fyne.TextAlignCenter)
		kit.Rect{X: right.X, Y: right.Y + right.H - size.Height, W: right.W, H: size.Height}.Place(s.beside().board)
		right.CutBottom(size.Height - cell)
	}
	h.keys.place(left.CutBottom(h.keys.height(left.W)))
	right.CutTop(min(h.next.height(right.W), right.H-kit.Gap)).Place(h.next.root)
	right.CutTop(kit.Gap / 2)
	h.gauges.placeTally(right, 16*zoom)

	gaugeHeight := 34 * zoom
	stats := h.gauges.stats[min(len(h.gauges.stats), headerStats):]
	lead := min(len(stats), 1)
	for _, g := range slices.Concat(stats[:lead], h.gauges.records, stats[lead:]) {
		column := left
		if column.H < gaugeHeight || fyne.MeasureText(g.caption.Text, leastCaption*zoom, g.caption.TextStyle).Width > column.W {
			column = right
		}
		g.show(column.H >= gaugeHeight)
		g.place(column.CutTop(gaugeHeight).Inset(0, 2*zoom), 13*zoom, fyne.TextAlignCenter)
	}
}
