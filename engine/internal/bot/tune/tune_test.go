package main

import (
	"context"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/bot"
)

func TestEvolutionClimbsAndLeavesZerosAlone(t *testing.T) {
	e := newEvolution(bot.Weights{Holes: -100, Sent: 50}, 10)
	for range 40 {
		_, err := e.step(t.Context(), func(_ context.Context, w bot.Weights, _ int) (float64, error) {
			return float64(w.Dug) - math.Hypot(float64(w.Holes+200), float64(w.Sent-20)), nil
		})
		require.NoError(t, err)
	}
	found := weightsAt(e.mean)
	assert.InDelta(t, -200, int(found.Holes), 20)
	assert.InDelta(t, 20, int(found.Sent), 20)
	assert.Zero(t, found.Dug)
}

func TestRunRepeatsItself(t *testing.T) {
	for _, aim := range []string{"attack", "quads", "survival"} {
		var first, second strings.Builder
		args := strings.Fields("-generations 1 -pairs 1 -pieces 8 -budget 100 -aim " + aim)
		require.NoError(t, run(t.Context(), args, &first))
		require.NoError(t, run(t.Context(), args, &second))
		assert.Regexp(t, `^// generation 1: .* a piece\nWeights\{Height: `, first.String())
		assert.Equal(t, first.String(), second.String())
	}
}

func TestRunRefusesBadFlags(t *testing.T) {
	var out strings.Builder
	require.ErrorContains(t, run(t.Context(), []string{"-aim", "style"}, &out), `unknown aim "style"`)
	require.ErrorContains(t, run(t.Context(), []string{"-pairs", "0"}, &out), "at least 1")
}
