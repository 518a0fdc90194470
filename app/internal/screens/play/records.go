package play

import (
	"minofall/app/internal/modes"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// withRecords adds the current player's records to the mode's numbers, or what a race is run against.
func withRecords(s *Screen, g stage.Gauges) stage.Gauges {
	names := modes.NamesIn(s.host.Words)
	if s.watching {
		g.Headline.Caption = "THE BOT’S SCORE"
	}
	record := func(caption text.Phrase, value string) {
		gauge := stage.Fixed(caption, value)
		gauge.Kind = storage.GaugeRecords
		g.Records = append(g.Records, gauge)
	}
	result := func(game storage.Record, known bool) string {
		if !known {
			return text.NoValue
		}
		return names.Result(game.Summary)
	}
	switch ranking, raced := s.setup.Mode.Ranking(), s.origin.Recording(); {
	case raced != nil:
		record("TO BEAT", names.Result(raced.Summary()))
	case modes.Describe(s.setup.Mode).WinsAndLosses:
		record("WINS–LOSSES", names.MatchRecord(s.Store, s.setup.Mode, s.setup.Rival))
	case ranking == engine.ByScore || ranking == engine.ByTime:
		best, hasBest := s.Store.Best(s.setup.Category())
		record("BEST", result(best, hasBest))
		record("LAST", result(s.Store.LastRanked(s.setup.Category())))
		if len(best.Splits) > 0 {
			g.Stats = append(g.Stats, paceGauge(s.Session, best.Splits))
		}
	}
	return g
}

// paceGauge shows how far ahead of the best game, or behind it, the last split was.
func paceGauge(session *engine.Session, best []engine.Millis) stage.Gauge {
	var gap engine.Gap
	var seen int
	return stage.Pace("VS BEST", engine.ByTime, func(v *engine.View) engine.Gap {
		if reached := v.Player.Lines / engine.SplitLines; reached != seen {
			own := session.Replay().Summary().Splits
			if seen = reached; len(own) > 0 && len(own) <= len(best) {
				gap = engine.Gap{Split: len(own), Time: own[len(own)-1] - best[len(own)-1]}
			}
		}
		return gap
	})
}
