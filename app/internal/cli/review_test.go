package cli

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

const coachGames = "../../../engine/testdata/coach/"

func TestReviewOfASoundOpener(t *testing.T) {
	assert.JSONEq(t, `{"accuracy":100,"mistakes":[],"best_piece":7,"opener":"tki"}`, succeed(t, "review", coachGames+"tki.minofall").stdout)
}

func TestReviewPrintsTheEnginesJudgement(t *testing.T) {
	const path = coachGames + "retro-tapping.minofall"
	var printed reviewJSON
	require.NoError(t, json.Unmarshal([]byte(succeed(t, "review", path).stdout), &printed))
	r, err := readVerified(path)
	require.NoError(t, err)
	report, err := r.Review(t.Context(), nil)
	require.NoError(t, err)

	assert.Equal(t, report.Accuracy, printed.Accuracy)
	require.NotEmpty(t, report.Mistakes)
	require.Len(t, printed.Mistakes, len(report.Mistakes))
	cellsOf := func(f engine.Figure) (cells [][2]int) {
		for _, at := range f.Points {
			cells = append(cells, [2]int{at.X, at.Y})
		}
		return cells
	}
	for i, m := range report.Mistakes {
		got := printed.Mistakes[i]
		assert.Equal(t, m.Piece+1, got.Piece)
		assert.Equal(t, m.Reason.Word(), got.Reason)
		assert.InDelta(t, m.Loss, got.Loss, 0)
		assert.Equal(t, engine.UnitPoints, got.Unit)
		assert.ElementsMatch(t, cellsOf(m.Played), got.Played.Cells)
		assert.ElementsMatch(t, cellsOf(m.Better), got.Line[0].Cells)
		assert.Equal(t, m.Better.Piece.String(), got.Line[0].Piece)
	}
}

func TestReviewOfWhatIsNoReplay(t *testing.T) {
	assertFailed(t, runWithInput("", "review", "review.go"), exitFailure, "review.go: ")
}
