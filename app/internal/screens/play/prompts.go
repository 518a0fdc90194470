package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/text"
	"minofall/engine"
)

// prompter keeps the line over the board, and translates a remark only when that changes.
type prompter struct {
	words *text.Catalogue
	// lines has one for each goal, and is empty for a game without a prompt.
	lines []string

	remark text.Phrase
	said   string
}

// at returns the remark if there is one, and else the line of the goal in hand.
func (p *prompter) at(view *engine.View, remark text.Phrase) (string, fyne.ThemeColorName) {
	if remark == "" {
		return p.lines[min(view.GoalsReached, len(p.lines)-1)], theme.ColorNameForeground
	}
	if remark != p.remark {
		p.remark, p.said = remark, p.words.Say(remark)
	}
	return p.said, theme.ColorNameWarning
}

// showHelp brings the tools, the outlines and the prompt up to the view. It runs in every frame.
func (s *Screen) showHelp() {
	if s.tools != nil {
		s.tools.update(&s.view)
		s.adviser.update(s.view.Board(s.seat))
	}
	if len(s.prompter.lines) == 0 {
		return
	}
	remark := s.adviser.remark
	switch board := s.view.Board(s.seat); {
	case s.trial.hasEnded():
		s.stage.SetPrompt(s.trial.summary())
		return
	case s.Editor != nil && board.Falling.Piece == engine.NoPiece && board.StackHeight >= board.Height-1:
		remark = "No room for the next piece: undo, or edit"
	}
	s.stage.SetPrompt(s.prompter.at(&s.view, remark))
}
