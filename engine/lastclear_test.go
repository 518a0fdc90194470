package engine

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAViewTellsWhatTheLastClearEarned(t *testing.T) {
	file, err := os.Open("testdata/replays/versus-1-modern-1.minofall")
	require.NoError(t, err)
	replay, err := ReadReplay(file)
	require.NoError(t, err)
	require.NoError(t, file.Close())

	var view View
	var cleared Lock
	board, sent, singles := &view.Player, 0, 0
	for playback := NewPlayback(replay); playback.Position() < playback.Length(); {
		before := board.Pieces
		playback.StepForward()
		playback.View(&view)
		lock := board.LastLock
		if board.Pieces == before {
			continue
		}
		require.Equal(t, board.Pieces, lock.Number)
		sent += lock.Sent
		if lock.Clear == (Clear{Lines: 1}) && lock.Dropped > 0 {
			singles++
			assert.EqualValues(t, 100*board.Level, lock.Points, "without the drop's points")
		}
		if lock.Lines > 0 || lock.Spin != NoSpin {
			cleared = lock
			cleared.Dropped, cleared.At = 0, 0
		} else {
			assert.Zero(t, lock.Points)
		}
		require.Equal(t, cleared, board.LastClear, "it outlasts plain locks")
	}
	assert.Positive(t, singles)
	assert.Positive(t, sent)
	assert.Equal(t, board.Sent, sent)
}
