package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/modes"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// gaugesOf adds the current player's records to the mode's numbers.
func gaugesOf(s *Screen) stage.Gauges {
	g, names := modes.Gauges(s.setup), modes.NamesIn(s.host.Words)
	if s.watching {
		g.Headline.Caption = "THE BOT’S SCORE"
	}
	best, hasBest := s.Store.Best(s.setup.Category())
	switch s.setup.Mode.Ranking() {
	case engine.ByWins:
		g.Records = []stage.Gauge{stage.Fixed("WINS–LOSSES", names.MatchRecord(s.Store, s.setup.Mode, s.setup.Rival))}
	case engine.ByScore, engine.ByTime:
		result := func(game storage.Record, known bool) string {
			if !known {
				return text.NoValue
			}
			return names.Result(game.Summary)
		}
		last := result(s.Store.LastRanked(s.setup.Category()))
		g.Records = []stage.Gauge{stage.Fixed("BEST", result(best, hasBest)), stage.Fixed("LAST", last)}
	}
	if len(best.Splits) > 0 {
		g.Stats = append(g.Stats, paceGauge(s.Session, best.Splits))
	}
	return g
}

// paceGauge shows how far ahead of the best game, or behind it, the last split was.
func paceGauge(session *engine.Session, best []engine.Millis) stage.Gauge {
	behind := func() (gap engine.Millis, known bool) {
		splits := session.Replay().Summary().Splits
		last := min(len(splits), len(best)) - 1
		if last < 0 {
			return 0, false
		}
		return splits[last] - best[last], true
	}
	g := stage.Count("VS BEST", func(b *engine.Board) int { return b.Lines / engine.SplitLines })
	g.Format = func(words *text.Catalogue, _ int64, _ *engine.Board) string {
		if gap, known := behind(); known {
			return words.Gap(gap)
		}
		return text.NoValue
	}
	g.Colour = func() fyne.ThemeColorName {
		switch gap, known := behind(); {
		case !known:
			return theme.ColorNameForeground
		case gap > 0:
			return theme.ColorNameError
		}
		return theme.ColorNameSuccess
	}
	return g
}
