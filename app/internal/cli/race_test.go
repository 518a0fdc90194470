package cli

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

func replayFile(t *testing.T, mode engine.Mode, pieces int) string {
	data, err := dropped(t, mode, pieces).MarshalBinary()
	require.NoError(t, err)
	return fileOf(t, data)
}

func TestPlayRacesAFileOfItsOwnMode(t *testing.T) {
	ultra := replayFile(t, engine.Ultra, 3)
	launch := succeed(t, "play", "ultra", "--race", ultra, "--rules", "modern", "--player", "Ann").launches[0]
	assert.Equal(t, Launch{Replay: launch.Replay, Race: true, Player: "Ann"}, launch)
	assert.Equal(t, 3, launch.Replay.Summary().Pieces)

	failing := func(args ...string) result { return runWithInput("", append([]string{"play"}, args...)...) }
	assertFailed(t, failing("sprint", "--race", ultra), exitFailure, "it is a game of ultra, not sprint")
	assertFailed(t, failing("marathon", "--race", ultra), exitFailure, "it is a game of ultra, not marathon")
	assertFailed(t, failing("ultra", "--race", ultra, "--rules", "retro"), exitFailure, "under the modern rules, not retro")
	assertFailed(t, failing("marathon", "--race", replayFile(t, engine.Marathon, 3)), exitFailure, "a game of marathon cannot be raced")
	assertFailed(t, failing("ultra", "--race", fileOf(t, []byte("notes"))), exitFailure, "not a Minofall replay")
	assertFailed(t, failing("ultra", "--race", ultra, "--seed", "1"), exitUsage, "takes no --seed")
	assertFailed(t, failing("ultra", "--race", ""), exitUsage, "--race needs a FILE")
}

func TestVerifyPrintsBothSeatsEvenOfAFileThatLacksThem(t *testing.T) {
	for _, path := range []string{replayFile(t, engine.Duel, 5), "../../../storage/testdata/format-1/data/replays/versus.minofall"} {
		summary := decode[engine.Summary](t, succeed(t, "verify", path).stdout)
		require.Len(t, summary.Seats, 2, path)
		assert.Equal(t, summary.Pieces, summary.Seats[engine.FirstSeat].Pieces)
	}
	assert.NotContains(t, succeed(t, "verify", replayFile(t, engine.Sprint, 5)).stdout, "seats")
}

func TestReviewTakesEitherSeatOfADuel(t *testing.T) {
	duel := replayFile(t, engine.Duel, 8)
	assert.NotEmpty(t, decode[reviewJSON](t, succeed(t, "review", duel).stdout).Mistakes)
	assert.Empty(t, decode[reviewJSON](t, succeed(t, "review", duel, "--seat", "2").stdout).Mistakes, "it placed no piece")
	assertFailed(t, runWithInput("", "review", duel, "--seat", "3"), exitUsage, "seat 3 is out of range (1 to 2)")
	assertFailed(t, runWithInput("", "review", replayFile(t, engine.Sprint, 1), "--seat", "2"), exitFailure, "no person played seat 2")
}
