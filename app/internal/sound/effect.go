package sound

import "math"

// Effect names one of the game's sounds.
type Effect uint8

// The effects. Single to Quad are the clears of one to four lines.
const (
	Shift Effect = iota
	Rotate
	Lock
	HardDrop
	Hold
	Single
	Double
	Triple
	Quad
	Spin
	LevelUp
	GameOver
	Win
	Countdown
	effectCount
)

const (
	sampleRate = 48000
	// ms is a millisecond in samples, the unit of every length in this package.
	ms = sampleRate / 1000
	// attack is how long a note takes to swell: any faster is heard as a click.
	attack = 3 * ms
)

// Pitches in hertz. All are in the pentatonic scale of C, so that effects
// which overlap still agree.
const (
	c3, g3, a3         = 130.81, 196.00, 220.00
	c4, e4, g4, a4     = 261.63, 329.63, 392.00, 440.00
	c5, d5, e5, g5, a5 = 523.25, 587.33, 659.26, 783.99, 880.00
	c6, d6, e6, g6     = 1046.50, 1174.66, 1318.51, 1567.98
)

// A note is a struck tone that glides from one pitch to another as it fades.
type note struct {
	start, length int
	from, to      float64 // hertz
	loudness      float64
}

// A phrase is the notes of one effect.
type phrase []note

// phrases gives the score of every effect. What a player hears several times
// a second is quietest and shortest.
func phrases() [effectCount]phrase {
	return [effectCount]phrase{
		Shift:     {{length: 28 * ms, from: a4, to: a4, loudness: 0.14}},
		Rotate:    {{length: 50 * ms, from: d5, to: g5, loudness: 0.16}},
		Lock:      {{length: 70 * ms, from: c4, to: g3, loudness: 0.30}},
		HardDrop:  {{length: 110 * ms, from: e4, to: c3, loudness: 0.42}},
		Hold:      arpeggio(45*ms, 80*ms, 0.20, g4, d5),
		Single:    arpeggio(45*ms, 180*ms, 0.24, c5, e5),
		Double:    arpeggio(45*ms, 200*ms, 0.24, c5, e5, g5),
		Triple:    arpeggio(45*ms, 220*ms, 0.24, c5, e5, g5, c6),
		Quad:      arpeggio(45*ms, 320*ms, 0.22, c5, e5, g5, c6, e6, g6),
		Spin:      arpeggio(30*ms, 140*ms, 0.18, a5, d6, a5, e6),
		LevelUp:   arpeggio(80*ms, 260*ms, 0.24, g4, d5, g5, d6),
		GameOver:  arpeggio(150*ms, 420*ms, 0.30, a4, e4, c4, a3),
		Win:       arpeggio(100*ms, 450*ms, 0.24, c5, e5, g5, c6, g5, c6),
		Countdown: {{length: 130 * ms, from: e5, to: e5, loudness: 0.26}},
	}
}

// arpeggio strikes the pitches one after another, a step apart.
func arpeggio(step, length int, loudness float64, pitches ...float64) phrase {
	notes := make(phrase, len(pitches))
	for i, pitch := range pitches {
		notes[i] = note{start: i * step, length: length, from: pitch, to: pitch, loudness: loudness}
	}
	return notes
}

// length is where the phrase's last note ends.
func (p phrase) length() int {
	end := 0
	for _, n := range p {
		end = max(end, n.start+n.length)
	}
	return end
}

// addTo mixes the phrase, from its sample at onwards, into out. Computing the
// samples as they are needed keeps them out of memory.
func (p phrase) addTo(out []float64, at int) {
	for _, n := range p {
		offset := at - n.start
		for i := max(0, -offset); i < min(len(out), n.length-offset); i++ {
			out[i] += n.sample(offset + i)
		}
	}
}

// sample is the note's value i samples after it was struck.
func (n note) sample(i int) float64 {
	progress := float64(i) / float64(n.length)
	meanPitch := n.from + (n.to-n.from)*progress/2
	sin, cos := math.Sincos(2 * math.Pi * meanPitch * float64(i) / sampleRate)

	left := 1 - progress
	swell := min(1, float64(i)/attack)
	// The octave above dies sooner than the note, as in a wooden bar, and
	// carries the low notes on a phone's speaker.
	octave := 0.5 * left * sin * cos
	return n.loudness * swell * left * left * left * (sin + octave)
}
