package sound

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// A pitch counts semitones as MIDI does: 60 is middle C.
type pitch int

const fifth, octave pitch = 7, 12

func (p pitch) hertz() float64 { return 440 * math.Exp2(float64(p-69)/12) }

// cutLetter reads a note's letter, with any flat or sharp, as semitones above C.
func cutLetter(name string) (p pitch, rest string, ok bool) {
	if name == "" || name[0] < 'A' || name[0] > 'G' {
		return 0, name, false
	}
	p = [...]pitch{9, 11, 0, 2, 4, 5, 7}[name[0]-'A']
	if rest, flat := strings.CutPrefix(name[1:], "b"); flat {
		return p - 1, rest, true
	}
	if rest, sharp := strings.CutPrefix(name[1:], "#"); sharp {
		return p + 1, rest, true
	}
	return p, name[1:], true
}

// parsePitch reads a name such as C4 or Bb5. Above the sixth octave the overtones would alias.
func parsePitch(name string) (pitch, error) {
	p, number, ok := cutLetter(name)
	if !ok || len(number) != 1 || number < "1" || number > "6" {
		return 0, fmt.Errorf("%q is not a note from C1 to B6", name)
	}
	return p + octave*pitch(number[0]-'0'+1), nil
}

// A chord is a root, in semitones above C, and its tones, in semitones above that.
type chord struct {
	root  pitch
	tones []pitch
}

func parseChord(name string) (chord, error) {
	root, kind, ok := cutLetter(name)
	tones := map[string][]pitch{"": {0, 4, 7}, "m": {0, 3, 7}, "sus": {0, 5, 7}, "7": {0, 4, 7, 10}, "m7": {0, 3, 7, 10}}[kind]
	if !ok || tones == nil {
		return chord{}, fmt.Errorf("%q is not a chord", name)
	}
	return chord{root, tones}, nil
}

func (c chord) has(p pitch) bool { return slices.Contains(c.tones, (p+octave-c.root)%octave) }

// rootFrom returns the first root at or above a pitch.
func (c chord) rootFrom(lowest pitch) pitch {
	return lowest + (c.root+octave-lowest%octave+octave)%octave
}

// toneFrom returns the nth tone at or above a pitch. Counting from a fixed place
// inverts the chords, so that each voice moves only a little from one to the next.
func (c chord) toneFrom(lowest pitch, n int) pitch {
	p := lowest - 1
	for n > 0 {
		if p++; c.has(p) {
			n--
		}
	}
	return p
}
