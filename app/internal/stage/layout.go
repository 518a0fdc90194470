package stage

import (
	"slices"

	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/widgets"
)

// arrange has two layouts: panels on both sides of the board, or on an upright
// phone a header and one slim column. Both grow with the window.
func (s *Stage) arrange(whole kit.Rect) {
	room := whole
	const leastWide = 480 // two panels would leave too little for the board
	s.upright = whole.W < min(max(1.3*s.shape, 0.8), 1.1)*whole.H || whole.W < min(leastWide, whole.H)
	if touch := s.touch(); touch != nil {
		room = touch.Arrange(whole, s.upright)
	}
	if c := s.controls; c != nil {
		c.labelPause(s.upright)
		if c.Menu != nil {
			kit.MenuCorner().Place(c.Menu)
		}
	}
	var board kit.Rect
	if s.upright {
		board = s.arrangeUpright(room)
	} else {
		board = s.arrangeWide(room)
	}
	board.Centre(board.W, min(board.W, board.H)/2).PlaceText(s.countdown, fyne.TextAlignCenter)
	board.Centre(board.W, min(board.W, board.H)/4).Place(s.ribbon)
	if s.controls != nil {
		least := s.controls.PausePanel.MinSize()
		panel := board.Centre(max(min(max(board.W*0.75, 190), 280, board.W-kit.Gap), least.Width), least.Height)
		panel.X, panel.Y = max(panel.X, 0), max(min(panel.Y, whole.H-panel.H), 0)
		panel.Place(s.controls.PausePanel)
	}
}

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
	if s.gestureHint != nil {
		s.gestureHint.Hide()
	}

	// The columns match the well, unless it is too short to hold them.
	well := board
	well.CutTop(widgets.RowsAboveRim * cell)
	height := min(max(well.H, 19*unit, 320), r.H-kit.Gap/2)
	left.Y = max(min(well.Y+(well.H-height)/2, r.Y+r.H-height), r.Y)
	left.H, right.Y, right.H = height, left.Y, height
	s.arrangeLeft(left, unit)
	s.arrangeRight(right, unit)
	return board
}

func (s *Stage) arrangeLeft(r kit.Rect, unit float32) {
	h := s.featured().hud
	r.CutTop(h.hold.height(r.W)).Place(h.hold.root)
	for _, tool := range slices.Backward(s.tools()) {
		r.CutBottom(max(tool.MinSize().Height, 1.2*unit)).Place(tool)
		r.CutBottom(kit.Gap / 2)
	}
	captionHeight, valueHeight := max(0.56*unit, 14), max(1.05*unit, 21)
	calloutHeight := max(2.6*unit, 48)
	// The last numbers are left out if they would leave the call-outs too little.
	fit := int((r.H - calloutHeight/2) / (captionHeight + valueHeight + 0.3*unit))
	for i, g := range slices.Backward(h.gauges.stats) {
		if g.show(i < fit); i < fit {
			g.place(r.CutBottom(captionHeight+valueHeight), captionHeight, fyne.TextAlignTrailing)
			r.CutBottom(0.3 * unit)
		}
	}
	r.Centre(r.W, min(calloutHeight, r.H)).Place(h.callout.root)
}

func (s *Stage) arrangeRight(r kit.Rect, unit float32) {
	h := s.featured().hud
	if s.controls != nil {
		r.CutBottom(max(s.controls.Pause.MinSize().Height, 1.3*unit)).Place(s.controls.Pause)
		r.CutBottom(0.5 * unit)
	}
	captionHeight := max(0.56*unit, 14)
	for _, g := range slices.Backward(h.gauges.records) {
		g.show(true)
		g.place(r.CutBottom(captionHeight+max(0.8*unit, 17)), captionHeight, fyne.TextAlignLeading)
		r.CutBottom(0.2 * unit)
	}
	h.gauges.headline.place(r.CutBottom(captionHeight+max(1.6*unit, 30)), captionHeight, fyne.TextAlignLeading)
	r.CutTop(min(h.next.height(r.W), r.H-0.4*unit)).Place(h.next.root)
	r.CutTop(0.4 * unit)
	h.gauges.placeTally(&r, max(0.8*unit, 16))
}

func (s *Stage) arrangeUpright(r kit.Rect) (board kit.Rect) {
	h := s.featured().hud
	// zoom is 1 on a small phone.
	zoom := max(min(r.W/360, r.H/600), 0.9)
	var titleHeight float32
	if s.title.Text != "" {
		titleHeight = 13 * zoom
	}
	header := r.CutTop(68*zoom + titleHeight)
	if s.controls != nil {
		corner := kit.MenuCorner()
		corner.X = header.X + header.W - corner.W - corner.X
		corner.Place(s.controls.Pause)
	}
	header = header.Inset(kit.Fingertip+1.5*kit.Gap, 0)
	header.CutTop(6 * zoom)
	header.CutTop(titleHeight).PlaceText(s.title, fyne.TextAlignCenter)
	h.gauges.headline.place(header.CutTop(46*zoom), 14*zoom, fyne.TextAlignCenter)
	header.Place(h.callout.root)

	r = r.Inset(kit.Gap, 0)
	r.CutBottom(kit.Gap)
	if s.gestureHint != nil {
		s.gestureHint.Show()
		r.CutBottom(16*zoom).PlaceText(s.gestureHint, fyne.TextAlignCenter)
		r.CutBottom(kit.Gap / 2)
	}
	if len(s.tools()) > 0 {
		strip := r.CutBottom(s.tools()[0].MinSize().Height)
		width := strip.W / float32(len(s.tools()))
		for _, tool := range s.tools() {
			strip.CutLeft(width).Inset(kit.Gap/4, 0).Place(tool)
		}
		r.CutBottom(kit.Gap)
	}

	side := 76 * zoom
	size, cell := s.featured().board.Fit(fyne.NewSize(r.W-side-kit.Gap, r.H))
	group := r.Centre(size.Width+kit.Gap+side, size.Height)
	board = group.CutLeft(size.Width)
	board.Place(s.featured().board)
	slim := group.CutRight(side)
	slim.CutTop(widgets.RowsAboveRim * cell)
	if wanted := min(480*zoom, r.H); slim.H < wanted {
		slim.Y, slim.H = max(min(slim.Y+(slim.H-wanted)/2, r.Y+r.H-wanted), r.Y), wanted
	}
	s.arrangeSlim(slim, zoom)
	return board
}

// arrangeSlim fills the phone's column, and leaves out the last numbers if they do not fit.
func (s *Stage) arrangeSlim(r kit.Rect, zoom float32) {
	h := s.featured().hud
	if height := h.hold.height(r.W); height > 0 {
		r.CutTop(height).Place(h.hold.root)
		r.CutTop(kit.Gap / 2)
	}
	if s.beside() != nil {
		size, cell := s.beside().board.Fit(fyne.NewSize(r.W, r.H*0.42))
		r.CutBottom(14*zoom).PlaceText(s.beside().name, fyne.TextAlignCenter)
		kit.Rect{X: r.X, Y: r.Y + r.H - size.Height, W: r.W, H: size.Height}.Place(s.beside().board)
		r.CutBottom(size.Height - cell)
	}
	const gaugeHeight = 36
	// The previews take what the gauges leave, but push gauges out rather than become too small to read.
	leftByGauges := r.H - gaugeHeight*zoom*float32(1+len(h.gauges.stats)+len(h.gauges.records))
	legible := max(r.H*0.48, min(r.H*0.7, 170*zoom))
	r.CutTop(min(h.next.height(r.W), max(legible, leftByGauges))).Place(h.next.root)
	r.CutTop(kit.Gap / 2)
	stats := h.gauges.stats
	lead := min(len(stats), 3)
	for _, g := range slices.Concat(stats[:lead], h.gauges.records, stats[lead:]) {
		g.show(r.H >= gaugeHeight*zoom)
		g.place(r.CutTop(gaugeHeight*zoom).Inset(2, 1.5*zoom), 14*zoom, fyne.TextAlignLeading)
	}
	h.gauges.placeTally(&r, 16*zoom)
}
