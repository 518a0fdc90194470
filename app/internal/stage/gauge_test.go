package stage

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/engine"
	"minofall/storage"
)

func everyGauge() Gauges {
	return Gauges{
		Headline: Score(),
		Stats: []Gauge{
			Level(), Lines(), ToGo("LINES LEFT"), Clock(), Stopwatch(), TimeLeft(), Pieces(), PiecesLeft(), Speed(), Sent(),
			QuadShare(), Drought(), Burned(),
		},
		Records: []Gauge{Fixed("BEST", "7")},
		Tally:   PieceCounts(),
	}
}

func TestHiddenGaugesAreLeftOut(t *testing.T) {
	for _, device := range []apptest.Device{apptest.Desktop(), apptest.Phone()} {
		apptest.Run(t, device, func(r *apptest.Rig) {
			config := Config{Setup: apptest.Seeded(engine.Marathon), Settings: storage.DefaultSettings(), Seats: []Seat{{}}, Gauges: everyGauge()}
			config.Settings.HiddenGauges = []storage.Gauge{storage.GaugeScore}
			gauges := showStage(r, config).featured().hud.gauges
			assert.NotContains(t, r.Text(), "SCORE")
			assert.Equal(t, storage.GaugeLevel, gauges.headline.Kind, "the first stat moves up")
			assert.False(t, slices.Contains(gauges.stats, gauges.headline))

			config.Settings.HiddenGauges = []storage.Gauge{
				storage.GaugeScore, storage.GaugeLevel, storage.GaugeLines, storage.GaugeTime,
				storage.GaugePieces, storage.GaugeSpeed, storage.GaugeAttack, storage.GaugePieceStats,
			}
			showStage(r, config)
			assert.Equal(t, "HOLDNEXTBEST7", r.Text(), "one with no kind stays")

			config.Gauges.Records = nil
			showStage(r, config)
			assert.Equal(t, "HOLDNEXT", r.Text())
		})
	}
}
