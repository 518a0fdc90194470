package app

import (
	"slices"

	"fyne.io/fyne/v2"

	"minofall/widgets"
)

// fingertip is the least size of anything that a finger must hit.
const fingertip float32 = 48

func menuCorner() rect { return rect{gap, gap, fingertip, fingertip} }

// arrange has two layouts: panels on both sides of the board, or on an upright
// phone a header and one slim column. Both grow with the window.
func (s *stage) arrange(whole rect) {
	room := whole
	const leastWide = 480 // two panels would leave too little for the board
	s.upright = whole.w < min(max(1.3*s.shape, 0.8), 1.1)*whole.h || whole.w < min(leastWide, whole.h)
	if s.touch != nil {
		room = s.touch.arrange(whole, s.upright)
	}
	if s.pause != nil {
		s.labelPause()
	}
	if s.menu != nil {
		menuCorner().place(s.menu)
	}
	var board rect
	if s.upright {
		board = s.arrangeUpright(room)
	} else {
		board = s.arrangeWide(room)
	}
	board.centre(board.w, min(board.w, board.h)/2).placeText(s.countdown, fyne.TextAlignCenter)
	if s.pausePanel != nil {
		least := s.pausePanel.MinSize()
		panel := board.centre(max(min(max(board.w*0.75, 190), 280, board.w-gap), least.Width), least.Height)
		panel.x, panel.y = max(panel.x, 0), max(min(panel.y, whole.h-panel.h), 0)
		panel.place(s.pausePanel)
	}
}

func (s *stage) arrangeWide(r rect) (board rect) {
	if s.menu != nil && s.touch.isPadless() {
		r = r.inset(fingertip+gap/2, 0)
	}
	// rivalShare is the size of the bot's board beside the player's. It is small on a phone.
	var rivalShare, spaces float32 = 0, 2
	if s.rival != nil {
		rivalShare, spaces = 1, 3
		if r.w < 560 {
			rivalShare = 0.4
		}
	}
	boards := 1 + rivalShare
	// unit is the side of a cell on a standard board; the panels are measured in it.
	unit := min(r.h/23, r.w/(22*min(s.shape, 0.7)*boards+10.6))
	side, space := max(4.2*unit, 84), 0.55*unit
	r = r.inset(space, 0)
	r.cutBottom(max(0.8*unit, 13))
	size, cell := s.board.Fit(fyne.NewSize((r.w-2*side-spaces*space)/boards, r.h))

	group := r.centre(boards*size.Width+2*side+spaces*space, size.Height)
	left := group.cutLeft(side)
	group.cutLeft(space)
	board = group.cutLeft(size.Width)
	group.cutLeft(space)
	right := group.cutLeft(side)
	board.place(s.board)
	if s.rival != nil {
		rival := group.cutRight(rivalShare * size.Width)
		rival = rival.cutBottom(rivalShare * size.Height)
		rival.place(s.rival)
		rect{rival.x, rival.y + rival.h, rival.w, max(0.7*unit, 13)}.placeText(s.rivalName, fyne.TextAlignCenter)
	}
	if s.touchHint != nil {
		s.touchHint.Hide()
	}

	// The columns match the well, unless it is too short to hold them.
	well := board
	well.cutTop(widgets.RowsAboveRim * cell)
	height := min(max(well.h, 19*unit, 320), r.h-gap/2)
	left.y = max(min(well.y+(well.h-height)/2, r.y+r.h-height), r.y)
	left.h, right.y, right.h = height, left.y, height
	s.arrangeLeft(left, unit)
	s.arrangeRight(right, unit)
	return board
}

func (s *stage) arrangeLeft(r rect, unit float32) {
	r.cutTop(s.hold.height(r.w)).place(s.hold.root)
	for _, tool := range slices.Backward(s.tools) {
		r.cutBottom(max(tool.MinSize().Height, 1.2*unit)).place(tool)
		r.cutBottom(gap / 2)
	}
	captionHeight, valueHeight := max(0.56*unit, 14), max(1.05*unit, 21)
	for _, g := range slices.Backward(s.gauges.stats) {
		g.show(true)
		g.place(r.cutBottom(captionHeight+valueHeight), captionHeight, fyne.TextAlignTrailing)
		r.cutBottom(0.3 * unit)
	}
	r.centre(r.w, min(max(2.6*unit, 48), r.h)).place(s.callout.root)
}

func (s *stage) arrangeRight(r rect, unit float32) {
	if s.pause != nil {
		r.cutBottom(max(s.pause.MinSize().Height, 1.3*unit)).place(s.pause)
		r.cutBottom(0.5 * unit)
	}
	captionHeight := max(0.56*unit, 14)
	for _, g := range slices.Backward(s.gauges.records) {
		g.show(true)
		g.place(r.cutBottom(captionHeight+max(0.8*unit, 17)), captionHeight, fyne.TextAlignLeading)
		r.cutBottom(0.2 * unit)
	}
	s.gauges.headline.place(r.cutBottom(captionHeight+max(1.6*unit, 30)), captionHeight, fyne.TextAlignLeading)
	r.cutTop(min(s.next.height(r.w), r.h-0.4*unit)).place(s.next.root)
}

func (s *stage) arrangeUpright(r rect) (board rect) {
	// zoom is 1 on a small phone.
	zoom := max(min(r.w/360, r.h/600), 0.9)
	header := r.cutTop(68 * zoom)
	if s.pause != nil {
		corner := menuCorner()
		corner.x = header.x + header.w - corner.w - corner.x
		corner.place(s.pause)
	}
	header = header.inset(fingertip+1.5*gap, 0)
	header.cutTop(6 * zoom)
	s.gauges.headline.place(header.cutTop(46*zoom), 14*zoom, fyne.TextAlignCenter)
	header.place(s.callout.root)

	r = r.inset(gap, 0)
	r.cutBottom(gap)
	if s.touchHint != nil {
		s.touchHint.Show()
		r.cutBottom(16*zoom).placeText(s.touchHint, fyne.TextAlignCenter)
		r.cutBottom(gap / 2)
	}
	if len(s.tools) > 0 {
		strip := r.cutBottom(s.tools[0].MinSize().Height)
		width := strip.w / float32(len(s.tools))
		for _, tool := range s.tools {
			strip.cutLeft(width).inset(gap/4, 0).place(tool)
		}
		r.cutBottom(gap)
	}

	side := 76 * zoom
	size, cell := s.board.Fit(fyne.NewSize(r.w-side-gap, r.h))
	group := r.centre(size.Width+gap+side, size.Height)
	board = group.cutLeft(size.Width)
	board.place(s.board)
	slim := group.cutRight(side)
	slim.cutTop(widgets.RowsAboveRim * cell)
	if wanted := min(480*zoom, r.h); slim.h < wanted {
		slim.y, slim.h = max(min(slim.y+(slim.h-wanted)/2, r.y+r.h-wanted), r.y), wanted
	}
	s.arrangeSlim(slim, zoom)
	return board
}

// arrangeSlim fills the phone's column, and leaves out the last numbers if they do not fit.
func (s *stage) arrangeSlim(r rect, zoom float32) {
	if height := s.hold.height(r.w); height > 0 {
		r.cutTop(height).place(s.hold.root)
		r.cutTop(gap / 2)
	}
	if s.rival != nil {
		size, cell := s.rival.Fit(fyne.NewSize(r.w, r.h*0.42))
		r.cutBottom(14*zoom).placeText(s.rivalName, fyne.TextAlignCenter)
		rect{r.x, r.y + r.h - size.Height, r.w, size.Height}.place(s.rival)
		r.cutBottom(size.Height - cell)
	}
	const gaugeHeight = 36
	// The previews take what the gauges leave, but push gauges out rather than become too small to read.
	leftByGauges := r.h - gaugeHeight*zoom*float32(len(s.readings))
	legible := max(r.h*0.48, min(r.h*0.7, 170*zoom))
	r.cutTop(min(s.next.height(r.w), max(legible, leftByGauges))).place(s.next.root)
	r.cutTop(gap / 2)
	stats := s.gauges.stats
	lead := min(len(stats), 3)
	for _, g := range slices.Concat(stats[:lead], s.gauges.records, stats[lead:]) {
		g.show(r.h >= gaugeHeight*zoom)
		g.place(r.cutTop(gaugeHeight*zoom).inset(2, 1.5*zoom), 14*zoom, fyne.TextAlignLeading)
	}
}

func (g *gauge) show(shown bool) { g.caption.Hidden, g.readout.Hidden = !shown, !shown }
