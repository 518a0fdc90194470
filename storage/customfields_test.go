package storage

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"minofall/engine"
)

func TestCustomsLastChoicesOutlastARestart(t *testing.T) {
	run(t, "", func(t *testing.T) {
		settings := DefaultSettings()
		settings.Memory.CustomGoal = engine.Goal{Kind: engine.GoalTime, Amount: 90_000}
		settings.Memory.CustomRules = engine.CustomRules{
			Gravity: engine.Chosen(engine.InstantGravity), Previews: engine.Chosen(0), Hold: engine.Chosen(false), GarbageEvery: 5000,
		}
		app := start(t, t.TempDir())
		app.SetSettings(settings)
		app.Close()

		app = start(t, app.folder.dir)
		assert.Equal(t, settings, app.Settings())
		assert.Empty(t, app.notices())
	})
}

func TestImpossibleCustomRulesCostOnlyThemselves(t *testing.T) {
	for _, rules := range []string{`{"previews":6}`, `{"gravity_us":0,"lock_ms":0}`, `{"ghost":true}`, `7`} {
		settings, err := decodeSettings([]byte(`{"memory":{"custom_goal":{"kind":"lines","amount":7},"custom_rules":` + rules + `}}`))
		assert.ErrorContains(t, err, "memory.custom_rules must be")
		assert.Zero(t, settings.Memory.CustomRules)
		assert.Equal(t, engine.Goal{Kind: engine.GoalLines, Amount: 7}, settings.Memory.CustomGoal)
	}
}
