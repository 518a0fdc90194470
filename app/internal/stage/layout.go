package stage

import (
	"minofall/app/internal/kit"
)

// arrange has two layouts: panels on both sides of the board, or on an upright
// phone a header and trays that hug the board. Two equal seats have their own two. All grow with the window.
func (s *Stage) arrange(whole kit.Rect) {
	room := whole
	const leastWide = 480 // two panels would leave too little for the board
	s.upright = whole.W < min(max(1.3*s.shape, 0.8), 1.1)*whole.H || whole.W < min(leastWide, whole.H)
	if touch := s.touch(); touch != nil {
		room = touch.Arrange(whole, s.upright)
	}
	if s.duel != nil {
		s.upright = duelLayout{s}.isUpright(room)
	}
	if c := s.controls; c != nil {
		c.labelPause(s.pauseInCorner())
		for _, tool := range c.Tools {
			tool.label(s.upright)
		}
		corner := kit.MenuCorner()
		if c.Menu != nil {
			corner.Place(c.Menu)
		}
		if corner.X = whole.W - corner.W - corner.X; s.pauseInCorner() {
			corner.Place(c.Pause)
		}
	}
	if s.showTitle(); s.duel != nil {
		duelLayout{s}.place(room)
		return
	}
	var board kit.Rect
	if s.upright {
		board = s.arrangeUpright(room)
	} else {
		s.prompt.cutFrom(&room, kit.Fingertip+kit.Gap)
		board = s.arrangeWide(room)
	}
	s.overlays[0].place(board)
	s.placeVerdict(whole, board)
	if s.controls != nil {
		least := s.controls.PausePanel.MinSize()
		panel := board.Centre(max(min(max(board.W*0.75, 190), 280, board.W-kit.Gap), least.Width), least.Height)
		panel.X, panel.Y = max(panel.X, 0), max(min(panel.Y, whole.H-panel.H), 0)
		s.overlays[0].teaching.placeByPause(whole, panel).Place(s.controls.PausePanel)
	}
}

// pauseInCorner reports whether Pause is an icon across from the menu, rather than a word beside the board.
func (s *Stage) pauseInCorner() bool { return s.upright || s.controls != nil && s.controls.Menu != nil }

// showTitle is for the upright layout, whose title has room only while the pieces are hidden. A duel has names instead.
func (s *Stage) showTitle() {
	kit.SetShown(s.Root, s.title, s.duel == nil && (!s.upright || s.controls != nil && s.controls.PausePanel.Visible()))
}
