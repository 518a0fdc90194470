package review

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/widgets"
)

func (s *Screen) mistakeCard(b *kit.Builder, m engine.Mistake) fyne.CanvasObject {
	// The empty rows above both placements are left out.
	view := m.Before
	view.Ghost, view.Height = engine.Figure{}, max(view.StackHeight+1, 6)
	for i := range m.Played.Points {
		view.Height = max(view.Height, m.Played.Points[i].Y+2, m.Better.Points[i].Y+2)
	}
	view.Height = min(view.Height, m.Before.Height)
	for y := range view.StackHeight {
		for x := range view.Width {
			view.Stack[y][x].Tint = engine.Grey // so that the piece in question stands out
		}
	}
	style := stage.BoardStyle(s.profile.Settings())
	style.Effects = false
	option := func(name string, colour fyne.ThemeColorName, placed engine.Figure) fyne.CanvasObject {
		view.Falling = placed
		board := widgets.NewBoard(&view, style)
		board.Outline(placed)
		const cell = 14
		height := float32(view.Height+widgets.RowsAboveRim) * cell
		return kit.TightVBox(kit.AtLeast(fyne.NewSize(0, height), board), kit.Centred(kit.BoldText(name, 12, colour)))
	}
	better := b.Say("BETTER")
	if m.BetterUsesHold {
		better = b.Say("BETTER, AFTER HOLD")
	}
	return kit.OnPanel(
		kit.Caption(b.Say("PIECE %d", m.Piece+1)),
		kit.Unpadded(b.Paragraph(explain(b.Words, m))),
		kit.Row(option(b.Say("YOURS"), theme.ColorNameError, m.Played), option(better, theme.ColorNameSuccess, m.Better)),
		b.Button(b.Say("Try again from here"), func() { s.practise(s.replay.PracticeAfter(m.Piece)) }).As(widget.HighImportance),
	)
}

// explain gives a mistake's reason in plain words.
func explain(words *text.Catalogue, m engine.Mistake) string {
	switch m.Reason {
	case engine.CoversHoles:
		return words.Plural("It covers {{.PluralCount}} holes.", m.Count)
	case engine.BuriesHole:
		return words.Say("It buries a hole that must be dug out.")
	case engine.BlocksWell:
		return words.Say("It blocks the well.")
	case engine.MissesClear:
		return words.Plural("It misses a clear of {{.PluralCount}} lines.", m.Count)
	case engine.MissesSpin:
		return words.Say("It spoils a T-spin.")
	case engine.BreaksChain:
		return words.Say("It breaks your back-to-back or combo.")
	case engine.StacksHigh:
		return words.Say("It stacks dangerously high.")
	case engine.TopsOut:
		return words.Say("It ends the game.")
	}
	return words.Say("It leaves a surface that the next pieces fit badly.")
}
