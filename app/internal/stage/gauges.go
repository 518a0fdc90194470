package stage

import (
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// Count returns a gauge of a whole number on the board.
func Count(caption text.Phrase, read func(*engine.Board) int) Gauge {
	return Gauge{Caption: caption, Format: asNumber, Value: func(_ *engine.View, b *engine.Board) int64 { return int64(read(b)) }}
}

// Fixed returns a gauge that never changes.
func Fixed(caption text.Phrase, value string) Gauge {
	return Gauge{
		Caption: caption,
		Value:   func(*engine.View, *engine.Board) int64 { return 0 },
		Format:  func(*text.Catalogue, int64, *engine.Board) string { return value },
	}
}

// of returns the gauge as one of a kind.
func (g Gauge) of(kind storage.Gauge) Gauge {
	g.Kind = kind
	return g
}

// Score shows the points.
func Score() Gauge {
	return Gauge{
		Caption: "SCORE", Kind: storage.GaugeScore, Format: asNumber,
		Value: func(_ *engine.View, b *engine.Board) int64 { return b.Score },
	}
}

// Level shows the level reached.
func Level() Gauge {
	return Count("LEVEL", func(b *engine.Board) int { return b.Level }).of(storage.GaugeLevel)
}

// Pieces shows how many have locked.
func Pieces() Gauge {
	return Count("PIECES", func(b *engine.Board) int { return b.Pieces }).of(storage.GaugePieces)
}

// Sent shows the lines of garbage sent.
func Sent() Gauge {
	return Count("SENT", func(b *engine.Board) int { return b.Sent }).of(storage.GaugeAttack)
}

// ToGo shows the lines or rows that are left of the goal.
func ToGo(caption text.Phrase) Gauge {
	return Count(caption, func(b *engine.Board) int { return b.LinesLeft }).of(storage.GaugeLines)
}

// PiecesLeft shows how many a puzzle still allows.
func PiecesLeft() Gauge {
	return Gauge{
		Caption: "PIECES LEFT",
		Kind:    storage.GaugePieces,
		Value:   func(v *engine.View, _ *engine.Board) int64 { return int64(v.PiecesLeft) },
		Format: func(words *text.Catalogue, left int64, _ *engine.Board) string {
			if left == 0 { // it has ended, or sets no limit
				return text.NoValue
			}
			return words.Points(left)
		},
	}
}

// Presses shows the shifts and turns pressed in a puzzle, beside the most that it allows.
// It is the point of a drill, and so has no Kind.
func Presses(most int) Gauge {
	return Gauge{
		Caption: "PRESSES",
		Value:   func(v *engine.View, _ *engine.Board) int64 { return int64(v.Presses) },
		Format: func(words *text.Catalogue, presses int64, _ *engine.Board) string {
			return words.Points(presses) + " / " + words.Number(most)
		},
	}
}

// Lines shows the lines cleared, and the goal if there is one.
func Lines() Gauge {
	g := Count("LINES", func(b *engine.Board) int { return b.Lines }).of(storage.GaugeLines)
	g.Format = func(words *text.Catalogue, lines int64, b *engine.Board) string {
		if b.Goal > 0 {
			return words.Points(lines) + " / " + words.Number(b.Goal)
		}
		return words.Points(lines)
	}
	return g
}

// Clock shows the time played, in seconds.
func Clock() Gauge {
	return Gauge{
		Caption: "TIME", Kind: storage.GaugeTime, Format: asClock,
		Value: func(v *engine.View, _ *engine.Board) int64 { return int64(v.Time / 1000) },
	}
}

// Stopwatch shows the time played in tenths, as each change repaints the window.
func Stopwatch() Gauge {
	return Gauge{
		Caption: "TIME",
		Kind:    storage.GaugeTime,
		Value:   func(v *engine.View, _ *engine.Board) int64 { return int64(v.Time / 100) },
		Format: func(words *text.Catalogue, tenths int64, _ *engine.Board) string {
			return words.Tenths(engine.Millis(tenths * 100))
		},
	}
}

// TimeLeft counts down to the time limit.
func TimeLeft() Gauge {
	return Gauge{Caption: "TIME LEFT", Kind: storage.GaugeTime, Format: asClock, Value: func(v *engine.View, _ *engine.Board) int64 {
		return int64(v.TimeLimit-v.Time+999) / 1000
	}}
}

// Speed shows the pieces a second as of the last lock, so that it does not tick
// down and cost a frame each time.
func Speed() Gauge {
	return Gauge{
		Caption: "PIECES/S",
		Kind:    storage.GaugeSpeed,
		Value: func(_ *engine.View, b *engine.Board) int64 {
			return int64(b.Pieces) * 100_000 / int64(max(b.LastLock.At, 1000))
		},
		Format: func(words *text.Catalogue, hundredths int64, _ *engine.Board) string {
			return words.Rate(float64(hundredths) / 100)
		},
	}
}

// QuadShare shows how many of the lines came from four-line clears.
func QuadShare() Gauge {
	return Gauge{
		Caption: "QUAD RATE",
		Kind:    storage.GaugePieceStats,
		Value:   func(_ *engine.View, b *engine.Board) int64 { return int64(b.Lines) },
		Format:  func(words *text.Catalogue, _ int64, b *engine.Board) string { return words.Percent(b.QuadShare()) },
	}
}

// Burned shows the lines that came from smaller clears.
func Burned() Gauge { return Count("BURNED", (*engine.Board).Burned).of(storage.GaugePieceStats) }

// Drought shows the pieces since the last I, and the most that there have been.
func Drought() Gauge {
	g := Count("DROUGHT / MAX", func(b *engine.Board) int { return b.Dealt.Drought + b.Dealt.LongestDrought<<16 }).of(storage.GaugePieceStats)
	g.Format = func(words *text.Catalogue, _ int64, b *engine.Board) string {
		return words.Number(b.Dealt.Drought) + " / " + words.Number(b.Dealt.LongestDrought)
	}
	return g
}

// PieceCounts shows how many of each piece have been dealt.
func PieceCounts() (tally []Gauge) {
	for piece := engine.PieceI; piece <= engine.PieceL; piece++ {
		count := Count(text.Phrase(piece.String()), func(b *engine.Board) int { return b.Dealt.Count(piece) })
		tally = append(tally, count.of(storage.GaugePieceStats))
	}
	return tally
}

func asNumber(words *text.Catalogue, n int64, _ *engine.Board) string { return words.Points(n) }

func asClock(_ *text.Catalogue, seconds int64, _ *engine.Board) string {
	return text.Clock(engine.Millis(seconds * 1000))
}
