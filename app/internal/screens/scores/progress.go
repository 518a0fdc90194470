package scores

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

func (s *Screen) progress(b *kit.Builder) fyne.CanvasObject {
	games := historyFilter{mode: s.filter.mode, rules: s.filter.rules, order: oldestFirst}.apply(s.history)
	player := s.profile.Player()
	// Practice repeats the start of another game, and a duel's figures may be anyone's.
	games = slices.DeleteFunc(games, func(game *storage.Record) bool {
		return game.PlayerID != player.ID || game.Practice || game.IsDuel()
	})
	reason, times := commonestReason(games, s.reviews)
	// A chosen seed can be learnt, which flatters a result but hides no habit.
	games = slices.DeleteFunc(games, func(game *storage.Record) bool { return game.SeedChosen || game.Race })
	if len(games) == 0 && times == 0 {
		return s.emptyNotice(b)
	}
	page := kit.VBox(s.progressHeading(player))
	if times > 0 {
		page.Add(habitPanel(b, reason, times))
	}
	if len(games) > 0 {
		page.Add(progressChart(b, s.filter.mode, games))
		page.Add(totalsPanel(b, games))
	}
	return b.Scrolling(kit.WidePageWidth, page)
}

func totalsPanel(b *kit.Builder, games []*storage.Record) fyne.CanvasObject {
	var sum engine.Summary
	for _, game := range games {
		sum.Time, sum.Lines, sum.Pieces, sum.Score = sum.Time+game.Time, sum.Lines+game.Lines, sum.Pieces+game.Pieces, sum.Score+game.Score
	}
	return kit.OnPanel(kit.Tiles(130, 3,
		kit.Stat(b.Say("GAMES"), b.Words.Number(len(games))), kit.Stat(b.Say("TIME"), text.Clock(sum.Time)),
		kit.Stat(b.Say("LINES"), b.Words.Number(sum.Lines)), kit.Stat(b.Say("PIECES"), b.Words.Number(sum.Pieces)),
		kit.Stat(b.Say("SCORE"), b.Words.Points(sum.Score)), kit.Stat(b.Say("PIECES/S"), b.Words.Rate(sum.PiecesPerSecond())),
	))
}

// progressHeading says whose progress it is, as the other tabs are everyone's.
func (s *Screen) progressHeading(player storage.Player) fyne.CanvasObject {
	avatar, name := kit.Avatar(player, discSide), kit.BoldText("", 1, theme.ColorNameForeground)
	return kit.Arranged(fyne.NewSize(0, discSide), func(r kit.Rect) {
		r.CutLeft(discSide).Place(avatar)
		r.CutLeft(kit.Gap)
		r.Centre(r.W, 22).PlaceName(name, s.names.Player(player))
	}, avatar, name)
}

// progressChart plots what the mode is ranked by; across modes, only speed compares.
func progressChart(b *kit.Builder, mode engine.Mode, games []*storage.Record) fyne.CanvasObject {
	title, measure, write := b.Say("PIECES/S"), engine.Summary.PiecesPerSecond, b.Words.Rate
	switch mode.Ranking() {
	case engine.ByScore:
		title, write = b.Say("SCORE"), func(v float64) string { return b.Words.Points(int64(v)) }
		measure = func(s engine.Summary) float64 { return float64(s.Score) }
	case engine.ByTime:
		title, write = b.Say("TIME"), func(v float64) string { return text.Clock(engine.Millis(v)) }
		measure = func(s engine.Summary) float64 { return float64(s.Time) }
	}
	var series widgets.Series
	for _, game := range games {
		if mode.Ranking() != engine.ByTime || game.Outcome == engine.Completed {
			series.Values = append(series.Values, measure(game.Summary))
			series.Top = max(series.Top, measure(game.Summary))
		}
	}
	chart := widgets.NewChart()
	chart.SetSeries(series)
	ends := func(left, right fyne.CanvasObject) fyne.CanvasObject {
		return container.NewBorder(nil, nil, left, right)
	}
	return kit.OnPanel(
		ends(kit.Caption(title), kit.Caption(b.Say("0 to %s", write(series.Top)))),
		kit.AtLeast(fyne.NewSize(0, 170), chart),
		ends(kit.Text(text.Date(games[0].Date), 12, look.ColorNameMuted), kit.Text(text.Date(games[len(games)-1].Date), 12, look.ColorNameMuted)),
	)
}
