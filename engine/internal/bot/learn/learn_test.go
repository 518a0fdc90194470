package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/rules"
)

func TestModelSharesAWorthAmongItsPatterns(t *testing.T) {
	var samples []sample
	for range 500 {
		samples = append(samples, sample{[]bot.Pattern{1}, 300}, sample{[]bot.Pattern{1, 2, 2}, -700})
	}
	var table bot.PatternTable
	m := newModel(&table, 1000, 1)
	m.fit(samples, 0.01)
	m.round(&table)
	assert.InDeltaSlice(t, []int16{0, 300, -500, 0}, table[:4], 2)
}

func TestMirroredTurnsTheBoardAndThePieces(t *testing.T) {
	game := bot.Situation{Well: rules.Well{Width: 10}, Held: rules.S, Queue: []rules.Piece{rules.J, rules.T}}
	game.Well.Rows[0] = 0b0000001011
	image := mirrored(game)
	assert.Equal(t, rules.Row(0b1101000000), image.Well.Rows[0])
	assert.Equal(t, []rules.Piece{rules.Z, rules.L, rules.T}, append([]rules.Piece{image.Held}, image.Queue...))
	assert.Equal(t, game, mirrored(image))
}

func TestRunRepeatsItselfAndGoesOnFromATable(t *testing.T) {
	path := filepath.Join(t.TempDir(), "table.bin")
	learn := func(more ...string) []byte {
		var out strings.Builder
		args := append(strings.Fields("-generations 2 -searches 100 -budget 200 -out"), path)
		require.NoError(t, run(t.Context(), append(args, more...), &out))
		assert.Contains(t, out.String(), "generation 2: ")
		table, err := os.ReadFile(path)
		require.NoError(t, err)
		return table
	}
	first := learn()
	assert.NotEqual(t, new(bot.PatternTable), bot.DecodeTable(first))
	assert.Equal(t, first, learn())
	assert.NotEqual(t, first, learn("-from", path))
}

func TestRunRefusesBadFlags(t *testing.T) {
	var out strings.Builder
	path := filepath.Join(t.TempDir(), "short.bin")
	require.NoError(t, os.WriteFile(path, []byte{1, 2}, 0o600))
	require.ErrorContains(t, run(t.Context(), nil, &out), "-out must name a file")
	require.ErrorContains(t, run(t.Context(), []string{"-out", path, "-searches", "0"}, &out), "above 0")
	require.ErrorContains(t, run(t.Context(), []string{"-out", path, "-from", path}, &out), "has 2 bytes")
}
