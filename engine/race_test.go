package engine

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// raceOf returns a race in which the racer plays some log, some time later than it says.
func raceOf(tb testing.TB, against *Replay, log inputLog, later Millis) *game {
	tb.Helper()
	s, err := NewRace(against, against.spec.setup.Handling)
	require.NoError(tb, err)
	s.Close()
	g := newGame(s.game.spec)
	for e := range log.From(0) {
		e.at += microsOf(later)
		g.apply(e)
	}
	return g
}

func TestARaceTakesTheRecordingsSeedAndVersionsAndIsUnranked(t *testing.T) {
	old, err := newGameSpec(seeded(Sprint, Retro), 1, 1)
	require.NoError(t, err)
	for _, against := range []*Replay{newGame(old).replay(), recording(t, "daily-1-modern-1"), recording(t, "ultra-1-modern-1"), recording(t, "dig-1-modern-1")} {
		g := raceOf(t, against, against.log, 0)
		g.advance(against.until)
		race, raced := reread(t, g.replay()), against.Summary()
		s := race.Summary()
		assert.Equal(t, against.spec.header().versions, race.spec.header().versions)
		assert.Equal(t, raced.Seed, s.Seed)
		assert.Equal(t, raced.Score, s.Score, "the same presses give the same game")
		assert.False(t, s.Ranked())
		assert.Equal(t, []Controller{Person, Recording}, s.Controllers())
		assert.Equal(t, against.Figures(), s.Seats[SecondSeat])
		assert.Equal(t, raced, race.Recording().Summary())
		assert.NoError(t, race.Verify())
		assert.False(t, s.Again().Race)
	}
}

func TestOnlyAGameAgainstTheClockIsRacedAndOnlyBesideItsRecording(t *testing.T) {
	_, err := NewRace(recording(t, "marathon-1-modern-1"), DefaultHandling())
	assert.EqualError(t, err, "a game of marathon cannot be raced, only one of sprint or ultra or dig or daily")
	setup := seeded(Sprint, Modern)
	setup.Race = true
	_, err = NewSession(setup)
	assert.ErrorIs(t, err, errNoRecording)
}

func TestTheRecordingPlaysAlongsideThroughAPauseAndASave(t *testing.T) {
	against := recording(t, "sprint-1-modern-1")
	alone := NewPlayback(against)
	requireAlongside := func(t *testing.T, v View, at Millis) {
		alone.SeekTo(at)
		require.Equal(t, at, v.Time)
		require.Equal(t, snapshot(alone).Player, v.Rival)
		require.Positive(t, v.Rival.Pieces)
	}
	synctest.Test(t, func(t *testing.T) {
		s, err := NewRace(against, DefaultHandling())
		require.NoError(t, err)
		var file saveFile
		s.Resume(time.Second)
		elapse(4000)
		file.save(t, s.Replay())
		s.Controls(SecondSeat).Tap(HardDrop)
		s.Tap(HardDrop)
		elapse(2000)
		s.Close()
		elapse(9000)
		requireAlongside(t, snapshot(s), 5000)

		s = ContinueSession(readBack(t, file.save(t, s.Replay())))
		defer s.Close()
		s.Resume(0)
		elapse(2500)
		requireAlongside(t, snapshot(s), 7500)
		assert.Equal(t, 1, snapshot(s).Player.Pieces)
		watched := NewPlayback(s.Replay())
		watched.SeekTo(7000)
		watched.SeekTo(2000)
		requireAlongside(t, snapshot(watched), 2000)
	})
}

// gapsOf lists a race's gap at each split.
func gapsOf(race *Replay) (gaps []Gap) {
	p := NewPlayback(race)
	for at := Millis(0); at < p.Length()+100; at += 100 {
		p.SeekTo(at)
		if gap := snapshot(p).Gap; gap.Split > len(gaps) {
			gaps = append(gaps, gap)
		}
	}
	return gaps
}

func TestTheGapIsInTimeAtEachSplitOfLinesOrRows(t *testing.T) {
	for name, splits := range map[string]int{"sprint-1-modern-1": 4, "dig-1-modern-1": 6} {
		against := recording(t, name)
		gaps := gapsOf(raceOf(t, against, against.log, 7).replay())
		require.Len(t, gaps, splits, name)
		for i, gap := range gaps {
			assert.Equal(t, Gap{Split: i + 1, Time: 7}, gap, name)
		}
	}
	whole := recording(t, "sprint-1-modern-1")
	half := NewPlayback(whole)
	half.SeekTo(whole.Summary().Splits[1])
	assert.Len(t, gapsOf(raceOf(t, half.game.replay(), whole.log, 0).replay()), 2, "none where the recording never came")
}

func TestTheGapIsInPointsEveryTwentySecondsAgainstTheClock(t *testing.T) {
	against := recording(t, "ultra-1-modern-1")
	idle := newGame(against.spec).replay()
	g := raceOf(t, idle, against.log, 0)
	g.advance(against.until)
	gaps := gapsOf(g.replay())
	require.Len(t, gaps, 6)
	assert.Equal(t, Gap{Split: 6, Score: -against.Summary().Score}, gaps[5])
	assert.Greater(t, gaps[0].Score, gaps[4].Score)
	assert.Negative(t, gaps[0].Score)
}

func TestARaceIsRacedAsItsOwnSideAlone(t *testing.T) {
	against := recording(t, "sprint-1-modern-1")
	first := reread(t, raceOf(t, against, against.log, 7).replay())
	second := reread(t, raceOf(t, first, against.log, 0).replay())
	assert.NoError(t, second.Verify())
	assert.Nil(t, second.Recording().Recording())
	assert.Equal(t, first.Summary().Time, second.Recording().Summary().Time)
	assert.False(t, second.Recording().Summary().Ranked())
}

func TestARaceWhoseRecordingIsWrongIsRefused(t *testing.T) {
	against := recording(t, "sprint-1-modern-1")
	race := raceOf(t, against, against.log, 0).replay()
	file, length := fileOf(t, race), fmt.Sprintf(`"recording_bytes":%d`, len(race.spec.raced.file))
	carrying := func(recorded []byte) []byte {
		spec := *race.spec
		spec.raced = &racedGame{against, recorded}
		return fileOf(t, race.with(&spec))
	}
	for cause, damaged := range map[string][]byte{
		"not as its header says":      edited(t, file, length, `"recording_bytes":0`),
		"as its header says":          edited(t, file, `"race":true`, `"race":false`),
		"its recording is not as":     edited(t, file, length, `"recording_bytes":4000000`),
		"its recording is over 4 MiB": edited(t, file, length, `"recording_bytes":5000000`),
		"altered, in its recording":   carrying(race.spec.raced.file[:200]),
		"is of another game":          carrying(fileOf(t, recording(t, "dig-1-modern-1"))),
		"a race within a race":        carrying(file),
		"needs its recording":         sealed(format1, bodyOf(t, oneInputHeader(t, format1, func(h *firstHeader) { h.Setup = race.spec.setup }), []byte{0, 0})),
	} {
		assert.ErrorContains(t, refusalOf(damaged), cause)
	}
	forged := edited(t, race.spec.raced.file, `"keys":`, `"keys":1`)
	assert.ErrorIs(t, verdictOn(t, carrying(forged)), ErrMismatch)
}

func FuzzReadRace(f *testing.F) {
	setup := seeded(Sprint, Modern)
	f.Add(fileOf(f, typeGame(f, setup, 3).replay()), int64(0))
	f.Add([]byte(replayMagic), int64(-3))
	setup.Race = true
	f.Fuzz(func(t *testing.T, recorded []byte, off int64) {
		header := oneInputHeader(t, format2, func(h *firstHeader) { h.Setup, h.RecordingBytes = setup, int64(len(recorded))+off })
		_, log, err := splitBody(bodyOf(t, nil, []byte{0, 0}))
		require.NoError(t, err)
		r, err := ReadReplay(bytes.NewReader(sealed(format2, joinBody(header, append(bytes.Clone(recorded), log...)))))
		if err != nil {
			assert.True(t, strings.Contains(err.Error(), "replay"), err)
			return
		}
		assert.Equal(t, setup.Seed, r.Recording().Summary().Seed)
	})
}
