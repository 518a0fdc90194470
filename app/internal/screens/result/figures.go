package result

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/modes"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/widgets"
)

func (s *Screen) headline(b *kit.Builder) fyne.CanvasObject {
	game := s.Record
	names := modes.NamesIn(b.Words)
	title, colour, result := b.Say("Game over"), look.ColorNameMuted, names.Result(game.Summary)
	switch {
	case game.GivenUp:
		title = b.Say("Given up")
	case stage.Succeeded(game.Outcome):
		title, colour = b.Say(modes.Describe(game.Mode).Completed), theme.ColorNameSuccess
	case game.Outcome == engine.LimitReached:
		title = b.Say("As long as a game can be")
	}
	if game.Outcome == engine.Won { // the title has said so, and wins rank by their time
		result = text.Stopwatch(game.Time)
	}
	lines := kit.TightVBox(
		kit.Centred(kit.BoldText(title, 18, colour)),
		kit.Centred(kit.BoldText(result, 42, theme.ColorNameForeground)),
		kit.Centred(kit.Text(names.Game(game.Setup), 14, look.ColorNameMuted)),
	)
	switch {
	case s.isRecord():
		cheer := kit.Centred(kit.BoldText(b.Say("New record!"), 22, theme.ColorNameWarning))
		mark := func() fyne.CanvasObject { return kit.AtLeast(fyne.NewSize(64, 16), widgets.NewLogo()) }
		lines.Add(container.NewCenter(container.NewHBox(mark(), kit.Padded(kit.Gap/2, kit.Gap/2, cheer), mark())))
	case s.place > 1:
		lines.Add(kit.Centred(kit.Text(b.Say("Number %d in your top ten", s.place), 14, theme.ColorNameWarning)))
	}
	game.GivenUp = false // the title has said so
	if marks := names.Marks(&game); len(marks) > 0 {
		lines.Add(kit.Centred(kit.Text(strings.Join(marks, " · "), 14, look.ColorNameMuted)))
	}
	return kit.Padded(kit.Gap, 0, lines)
}

func (s *Screen) figures(b *kit.Builder) []fyne.CanvasObject {
	game := s.Record
	figures := []fyne.CanvasObject{
		kit.Stat(b.Say("TIME"), text.Stopwatch(game.Time)),
		kit.Stat(b.Say("LINES"), b.Words.Number(game.Lines)),
		kit.Stat(b.Say("LEVEL"), b.Words.Number(game.FinalLevel)),
		kit.Stat(b.Say("PIECES"), b.Words.Number(game.Pieces)),
		kit.Stat(b.Say("PIECES/S"), b.Words.Rate(game.PiecesPerSecond())),
	}
	switch game.Mode.Ranking() {
	case engine.ByWins:
		figures = append(figures, kit.Stat(b.Say("SENT"), b.Words.Number(game.Sent)))
	case engine.ByTime:
		figures = append(figures, kit.Stat(b.Say("SCORE"), b.Words.Points(game.Score)))
	}
	if !game.Touch {
		faults := text.NoValue
		if s.analysis != nil {
			faults = b.Words.Number(s.analysis.faults)
		}
		figures = append(figures,
			kit.Stat(b.Say("KEYS/PIECE"), b.Words.Rate(float64(game.Keys)/float64(max(game.Pieces, 1)))),
			kit.Stat(b.Say("FINESSE SLIPS"), faults))
	}
	return figures
}

func (s *Screen) clears(b *kit.Builder) []fyne.CanvasObject {
	game := s.Record
	count := func(name string, n int) fyne.CanvasObject { return kit.Stat(name, b.Words.Number(n)) }
	figures := []fyne.CanvasObject{
		count(b.Say("SINGLES"), game.Clears.Singles), count(b.Say("DOUBLES"), game.Clears.Doubles),
		count(b.Say("TRIPLES"), game.Clears.Triples), count(b.Say("QUADS"), game.Clears.Quads),
	}
	if game.Rules != engine.Modern {
		return figures // the other rules know no spins or chains
	}
	return append(figures,
		count(b.Say("T-SPINS"), game.Clears.Spins+game.Clears.MiniSpins), count(b.Say("BACK-TO-BACK"), game.Clears.BackToBacks),
		count(b.Say("ALL CLEARS"), game.Clears.Perfects), count(b.Say("BEST COMBO"), game.LongestCombo))
}

func (s *Screen) pieceStats(b *kit.Builder) fyne.CanvasObject {
	game := s.Record
	rates := []fyne.CanvasObject{
		kit.Stat(b.Say("QUAD RATE"), b.Words.Percent(game.QuadShare())), kit.Stat(b.Say("BURNED"), b.Words.Number(game.Burned())),
	}
	if game.Dealt == (engine.Dealt{}) { // release 1.0 did not count them
		return kit.OnPanel(kit.Tiles(88, 4, rates...))
	}
	rates = append(rates,
		kit.Stat(b.Say("LAST DROUGHT"), b.Words.Number(game.Dealt.Drought)), kit.Stat(b.Say("MAX DROUGHT"), b.Words.Number(game.Dealt.LongestDrought)))
	var counts []fyne.CanvasObject
	for piece := engine.PieceI; piece <= engine.PieceL; piece++ {
		counts = append(counts, kit.Stat(piece.String(), b.Words.Number(game.Dealt.Count(piece))))
	}
	return kit.OnPanel(kit.Tiles(88, 4, rates...), kit.Caption(b.Say("PIECES DEALT")), kit.Tiles(36, len(counts), counts...))
}

func (s *Screen) chart(b *kit.Builder) fyne.CanvasObject {
	chart := widgets.NewChart()
	if s.analysis != nil {
		chart.SetSeries(widgets.Series{Values: s.analysis.heights, Top: float64(s.Record.Height)})
	}
	return kit.OnPanel(kit.Caption(b.Say("STACK HEIGHT")), chart)
}
