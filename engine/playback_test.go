package engine

import (
	"math/rand/v2"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/rules"
)

func TestWatchingTwiceAndSeekingAtRandomEndOnTheRecordedResult(t *testing.T) {
	for name, r := range recordings(t) {
		file := fileOf(t, r)
		random := rand.New(rand.NewPCG(1, 2))
		p := NewPlayback(r)
		for range 2 {
			for range 3 {
				at := Millis(random.Int64N(int64(p.Length())))
				p.SeekTo(at)
				direct := &Playback{replay: r, index: &index{}, game: newGame(r.spec), racer: newRacer(r.spec)}
				direct.SeekTo(at)
				require.Equal(t, snapshot(direct), snapshot(p), "%s at %d ms", name, at)
			}
			p.SeekTo(p.Length() + 1000)
			assert.Equal(t, p.Length(), p.Position(), name)
			played := p.game.summary()
			clearFigures(&played, r.unrecorded)
			assert.Equal(t, r.Summary(), played, name)
			p.SeekTo(-5)
			assert.Zero(t, p.Position(), name)
		}
		assert.Equal(t, file, fileOf(t, r), "%s is unchanged", name)
	}
}

func TestAMatchReplaysTheSameAtAnyFrameRate(t *testing.T) {
	r := recording(t, "versus-1-modern-1")
	var want View
	r.simulate().fillView(&want)
	for _, frame := range []Millis{7, 16, 250, 9999} {
		p := NewPlayback(r)
		for p.Position() < p.Length() {
			p.SeekTo(p.Position() + frame)
		}
		assert.Equal(t, want, snapshot(p), "frames of %d ms", frame)
	}
}

func TestSteppingGoesPieceByPiece(t *testing.T) {
	const pieces = 12
	p := NewPlayback(typeGame(t, seeded(Marathon, Retro), pieces).replay()) // its locks fall between milliseconds
	for want := 1; want <= pieces; want++ {
		p.StepForward()
		require.Equal(t, want, snapshot(p).Player.Pieces)
	}
	for want := pieces - 1; want >= 0; want-- {
		p.StepBack()
		require.Equal(t, want, snapshot(p).Player.Pieces)
	}
	assert.Zero(t, p.Position())
}

func TestPracticePlaysOnUnrankedAndLeavesTheReplayAlone(t *testing.T) {
	for _, mode := range []Mode{Ultra, Demo} {
		synctest.Test(t, func(t *testing.T) {
			r := typeGame(t, seeded(mode, Modern), 20).replay()
			file := fileOf(t, r)
			p := NewPlayback(r)
			p.SeekTo(lockTimes(r)[9])

			for _, practice := range []*Replay{p.Practice(), r.PracticeAfter(10), reread(t, p.Practice())} {
				s := ContinueSession(practice)
				assert.Equal(t, snapshot(p).Player, snapshot(s).Player)
				s.Resume(0)
				s.Tap(HardDrop)
				elapse(2000)
				s.Close()
				played := reread(t, s.Replay())
				assert.Equal(t, 11, played.Summary().Pieces, "in %s the person plays, and no bot", mode)
				assert.False(t, played.Summary().Ranked())
				assert.NoError(t, played.Verify())
			}
			assert.Equal(t, file, fileOf(t, r))
		})
	}
}

func TestPracticeAfterKeepsWithinTheGame(t *testing.T) {
	r := typeGame(t, seeded(Marathon, Plain), 5).replay()
	assert.Zero(t, r.PracticeAfter(-1).Summary().Pieces)
	assert.Equal(t, 5, r.PracticeAfter(99).Summary().Pieces)
}

func TestAPieceLockedByItsTimerHasAHeightAndATime(t *testing.T) {
	g := gameOf(t, seeded(Marathon, Plain))
	g.advance(10 * rules.Second)
	r := g.replay()
	assert.Equal(t, []int{g.field(FirstSeat).Well.StackHeight()}, r.StackHeights())
	assert.Equal(t, []Millis{r.PracticeAfter(1).Summary().Time}, lockTimes(r))
}
