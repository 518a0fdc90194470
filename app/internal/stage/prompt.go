package stage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/widgets"
)

// prompt is the line over the board that says what to do.
type prompt struct {
	text *canvas.Text
	room kit.Rect
}

func newPrompt(line string) *prompt {
	p := &prompt{text: kit.BoldText(line, 1, theme.ColorNameForeground)}
	p.text.Hidden = line == ""
	return p
}

// cutFrom takes the prompt's strip off the top, if there is a prompt, with a margin at its ends.
func (p *prompt) cutFrom(r *kit.Rect, margin float32) {
	if p.text.Visible() {
		strip := r.CutTop(min(max(r.H/21, 24), 34))
		strip.CutTop(0.15 * strip.H)
		p.room = strip.Inset(margin, 0)
		p.room.PlaceText(p.text, fyne.TextAlignCenter)
	}
}

// SetPrompt changes the line of a stage that was given a Prompt. It repaints only on a change.
func (s *Stage) SetPrompt(line string, colour fyne.ThemeColorName) {
	if p, ink := s.prompt, theme.Color(colour); p.text.Text != line || p.text.Color != ink {
		p.text.Text, p.text.Color = line, ink
		p.room.PlaceText(p.text, fyne.TextAlignCenter)
		p.text.Refresh()
	}
}

// ShowVerdict lays a panel over the top of the board, clear of a low stack, in place of the tools. Nil takes it away.
func (s *Stage) ShowVerdict(panel fyne.CanvasObject) {
	if s.verdict.Objects = nil; panel != nil {
		s.verdict.Objects = []fyne.CanvasObject{panel}
	}
	for _, tool := range s.tools() {
		tool.Hidden = panel != nil
	}
	s.Root.Refresh()
}

func (s *Stage) placeVerdict(whole, board kit.Rect) {
	const width = 300
	if len(s.verdict.Objects) == 0 {
		return
	}
	panel := board.Centre(min(width, whole.W-2*kit.Gap), s.verdict.Size().Height)
	panel.Place(s.verdict) // wrapped text knows its height only once it has a width
	kit.Settle(s.verdict)
	_, cell := s.featured().board.Fit(fyne.NewSize(board.W, board.H))
	panel.H = s.verdict.MinSize().Height
	panel.X = max(min(panel.X, whole.W-panel.W-kit.Gap), kit.Gap)
	panel.Y = max(min(board.Y+widgets.RowsAboveRim*cell/2, whole.H-panel.H), 0)
	panel.Place(s.verdict)
	kit.Settle(s.verdict)
}
