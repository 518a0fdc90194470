package result

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/modes"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/widgets"
)

// leading is how many figures show beside the accuracy before the rest are unfolded.
const leading = 2

// leastStat is the least width of one of the rest.
const leastStat = 96

// figure is a number under its caption.
type figure struct{ caption, value string }

// figures returns the numbers of the game, those that matter most in its mode first.
func (s *Screen) figures(b *kit.Builder) []figure {
	game := s.Record
	count := func(caption string, n int) figure { return figure{caption, b.Words.Number(n)} }
	speed := figure{b.Say("PIECES/S"), b.Words.Rate(game.PiecesPerSecond())}
	lines, level, pieces := count(b.Say("LINES"), game.Lines), count(b.Say("LEVEL"), game.FinalLevel), count(b.Say("PIECES"), game.Pieces)
	clock := figure{b.Say("TIME"), text.Clock(game.Time)}

	figures := []figure{lines, clock, speed, level, pieces}
	switch modes.Measure(game.Setup) {
	case engine.ByWins:
		figures = []figure{lines, pieces, level} // the table of both sides has the others
	case engine.ByTime:
		figures = []figure{speed, pieces, lines, {b.Say("TIME"), b.Words.Stopwatch(game.Time)}, {b.Say("SCORE"), b.Words.Points(game.Score)}}
	}
	if game.Touch {
		return figures
	}
	faults := text.NoValue
	if s.analysis != nil {
		faults = b.Words.Number(s.analysis.faults)
	}
	return append(figures, figure{b.Say("KEYS/PIECE"), b.Words.Rate(float64(game.Keys) / float64(max(game.Pieces, 1)))}, figure{b.Say("FINESSE SLIPS"), faults})
}

// details is the splits and the leading figures, and the rest if they are unfolded.
func (s *Screen) details(b *kit.Builder) (parts []fyne.CanvasObject) {
	if len(s.Record.Splits) > 0 {
		parts = append(parts, s.splits(b))
	}
	if s.Record.Mode.Ranking() == engine.ByWins {
		both := round{b: b, game: s.Record.Summary}
		if s.analysis != nil {
			both.timelines = s.analysis.timelines
		}
		if parts = append(parts, both.table(), both.charts()); s.Record.IsDuel() {
			return parts // the rest would be of one seat alone
		}
	}
	var first, rest []fyne.CanvasObject
	for i, f := range s.figures(b) {
		if i >= leading {
			rest = append(rest, kit.Stat(f.caption, f.value))
			continue
		}
		first = append(first, leadingFigure(f.caption, leadingValue(f.value)))
	}
	s.accuracy.shown = leadingValue(s.accuracyText())
	first = append(first, leadingFigure(b.Say("ACCURACY"), s.accuracy.shown))
	parts = append(parts, kit.OnPanel(kit.Row(first...)), s.fold(b))
	if !s.unfolded {
		return parts
	}
	parts = append(parts, kit.OnPanel(kit.Tiles(leastStat, 4, append(rest, s.clears(b)...)...)))
	if modes.DescribeRules(s.Record.Rules).PieceStats {
		parts = append(parts, s.pieceStats(b))
	}
	if s.Record.Mode.Ranking() == engine.ByWins {
		return parts
	}
	return append(parts, s.chart(b))
}

func leadingValue(value string) *canvas.Text {
	return kit.BoldText(value, 24, theme.ColorNameForeground)
}

func leadingFigure(caption string, value *canvas.Text) fyne.CanvasObject {
	return kit.TightVBox(kit.Fitted(kit.Centred(kit.Caption(caption))), kit.Fitted(kit.Centred(value)))
}

func (s *Screen) fold(b *kit.Builder) fyne.CanvasObject {
	fold := b.Button(b.Say("More figures"), func() {
		s.unfolded = !s.unfolded
		s.host.Refresh()
		if s.unfolded {
			s.page.ScrollBy(1)
		}
	}).As(widget.LowImportance)
	fold.Icon, fold.IconPlacement = theme.MenuDropDownIcon(), widget.ButtonIconTrailingText
	if s.unfolded {
		fold.Text, fold.Icon = b.Say("Fewer figures"), theme.MenuDropUpIcon()
	}
	return fold
}

// splits gives the time at every ten lines, and how far that is ahead of the target or behind it.
func (s *Screen) splits(b *kit.Builder) fyne.CanvasObject {
	var rows []fyne.CanvasObject
	best := s.target()
	for i, at := range s.Record.Splits {
		cell := func(t *canvas.Text) fyne.CanvasObject {
			t.Alignment = fyne.TextAlignTrailing
			return kit.Fitted(t)
		}
		row := []fyne.CanvasObject{
			kit.Fitted(kit.Text(b.Words.Plural("{{.PluralCount}} lines", (i+1)*engine.SplitLines), theme.TextSize(), look.ColorNameMuted)),
			cell(kit.BoldText(b.Words.Stopwatch(at), theme.TextSize(), theme.ColorNameForeground)),
		}
		if best != nil && i < len(best.Splits) {
			colour := theme.ColorNameSuccess
			if at > best.Splits[i] {
				colour = theme.ColorNameError
			}
			row = append(row, cell(kit.BoldText(b.Words.Gap(at-best.Splits[i]), theme.TextSize(), colour)))
		}
		rows = append(rows, kit.Row(row...))
	}
	return kit.OnPanel(rows...)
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
		return kit.OnPanel(kit.Tiles(leastStat, 4, rates...))
	}
	rates = append(rates,
		kit.Stat(b.Say("LAST DROUGHT"), b.Words.Number(game.Dealt.Drought)), kit.Stat(b.Say("MAX DROUGHT"), b.Words.Number(game.Dealt.LongestDrought)))
	var counts []fyne.CanvasObject
	for piece := engine.PieceI; piece <= engine.PieceL; piece++ {
		counts = append(counts, kit.Stat(piece.String(), b.Words.Number(game.Dealt.Count(piece))))
	}
	return kit.OnPanel(kit.Tiles(leastStat, 4, rates...), kit.Caption(b.Say("PIECES DEALT")), kit.Tiles(36, len(counts), counts...))
}

func (s *Screen) chart(b *kit.Builder) fyne.CanvasObject {
	chart := widgets.NewChart()
	if s.analysis != nil {
		chart.SetSeries(widgets.Series{Values: s.analysis.heights, Top: float64(s.Record.Height)})
	}
	return kit.OnPanel(kit.Caption(b.Say("STACK HEIGHT")), chart)
}
