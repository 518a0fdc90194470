package sound

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func forEachTune(t *testing.T, test func(*testing.T, tune)) {
	for _, named := range tunes() {
		t.Run(string(named.name), func(t *testing.T) { test(t, named.write()) })
	}
}

// lines returns the chord at each step of a tune, its melody, and its backing without the drums.
func lines(t *testing.T, tn tune) (harmony []chord, melody, backing []event) {
	t.Helper()
	for _, s := range tn.sections {
		chords, err := parseChords(s.chords, tn.stepsPerBar)
		require.NoError(t, err)
		for i, p := range append([]part{s.melody}, s.backing...) {
			events, err := p.events(chords, tn.stepsPerBar)
			require.NoError(t, err)
			for _, e := range events {
				if e.start += len(harmony); i == 0 {
					melody = append(melody, e)
				} else if e.instrument < kick {
					backing = append(backing, e)
				}
			}
		}
		harmony = append(harmony, chords...)
	}
	return harmony, melody, backing
}

func TestEachTuneAddsUpToAMinuteEvenWhenHurried(t *testing.T) {
	forEachTune(t, func(t *testing.T, tn tune) {
		events, steps, err := tn.events()
		require.NoError(t, err)
		assert.Greater(t, float64(steps)*tn.stepLength()/hurriedSpeed, 60.0*sampleRate)

		instruments, melodies := map[instrument]bool{}, map[string]bool{}
		for _, e := range events {
			instruments[e.instrument] = true
		}
		for _, s := range tn.sections {
			melodies[s.melody.bars] = true
		}
		assert.GreaterOrEqual(t, len(instruments), 6)
		assert.Len(t, melodies, len(tn.sections), "no section is a plain repeat")
	})
}

func TestEachTuneKeepsToAKeyThatHoldsTheEffects(t *testing.T) {
	forEachTune(t, func(t *testing.T, tn tune) {
		_, melody, backing := lines(t, tn)
		inKey := func(root pitch) bool {
			key := chord{root, []pitch{0, 2, 4, 5, 7, 9, 11}}
			return !slices.ContainsFunc(slices.Concat(melody, backing), func(e event) bool { return !key.has(e.pitch) })
		}
		// Only the notes of C, F and G major include C, D, E, G and A.
		assert.True(t, slices.ContainsFunc([]pitch{0, 5, 7}, inKey))
	})
}

func TestEachMelodyAgreesWithItsChordsAndCanBeSung(t *testing.T) {
	forEachTune(t, func(t *testing.T, tn tune) {
		harmony, melody, backing := lines(t, tn)
		strongEvery := map[int]int{8: 4, 6: 6}[tn.stepsPerBar]
		lowest, highest := melody[0].pitch, melody[0].pitch
		for i, e := range melody {
			bar, next := e.start/tn.stepsPerBar+1, melody[(i+1)%len(melody)].pitch
			leap := max(next-e.pitch, e.pitch-next)
			assert.Contains(t, []pitch{0, 1, 2, 3, 4, 5, 7, 8, 9, 12}, leap, "bar %d has an awkward leap", bar)
			for step := e.start; step < e.start+e.length; step++ {
				if !harmony[step].has(e.pitch) {
					assert.NotZero(t, step%strongEvery, "bar %d clashes on a strong beat", bar)
					assert.Contains(t, []pitch{1, 2}, leap, "bar %d leaves a passing note by a leap", bar)
				}
			}
			lowest, highest = min(lowest, e.pitch), max(highest, e.pitch)
		}
		assert.LessOrEqual(t, highest-lowest, octave+fifth)
		for _, e := range backing {
			assert.True(t, harmony[e.start+e.length-1].has(e.pitch), "bar %d holds a note into the wrong chord", e.start/tn.stepsPerBar+1)
		}
	})
}

func TestEachTuneClosesWithACadence(t *testing.T) {
	forEachTune(t, func(t *testing.T, tn tune) {
		harmony, melody, _ := lines(t, tn)
		home, before := harmony[0], harmony[len(harmony)-tn.stepsPerBar-1]
		assert.Equal(t, home, harmony[len(harmony)-1])
		assert.Equal(t, home.root, melody[len(melody)-1].pitch%octave)
		// From the dominant, or in a minor key from the tone below.
		assert.Contains(t, []pitch{fifth, 10}, (before.root+octave-home.root)%octave)
	})
}
