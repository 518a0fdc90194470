package sound

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func oneSection(chords string, p part) tune {
	return tune{tempo: 120, stepsPerBar: 4, sections: []section{{chords: chords, melody: p}}}
}

func TestTheNotation(t *testing.T) {
	for name, c := range map[string]struct {
		chords string
		part   part
		want   []event
	}{
		"names, holds and rests": {"C | C", part{flute, "C4 - . Bb4 | - F#5 . -"}, []event{{0, 2, 60, flute}, {3, 2, 70, flute}, {5, 1, 78, flute}}},
		"a bass that repeats":    {"C | F G", part{bass, "r f o ."}, []event{{0, 1, 48, bass}, {1, 1, 55, bass}, {2, 1, 60, bass}, {4, 1, 41, bass}, {5, 1, 48, bass}, {6, 1, 55, bass}}},
		"tones of a chord":       {"C Dm7", part{piano, "13 - 2 4"}, []event{{0, 2, 55, piano}, {0, 2, 64, piano}, {2, 1, 60, piano}, {3, 1, 65, piano}}},
		"a drum":                 {"C", part{kick, ". x . ."}, []event{{1, 1, 33, kick}}},
	} {
		events, _, err := oneSection(c.chords, c.part).events()
		require.NoError(t, err, name)
		assert.Equal(t, c.want, events, name)
	}
}

func TestAMistakeInTheNotationIsNamed(t *testing.T) {
	for want, c := range map[string]struct{ chords, bars string }{
		"section 1, part 1: bar 2 has 3 steps, not 4": {"C | C", "C4 - - - | C4 - -"},
		"2 bars do not fill a section of 3":           {"C | C | C", "C4 - - - | C4 - - -"},
		`bar 1: "H4" is not a note`:                   {"C", "H4 - - -"},
		`"C9" is not a note`:                          {"C", "C9 - - -"},
		"holds a note before any is struck":           {"C", "- C4 - -"},
		`chords: bar 2: "Cdim" is not a chord`:        {"C | Cdim", "C4 - - -"},
		"3 chords cannot share 4 steps":               {"C F G", "C4 - - -"},
	} {
		_, _, err := oneSection(c.chords, part{flute, c.bars}).events()
		assert.ErrorContains(t, err, want)
	}
}

func FuzzNotation(f *testing.F) {
	f.Add("C | Bbm7 Gsus", "C4 - 123 r | f o x .")
	f.Add("Cb", "Cb1 B#6 6 -")
	f.Fuzz(func(t *testing.T, chords, bars string) {
		events, steps, err := oneSection(chords, part{piano, bars}).events()
		if err != nil {
			return
		}
		for _, e := range events {
			require.LessOrEqual(t, e.start+e.length, steps)
			require.InDelta(t, 1015, e.pitch.hertz(), 1100)
		}
	})
}
