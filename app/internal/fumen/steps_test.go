package fumen

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

const recordedGames = "../../../engine/testdata/replays/"

func playedLine(t *testing.T, path string) []engine.Step {
	t.Helper()
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	replay, err := engine.ReadReplay(bytes.NewReader(file))
	require.NoError(t, err)
	return replay.PlayedLine(0, MaxPages)
}

func sprint(t *testing.T) []engine.Step {
	t.Helper()
	return playedLine(t, recordedGames+"sprint-1-modern-1.minofall")
}

// pagesOf checks that each page shows its step.
func pagesOf(t *testing.T, steps []engine.Step) []Page {
	t.Helper()
	text, err := OfSteps(steps)
	require.NoError(t, err)
	pages := decode(t, text)
	require.Len(t, pages, len(steps))
	for i, page := range pages {
		position, _ := page.Position()
		placed, shown := steps[i].After.LastLock.Figure, page.Figure()
		require.Equal(t, engine.RowsOf(&steps[i].Before.Stack, columns), position.Board, i)
		require.Equal(t, placed.Piece, shown.Piece, i)
		require.ElementsMatch(t, placed.Points, shown.Points, i)
	}
	return pages
}

func TestRecordedGamesOfEveryModeAndRuleSet(t *testing.T) {
	paths, err := filepath.Glob(recordedGames + "*.minofall")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	isTooHigh := func(s engine.Step) bool {
		return s.Before.StackHeight > maxRows || slices.ContainsFunc(s.After.LastLock.Figure.Points[:], func(p engine.Point) bool { return p.Y >= maxRows })
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			steps := playedLine(t, path)
			switch _, err := OfSteps(steps); {
			case len(steps) == 0:
				assert.ErrorContains(t, err, "at least one page")
			case steps[0].Before.Width != columns:
				assert.ErrorIs(t, err, ErrWidth)
			case slices.ContainsFunc(steps, isTooHigh):
				assert.ErrorIs(t, err, ErrHeight)
			default:
				pagesOf(t, steps)
			}
		})
	}
}

func TestALineIsAQuizFromWhereverItStarts(t *testing.T) {
	steps := sprint(t)
	require.True(t, slices.ContainsFunc(steps, func(s engine.Step) bool { return s.UsesHold }))
	for from := range steps {
		got, isQuiz := pagesOf(t, steps[from:min(from+7, len(steps))])[0].Position()
		want := steps[from].Before.Position()
		require.True(t, isQuiz, from)
		assert.Equal(t, want.Hold, got.Hold, from)
		seen := min(len(want.Queue), len(got.Queue))
		assert.Equal(t, want.Queue[:seen], got.Queue[:seen], from)
	}
}

func TestAPieceThatNoQuizCanDealLeavesOutTheQuiz(t *testing.T) {
	steps := sprint(t)[:1]
	steps[0].Before.Falling, steps[0].UsesHold = engine.Figure{}, false
	assert.Empty(t, pagesOf(t, steps)[0].Comment)
}

func TestThousandsOfStepsThatDoNotFollowOneAnother(t *testing.T) {
	steps := slices.Repeat(sprint(t), 40)
	require.Greater(t, len(steps), 4000)
	slices.Reverse(steps)
	assert.Empty(t, pagesOf(t, steps)[0].Comment)
}
