package engine

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestResumingMarksOnlyATimedGameAsPaused(t *testing.T) {
	for _, mode := range AllModes() {
		inSession(t, seeded(mode, Modern), func(t *testing.T, s *Session) {
			s.Pause()
			s.Resume(time.Second)
			s.Resume(time.Second)
			elapse(500)
			s.Pause() // in the opening countdown
			assert.False(t, s.Replay().Summary().Paused, mode)

			s.Resume(0)
			timed := slices.Contains([]Mode{Sprint, Dig, Ultra, Daily}, mode)
			assert.Equal(t, timed, reread(t, s.Replay()).Summary().Paused, mode)
		})
	}
}

func TestContinuingASaveMarksItAndItStillRanks(t *testing.T) {
	inSession(t, seeded(Ultra, Modern), func(t *testing.T, s *Session) {
		s.Resume(0)
		elapse(500)
		s.Close()
		again := ContinueSession(reread(t, s.Replay()))
		defer again.Close()
		assert.False(t, again.Replay().Summary().Paused)

		again.Resume(0)
		elapse(120_000)
		result := again.Replay().Summary()
		assert.True(t, result.Over && result.Paused && result.Ranked(), "%+v", result)
		assert.ErrorIs(t, verdictOn(t, edited(t, fileOf(t, again.Replay()), `"paused":true,`, "")), ErrMismatch)
	})
}

func TestAReleasedSaveIsNotPausedUntilItIsContinued(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := readBack(t, inEachFormat(t, typeGame(t, seeded(Sprint, Modern), 3).replay())[0])
		assert.False(t, r.Summary().Paused)
		assert.NoError(t, r.Verify())
		s := ContinueSession(r)
		defer s.Close()
		s.Resume(0)
		assert.True(t, reread(t, s.Replay()).Summary().Paused)
	})
}

func TestPracticeIsNotMarkedAsPaused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := ContinueSession(typeGame(t, seeded(Sprint, Modern), 3).replay().PracticeAfter(2))
		defer s.Close()
		s.Resume(0)
		assert.False(t, reread(t, s.Replay()).Summary().Paused)
	})
}
