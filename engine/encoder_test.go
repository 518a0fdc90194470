package engine

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// saveFile is a file in memory, written as a ReplayEncoder says.
type saveFile struct {
	encoder           ReplayEncoder
	data              []byte
	written, rewrites int
}

// save returns the file's contents.
func (f *saveFile) save(tb testing.TB, r *Replay) []byte {
	data, whole, err := f.encoder.Encode(r)
	require.NoError(tb, err)
	if whole {
		f.data, f.rewrites = nil, f.rewrites+1
	}
	f.data, f.written = append(f.data, data...), f.written+len(data)
	return f.data
}

// playAtRandom waits a moment, and then does one thing that a player might.
func playAtRandom(t *testing.T, s *Session, random *rand.Rand) {
	elapse(Millis(random.IntN(120)))
	b := Button(random.IntN(int(Hold) + 1))
	switch n := random.IntN(100); {
	case n < 25:
		s.Press(b)
	case n < 65:
		s.Release(b)
	case n < 98:
		s.Tap(b)
	case n < 99:
		require.NoError(t, s.SetHandling(Handling{DAS: Millis(random.IntN(200)), ARR: Millis(random.IntN(40)), SDF: random.IntN(40)}))
	default:
		s.Pause()
		s.Resume(0)
	}
}

func TestAFileThatGrowsReadsAsTheGameAfterEverySave(t *testing.T) {
	inSession(t, seeded(Zen, Modern), func(t *testing.T, s *Session) {
		random := rand.New(rand.NewPCG(3, 4))
		s.Resume(0)
		var file saveFile
		for range 300 {
			for range random.IntN(20) {
				playAtRandom(t, s, random)
			}
			for range random.IntN(20) - 16 {
				s.Undo()
			}
			if random.IntN(4) == 0 {
				s.Redo()
			}
			r := s.Replay()
			requireSame(t, contentOf(r), contentOf(readBack(t, file.save(t, r))), "the game and its file")
		}
		assert.Greater(t, file.rewrites, 1, "it starts afresh once the appended parts are large")
		assert.Less(t, file.rewrites, 10, "and never for an undo")
	})
}

func TestAFileStartsAfreshForAnotherSetupOrAtALimit(t *testing.T) {
	g := typeGame(t, seeded(Zen, Modern), 4)
	earlier, r := g.replay().afterPieces(2).replay(), g.replay()
	for name, change := range map[string]func(*growingFile){
		"setup":   func(f *growingFile) { f.Setup.Practice = true },
		"version": func(f *growingFile) { f.RulesVersion++ },
		"parts":   func(f *growingFile) { f.parts = maxParts },
		"inputs":  func(f *growingFile) { f.storedInputs = maxStoredInputs },
		"size":    func(f *growingFile) { f.size, f.firstSize = maxReplayBytes, maxReplayBytes },
	} {
		var file saveFile
		file.save(t, earlier)
		change(&file.encoder.file)
		file.save(t, r)
		assert.Equal(t, contentOf(earlier), contentOf(readBack(t, file.save(t, earlier))), name)
		assert.Equal(t, 2, file.rewrites, name)
	}
}

func TestAnotherCopyOfTheGameIsAppendedAsWhatItAdds(t *testing.T) {
	r := typeGame(t, seeded(Zen, Modern), 60).replay()
	var file saveFile
	file.save(t, reread(t, r.afterPieces(59).replay()))
	assert.Equal(t, contentOf(r), contentOf(readBack(t, file.save(t, r))))
	assert.Equal(t, r.log.Len(), file.encoder.file.storedInputs)
}

func TestPlayedSince(t *testing.T) {
	wait := func(*Session) { elapse(400) }
	drop := func(s *Session) { s.Tap(HardDrop) }
	for name, c := range map[string]struct {
		mode          Mode
		before, after func(*Session)
		played        bool
	}{
		"idle Zen":              {Zen, drop, wait, false},
		"held against the wall": {Zen, func(s *Session) { s.Press(Left); elapse(900) }, wait, false},
		"paused and resumed":    {Zen, drop, func(s *Session) { s.Pause(); s.Resume(0); elapse(400) }, false},
		"undone and redone":     {Zen, drop, func(s *Session) { s.Undo(); s.Redo() }, false},
		"a paused Marathon":     {Marathon, (*Session).Pause, wait, false},
		"an ended game":         {Marathon, func(*Session) { elapse(3_600_000) }, wait, false},
		"an input":              {Zen, wait, drop, true},
		"an undo":               {Zen, drop, (*Session).Undo, true},
		"as many other inputs":  {Zen, drop, func(s *Session) { s.Undo(); s.Tap(Left) }, true},
		"a held key repeats":    {Zen, func(s *Session) { s.Press(Left) }, wait, true},
		"gravity":               {Marathon, drop, wait, true},
	} {
		inSession(t, seeded(c.mode, Modern), func(t *testing.T, s *Session) {
			s.Resume(0)
			c.before(s)
			earlier := s.Replay()
			c.after(s)
			assert.Equal(t, c.played, s.Replay().PlayedSince(earlier), name)
			assert.Equal(t, c.played, s.Replay().PlayedSince(reread(t, earlier)), "%s, since a file", name)
			assert.True(t, s.Replay().PlayedSince(nil))
			assert.True(t, earlier.PracticeAfter(1).PlayedSince(earlier))
		})
	}
}
