package coaching

import (
	"math"

	"minofall/app/internal/text"
	"minofall/engine"
)

// Accuracy writes a Report's accuracy: "84%".
func Accuracy(words *text.Catalogue, accuracy int) string {
	return words.Percent(float64(accuracy) / 100)
}

// Estimate writes a loss no more exactly than the coach can know it, and never as nothing: "about 1,400 points".
func Estimate(words *text.Catalogue, loss float64, unit engine.Unit) string {
	switch unit {
	case engine.UnitSeconds:
		return words.Say("about %s", words.Say("%s s", words.Decimal(roughly(loss, 0.1))))
	case engine.UnitLinesSent:
		return words.Say("about %s", linesSent(words, int(roughly(loss, 1))))
	}
	return words.Say("about %s", points(words, int64(roughly(loss, 1))))
}

// roughly rounds to two significant figures, and to a whole number of steps that is at least one.
func roughly(value, step float64) float64 {
	value = max(value, step)
	step = max(step, math.Pow(10, math.Floor(math.Log10(value))-1))
	return math.Round(value/step) * step
}

// Earned writes what some clears are worth in a mode. Against the clock, that is their lines.
func Earned(words *text.Catalogue, unit engine.Unit, score int64, lines, sent int) string {
	switch unit {
	case engine.UnitSeconds:
		return words.Plural("{{.PluralCount}} lines", lines)
	case engine.UnitLinesSent:
		return linesSent(words, sent)
	}
	return points(words, score)
}

func points(words *text.Catalogue, n int64) string {
	if n == 1 {
		return words.Say("1 point")
	}
	return words.Say("%s points", words.Points(n))
}

func linesSent(words *text.Catalogue, n int) string {
	return words.Plural("{{.PluralCount}} lines sent", n)
}
