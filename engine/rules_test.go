package engine

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/bot"
)

func TestAGameStartsAtItsStartLevelsAndNoOthers(t *testing.T) {
	assert.Equal(t, []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 29}, Retro.StartLevels())
	assert.Equal(t, 19, Retro.Traits().HighestLevel)
	assert.Equal(t, []int{1}, Plain.StartLevels())
	assert.Empty(t, Rules("chess").StartLevels())
	for _, ruleSet := range AllRules() {
		setup := seeded(Marathon, ruleSet)
		for setup.Level = -1; setup.Level <= 31; setup.Level++ {
			assert.Equal(t, slices.Contains(ruleSet.StartLevels(), setup.Level), setup.Check() == nil, "%s at %d", ruleSet, setup.Level)
		}
	}
	setup := seeded(Marathon, Retro)
	setup.Level = 20
	assert.EqualError(t, setup.Check(), "level 20 is out of range (0 to 19, or 29)")
}

func TestQuadShareAndBurnedLines(t *testing.T) {
	for _, c := range []struct {
		lines, quads, burned int
		share                float64
	}{{0, 0, 0, 0}, {3, 0, 3, 0}, {10, 2, 2, 0.8}, {8, 2, 0, 1}} {
		s, b := Summary{Lines: c.lines, Clears: Clears{Quads: c.quads}}, &Board{Lines: c.lines, Quads: c.quads}
		assert.InDeltaSlice(t, []float64{c.share, c.share}, []float64{s.QuadShare(), b.QuadShare()}, 1e-9, "%+v", c)
		assert.Equal(t, []int{c.burned, c.burned}, []int{s.Burned(), b.Burned()}, "%+v", c)
	}
}

func TestOnlyARetroSummaryRecordsThePiecesDealt(t *testing.T) {
	for _, ruleSet := range AllRules() {
		g := typeGame(t, seeded(Marathon, ruleSet), 10)
		var v View
		g.fillView(&v)
		require.NotZero(t, v.Player.Dealt, ruleSet)
		text, err := json.Marshal(g.summary())
		require.NoError(t, err)
		if ruleSet != Retro {
			assert.NotContains(t, string(text), "dealt", ruleSet)
			continue
		}
		assert.Equal(t, v.Player.Dealt, reread(t, g.replay()).Summary().Dealt)
		forged := edited(t, fileOf(t, g.replay()), `"longest_drought":`, `"longest_drought":1`)
		assert.ErrorIs(t, verdictOn(t, forged), ErrMismatch)
	}
}

func TestARetroFileFromBeforeThePiecesWereCountedStillVerifies(t *testing.T) {
	r := recording(t, "marathon-1-retro-1")
	assert.Zero(t, r.Summary().Dealt)
	assert.NoError(t, r.Verify())
}

func TestABoardCountsItsQuads(t *testing.T) {
	r := recording(t, "demo-1-modern-1")
	var v View
	r.simulate().fillView(&v)
	require.Positive(t, v.Player.Quads)
	assert.Equal(t, r.Summary().Clears.Quads, v.Player.Quads)
}

func TestRetroCanBePlayedInEveryModeThatTakesIt(t *testing.T) {
	for _, mode := range []Mode{Sprint, Dig} {
		setup := seeded(mode, Retro)
		r := coachGame(t, setup, bot.Full(gameOf(t, setup).spec.aim().Weights), 300)
		assert.Equal(t, Completed, r.Summary().Outcome, mode)
		assert.NoError(t, reread(t, r).Verify(), mode)
	}
	for _, size := range [][2]int{{MinWidth, MinHeight}, {MaxWidth, MaxHeight}} {
		setup := seeded(Custom, Retro)
		setup.Width, setup.Height, setup.Level = size[0], size[1], 29
		r := coachGame(t, setup, bot.Full(bot.Survival()), 40)
		assert.Positive(t, r.Summary().Lines, size)
		assert.Equal(t, 29, reread(t, r).Summary().FinalLevel, size)
	}
}

func TestOnlyVersion2OfRetroStartsAt29(t *testing.T) {
	setup := seeded(Marathon, Retro)
	setup.Level = 29
	_, err := newGameSpec(setup, 1, 1)
	require.EqualError(t, err, "level 29 is out of range (0 to 19)")
	assert.Equal(t, 2, gameOf(t, setup).spec.rules.Version)
}
