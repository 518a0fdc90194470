package settings

import (
	"slices"

	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/app/internal/profile"
	"minofall/app/internal/text"
	"minofall/storage"
)

// gaugeChecks has a check for each kind of gauge, which is on while that kind shows.
func gaugeChecks(b *kit.Builder, player *profile.Profile) fyne.CanvasObject {
	var checks []fyne.CanvasObject
	for _, gauge := range []struct {
		kind storage.Gauge
		name text.Phrase
	}{
		{storage.GaugeScore, "Score"}, {storage.GaugeLevel, "Level"}, {storage.GaugeLines, "Lines"}, {storage.GaugeTime, "Time"},
		{storage.GaugePieces, "Pieces"}, {storage.GaugeSpeed, "Speed"}, {storage.GaugeAttack, "Attack"},
		{storage.GaugeRecords, "Records"}, {storage.GaugePace, "Gap"}, {storage.GaugePieceStats, "Retro stats"},
	} {
		shown := !slices.Contains(player.Settings().HiddenGauges, gauge.kind)
		checks = append(checks, b.Check(b.Say(gauge.name), shown, func(shown bool) {
			player.Change(func(s *storage.Settings) { s.HiddenGauges = hiddenAfter(s.HiddenGauges, gauge.kind, shown) })
		}))
	}
	return kit.OnPanel(kit.Caption(b.Say("NUMBERS BESIDE THE BOARD")), kit.Tiles(140, 2, checks...))
}

// hiddenAfter returns a new list, as earlier copies of the settings share the old one.
func hiddenAfter(hidden []storage.Gauge, kind storage.Gauge, shown bool) []storage.Gauge {
	hidden = slices.DeleteFunc(slices.Clone(hidden), func(other storage.Gauge) bool { return other == kind })
	if !shown {
		hidden = append(hidden, kind)
		slices.Sort(hidden)
	}
	return hidden
}
