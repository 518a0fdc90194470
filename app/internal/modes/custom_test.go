package modes

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

func TestCustomsGaugesAndResultFollowItsGoal(t *testing.T) {
	names := NamesIn(text.New(storage.LanguageEnglish, ""))
	for _, c := range []struct {
		goal            engine.GoalKind
		headline, cheer text.Phrase
		result          string
	}{
		{"", "SCORE", "Finished!", "700"},
		{engine.GoalLines, "LINES LEFT", "Finished!", "1:01.500"},
		{engine.GoalTime, "TIME LEFT", "Time is up", "700"},
	} {
		setup := engine.NewSetup(engine.Custom, engine.Modern)
		setup.Goal.Kind = c.goal
		assert.Equal(t, c.headline, Gauges(setup).Headline.Caption)
		assert.Equal(t, c.cheer, DescribeGame(setup).Completed)
		assert.Equal(t, c.result, names.Result(engine.Summary{Setup: setup, Score: 700, Time: 61_500, Outcome: engine.Completed}))
	}
}
