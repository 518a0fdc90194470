package stage

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// Attack shows the lines sent a minute.
func Attack() Gauge { return attackRate("ATTACK/MIN", engine.SeatFigures.AttackPerMinute) }

// VSScore shows 100 times the lines sent and the garbage cleared a second.
func VSScore() Gauge { return attackRate("VS SCORE", engine.SeatFigures.VSScore) }

// attackRate is as of the last lock, as Speed is.
func attackRate(caption text.Phrase, rate func(engine.SeatFigures) float64) Gauge {
	return Gauge{
		Caption: caption, Kind: storage.GaugeAttack,
		Value: func(_ *engine.View, b *engine.Board) int64 { return int64(math.Round(100 * rate(b.Figures()))) },
		Format: func(words *text.Catalogue, hundredths int64, _ *engine.Board) string {
			return words.Rate(float64(hundredths) / 100)
		},
	}
}

// MatchScore shows each seat's wins, with this round's once it has ended.
func MatchScore(before engine.Match) Gauge {
	const base = 10 // above any match's wins
	captions := map[int]text.Phrase{2: "FIRST TO 2", 3: "FIRST TO 3", 5: "FIRST TO 5"}
	caption, long := captions[before.FirstTo]
	if !long {
		caption = "ONE ROUND"
	}
	return Gauge{
		Caption: caption,
		Value: func(v *engine.View, _ *engine.Board) int64 {
			wins := before.After(v.Outcome).Wins
			return int64(wins[engine.FirstSeat]*base + wins[engine.SecondSeat])
		},
		Format: func(words *text.Catalogue, wins int64, _ *engine.Board) string {
			return words.Points(wins/base) + " – " + words.Points(wins%base)
		},
	}
}

// Gap shows how far behind a race's recording the last split was, in time or in points as the mode is ranked.
func Gap(ranking engine.Ranking) Gauge {
	return Pace("GAP", ranking, func(v *engine.View) engine.Gap { return v.Gap })
}

// Pace shows a gap to another game: green if it is a lead, and red if not.
func Pace(caption text.Phrase, ranking engine.Ranking, gapIn func(*engine.View) engine.Gap) Gauge {
	var gap engine.Gap
	return Gauge{
		Caption: caption, Kind: storage.GaugePace,
		Value: func(v *engine.View, _ *engine.Board) int64 {
			gap = gapIn(v)
			return int64(gap.Split)
		},
		Format: func(words *text.Catalogue, _ int64, _ *engine.Board) string {
			switch {
			case gap.Split == 0:
				return text.NoValue
			case ranking == engine.ByTime:
				return words.Gap(gap.Time)
			case gap.Score > 0:
				return "−" + words.Points(gap.Score)
			}
			return "+" + words.Points(-gap.Score)
		},
		Colour: func() fyne.ThemeColorName {
			switch {
			case gap.Split == 0:
				return theme.ColorNameForeground
			case gap.Time > 0 || gap.Score > 0:
				return theme.ColorNameError
			}
			return theme.ColorNameSuccess
		},
	}
}
