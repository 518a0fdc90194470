package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

func TestPlayCustom(t *testing.T) {
	type gravity = engine.Gravity
	for line, want := range map[string]engine.Setup{
		"--lines 10000 --gravity 2.5": {
			Goal: engine.Goal{Kind: engine.GoalLines, Amount: 10_000}, Custom: engine.CustomRules{Gravity: engine.Chosen[gravity](400_000)},
		},
		"--time 86400 --gravity None --garbage 0.5": {
			Goal: engine.Goal{Kind: engine.GoalTime, Amount: 86_400_000}, Custom: engine.CustomRules{Gravity: engine.Chosen(engine.NoGravity), GarbageEvery: 500},
		},
		"--rules retro --gravity instant --lock-delay 10000": {
			Custom: engine.CustomRules{Gravity: engine.Chosen(engine.InstantGravity), LockDelay: engine.Chosen[engine.Millis](10_000)},
		},
		"--gravity 0.1 --garbage 600":            {Custom: engine.CustomRules{Gravity: engine.Chosen[gravity](10_000_000), GarbageEvery: 600_000}},
		"--previews 0 --hold off --garbage none": {Custom: engine.CustomRules{Previews: engine.Chosen(0), Hold: engine.Chosen(false)}},
	} {
		launches := succeed(t, strings.Fields("play custom "+line)...).launches
		require.Len(t, launches, 1)
		assert.Equal(t, want.Goal, launches[0].Play.Goal, line)
		assert.Equal(t, want.Custom, launches[0].Play.Custom, line)
	}
}

func TestPlayCustomNamesAMistake(t *testing.T) {
	for line, cause := range map[string]string{
		"sprint --lines 20":                      "sprint does not take --lines",
		"custom --lines 20 --time 60":            "not both",
		"custom --lines 0":                       "from 1 to 10000",
		"custom --time 2:00":                     "whole number",
		"custom --gravity NaN":                   "rows a second",
		"custom --lock-delay -1":                 "from 0 to 10000",
		"custom --previews 6":                    "from 0 to 5",
		"custom --hold maybe":                    "on or off",
		"custom --garbage 0.1":                   "from 0.5 to 600",
		"custom --rules retro --gravity instant": "instant gravity needs a lock delay",
	} {
		assertFailed(t, runWithInput("", strings.Fields("play "+line)...), exitUsage, cause)
	}
}
