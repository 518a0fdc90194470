package sound

import (
	"math"
	"slices"
)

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
	PerfectClear
	effectCount
)

const (
	sampleRate = 48000
	// ms is a millisecond in samples, the unit of every length in this package.
	ms = sampleRate / 1000
	// attack is how long a note takes to swell: any faster is heard as a click.
	attack = 3 * ms
)

// A degree counts steps up the pentatonic scale of C. Every effect keeps to that scale, so
// effects that overlap agree with each other, and with the tunes, whose keys all contain it.
type degree int

const (
	c3, _, _, g3, a3 degree = 5 * iota, 5*iota + 1, 5*iota + 2, 5*iota + 3, 5*iota + 4
	c4, _, e4, g4, a4
	c5, d5, e5, g5, a5
	c6, d6, e6, g6, a6
	c7, _, e7, _, _
)

// maxRise is the most steps by which a combo raises an effect.
const maxRise = 7

// hertz brings a degree above e7 down an octave, as it would be shrill.
func (d degree) hertz() float64 {
	const lowestC pitch = 48
	if d > e7 {
		d -= 5
	}
	return (lowestC + octave*pitch(d/5) + [...]pitch{0, 2, 4, 7, 9}[d%5]).hertz()
}

// A note is a struck tone that glides from one pitch to another as it fades.
type note struct {
	start, length int
	from, to      degree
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
		GameOver:  arpeggio(150*ms, 420*ms, 0.30, a4, e4, c4, a3),
		Countdown: {{length: 130 * ms, from: e5, to: e5, loudness: 0.26}},
		// A bugle call, which waits for the clear that brought it.
		LevelUp: slices.Concat(
			arpeggio(85*ms, 170*ms, 0.24, g4, c5, e5).after(200*ms),
			arpeggio(0, 480*ms, 0.15, c5, g5, d6).after(470*ms),
		),
		// A run up two octaves, and a shimmer at the top.
		PerfectClear: slices.Concat(
			arpeggio(32*ms, 200*ms, 0.13, c5, d5, e5, g5, a5, c6, d6, e6, g6, a6).after(160*ms),
			arpeggio(0, 700*ms, 0.12, c4, g4, e5, c6).after(480*ms),
			arpeggio(70*ms, 260*ms, 0.08, c7, g6, c7, e6, g6, c7).after(480*ms),
		),
		// A fanfare over a bass, which ends on a full chord before the result shows.
		Win: slices.Concat(
			arpeggio(90*ms, 220*ms, 0.22, g4, c5, e5, g5),
			arpeggio(90*ms, 180*ms, 0.20, a5, g5).after(400*ms),
			arpeggio(400*ms, 300*ms, 0.16, c4, g3),
			arpeggio(14*ms, 600*ms, 0.12, c4, g4, e5, g5, c6).after(590*ms),
		),
	}
}

// arpeggio strikes the pitches one after another, a step apart.
func arpeggio(step, length int, loudness float64, pitches ...degree) phrase {
	notes := make(phrase, len(pitches))
	for i, pitch := range pitches {
		notes[i] = note{start: i * step, length: length, from: pitch, to: pitch, loudness: loudness}
	}
	return notes
}

// after delays the phrase.
func (p phrase) after(delay int) phrase {
	for i := range p {
		p[i].start += delay
	}
	return p
}

// length is where the phrase's last note ends.
func (p phrase) length() int {
	end := 0
	for _, n := range p {
		end = max(end, n.start+n.length)
	}
	return end
}

// addTo mixes the phrase, from its sample at onwards and raised by rise, into out.
// Computing the samples as they are needed keeps them out of memory.
func (p phrase) addTo(out []float64, at int, rise degree) {
	for _, n := range p {
		offset := at - n.start
		from, to := (n.from + rise).hertz(), (n.to + rise).hertz()
		for i := max(0, -offset); i < min(len(out), n.length-offset); i++ {
			out[i] += n.sample(offset+i, from, to)
		}
	}
}

// sample is the note's value i samples after it was struck, with its pitches in hertz.
func (n note) sample(i int, from, to float64) float64 {
	progress := float64(i) / float64(n.length)
	meanPitch := from + (to-from)*progress/2
	sin, cos := math.Sincos(2 * math.Pi * meanPitch * float64(i) / sampleRate)

	left := 1 - progress
	swell := min(1, float64(i)/attack)
	// The octave above dies sooner than the note, as in a wooden bar, and
	// carries the low notes on a phone's speaker.
	overtone := 0.5 * left * sin * cos
	return n.loudness * swell * left * left * left * (sin + overtone)
}
