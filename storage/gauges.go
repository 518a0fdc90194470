package storage

import (
	"slices"

	"minofall/storage/internal/format"
)

// Gauge is a kind of number beside the board, which a player can hide.
type Gauge string

// The gauges.
const (
	GaugeScore  Gauge = "score"
	GaugeLevel  Gauge = "level"
	GaugeLines  Gauge = "lines"
	GaugeTime   Gauge = "time"
	GaugePieces Gauge = "pieces"
	GaugeSpeed  Gauge = "speed"
	// GaugeAttack is the lines sent, the attack a minute and the VS score.
	GaugeAttack Gauge = "attack"
	// GaugeRecords is the best and the last game, and the wins and losses.
	GaugeRecords Gauge = "records"
	// GaugePace is the gap to the best game, or to a recording.
	GaugePace Gauge = "pace"
	// GaugePieceStats is Retro's quad rate, drought, burned lines and count of each piece.
	GaugePieceStats Gauge = "piece_stats"
)

func gauges() []Gauge {
	return []Gauge{GaugeScore, GaugeLevel, GaugeLines, GaugeTime, GaugePieces, GaugeSpeed, GaugeAttack, GaugeRecords, GaugePace, GaugePieceStats}
}

// hiddenGauges reads a list of gauges.
func (m *mistakes) hiddenGauges(list format.Typed) []Gauge {
	var typed []Gauge
	for _, item := range itemsIfAny(list) {
		typed = append(typed, Gauge(item.Text()))
	}
	return m.knownGauges(typed)
}

func (m *mistakes) knownGauges(typed []Gauge) (known []Gauge) {
	for _, text := range typed {
		if gauge, ok := spelled(string(text), gauges()); ok {
			known = append(known, gauge)
		} else {
			m.add("hidden_gauges: %.40q is not one of %s", text, listed(gauges()))
		}
	}
	slices.Sort(known)
	return slices.Compact(known)
}
