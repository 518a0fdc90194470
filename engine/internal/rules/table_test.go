package rules

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestModernGravityFollowsItsFormula(t *testing.T) {
	levels := Find("modern", 1).Levels
	for level := 1; level <= 30; level++ {
		n := float64(min(level, 20) - 1)
		assert.InDelta(t, 1e6*math.Pow(0.8-0.007*n, n), float64(levels.Fall(level)), 0.5, "level %d", level)
	}
}

func TestGravityOfTheOtherRuleSets(t *testing.T) {
	const frame = 16_639
	for id, falls := range map[string]map[int]Micros{
		"retro": {
			0: 48 * frame, 8: 8 * frame, 9: 6 * frame, 10: 5 * frame, 12: 5 * frame, 13: 4 * frame, 15: 4 * frame,
			16: 3 * frame, 18: 3 * frame, 19: 2 * frame, 28: 2 * frame, 29: frame, 99: frame,
		},
		"plain":   {1: 500_000},
		"wide":    {1: 1_000_000, 3: 333_333, 20: 50_000},
		"tall":    {1: 1_000_000, 7: 142_857, 20: 50_000},
		"turbo":   {1: 990_000, 9: 110_000, 10: 55_000},
		"console": {1: 1_000_000, 10: 100_000},
	} {
		for level, want := range falls {
			assert.Equal(t, want, Find(id, 1).Levels.Fall(level), "%s at level %d", id, level)
		}
	}
}

func TestTheLevelReached(t *testing.T) {
	for _, c := range []struct {
		id           string
		start, lines int
		score        int64
		want         int
	}{
		{"modern", 1, 9, 0, 1}, {"modern", 1, 10, 0, 2}, {"modern", 5, 49, 0, 5}, {"modern", 5, 50, 0, 6},
		{"modern", 1, 300, 0, 31},
		{"retro", 0, 9, 0, 0}, {"retro", 0, 10, 0, 1}, {"retro", 9, 99, 0, 9}, {"retro", 9, 100, 0, 10},
		{"retro", 15, 100, 0, 16}, {"retro", 18, 129, 0, 18}, {"retro", 18, 130, 0, 19}, {"retro", 18, 140, 0, 20},
		{"plain", 1, 500, 500, 1},
		{"wide", 1, 5, 0, 2}, {"wide", 1, 500, 0, 20},
		{"tall", 1, 19, 0, 1}, {"tall", 1, 20, 0, 2}, {"tall", 1, 900, 0, 20},
		{"turbo", 1, 500, 9_999, 1}, {"turbo", 1, 0, 10_000, 2}, {"turbo", 1, 0, 500_000, 10},
		{"console", 3, 29, 0, 3}, {"console", 3, 30, 0, 4}, {"console", 1, 500, 0, 10},
	} {
		assert.Equal(t, c.want, Find(c.id, 1).Levels.Reached(c.start, c.lines, c.score), "%+v", c)
	}
}

func TestAModernChainScoresAndSends(t *testing.T) {
	scoring := Find("modern", 1).Scoring
	var chain Chain
	for _, c := range []struct {
		name    string
		lines   int
		spin    Spin
		emptied bool
		points  int64
		sent    int
	}{
		{"a quad", 4, NoSpin, false, 800, 4},
		{"a back-to-back spin double, combo 1", 2, FullSpin, false, 1800 + 50, 5},
		{"a back-to-back mini, combo 2", 1, MiniSpin, false, 300 + 100, 2},
		{"a spin of no lines ends the combo alone", 0, FullSpin, false, 400, 0},
		{"a back-to-back quad that empties the board", 4, NoSpin, true, 1200 + 3200, 10},
		{"a double ends the back-to-back", 2, NoSpin, false, 300 + 50, 1},
		{"a spin triple, combo 2", 3, FullSpin, false, 1600 + 100, 7},
		{"a single that empties the board, combo 3", 1, NoSpin, true, 100 + 800 + 150, 10},
	} {
		result := scoring.Classify(&chain, c.lines, c.spin, c.emptied)
		assert.Equal(t, 3*c.points, scoring.Award(result, 3, 4), c.name)
		assert.Equal(t, c.sent, scoring.Attack(result), c.name)
	}
}

func TestALongComboSendsFiveAtMost(t *testing.T) {
	scoring := Find("modern", 1).Scoring
	var chain Chain
	var sent []int
	for range 15 {
		sent = append(sent, scoring.Attack(scoring.Classify(&chain, 1, NoSpin, false)))
	}
	assert.Equal(t, []int{0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5}, sent)
}

func TestEveryValueOfAPiecePrints(t *testing.T) {
	assert.Equal(t, ". I L X X", fmt.Sprint(None, I, L, Rubble, Piece(255)))
}

func TestVersion2OfAClassicChangesOnlyTheFallTimer(t *testing.T) {
	for _, id := range []string{"plain", "wide", "tall", "turbo", "console"} {
		want := Find(id, 1)
		want.Version, want.Timing.SteadyFall = 2, true
		assert.Equal(t, want, Find(id, Newest), id)
	}
}
