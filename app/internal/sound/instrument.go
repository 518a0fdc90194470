package sound

import (
	"math"
	"math/rand/v2"
)

// An instrument is one of the music's sounds.
type instrument uint8

const (
	flute instrument = iota
	reed
	bell
	piano
	harp
	pad
	bass
	kick
	brush
	shaker
	instrumentCount
)

// A timbre is how an instrument sounds. Its times are in samples.
type timbre struct {
	loudness float64
	// lowest is where the tones of a chord are counted from, or the pitch of a drum.
	lowest pitch
	// overtones is the strength of the second harmonic and those above it.
	overtones []float64
	// noise is the band, in hertz, of a drum that has no pitch.
	noise [2]float64
	// A note swells for attack. It then falls to 1/e in each decay, its overtones
	// also in each mellowing, and once it is let go in each release.
	attack, decay, mellowing, release float64
	// vibrato is how far a long note wavers, and drop how far above its pitch a note starts, as parts of that pitch.
	vibrato, drop float64
}

func (i instrument) timbre() timbre {
	const lowA, bassE, tenorG, tenorA pitch = 33, 40, 55, 57
	return [instrumentCount]timbre{
		flute:  {loudness: 0.105, overtones: []float64{0.28, 0.14, 0.04}, attack: 22 * ms, decay: 1800 * ms, mellowing: 900 * ms, release: 55 * ms, vibrato: 0.004},
		reed:   {loudness: 0.095, overtones: []float64{0.12, 0.36, 0.06, 0.15, 0.02, 0.05}, attack: 10 * ms, decay: 1300 * ms, mellowing: 600 * ms, release: 45 * ms, vibrato: 0.004},
		bell:   {loudness: 0.135, overtones: []float64{0.30, 0.06, 0.22, 0, 0.04}, attack: 4 * ms, decay: 620 * ms, mellowing: 160 * ms, release: 140 * ms},
		piano:  {loudness: 0.038, lowest: tenorG, overtones: []float64{0.50, 0.22, 0.10, 0.04}, attack: 6 * ms, decay: 600 * ms, mellowing: 260 * ms, release: 60 * ms},
		harp:   {loudness: 0.052, lowest: tenorG, overtones: []float64{0.55, 0.30, 0.14, 0.08, 0.04}, attack: 4 * ms, decay: 380 * ms, mellowing: 140 * ms, release: 150 * ms},
		pad:    {loudness: 0.019, lowest: tenorA, overtones: []float64{0.40, 0.20, 0.08, 0.04}, attack: 160 * ms, decay: 5000 * ms, mellowing: 5000 * ms, release: 110 * ms, vibrato: 0.002},
		bass:   {loudness: 0.090, lowest: bassE, overtones: []float64{0.60, 0.32, 0.14, 0.06}, attack: 8 * ms, decay: 800 * ms, mellowing: 420 * ms, release: 35 * ms},
		kick:   {loudness: 0.095, lowest: lowA, overtones: []float64{0.25}, attack: 4 * ms, decay: 55 * ms, mellowing: 30 * ms, release: 30 * ms, drop: 2},
		brush:  {loudness: 0.022, noise: [2]float64{900, 5000}, attack: 4 * ms, decay: 55 * ms, mellowing: 200 * ms, release: 30 * ms},
		shaker: {loudness: 0.009, noise: [2]float64{4500, 8000}, attack: 6 * ms, decay: 25 * ms, mellowing: 200 * ms, release: 30 * ms},
	}[i]
}

func (t *timbre) isNoise() bool { return t.noise[1] > 0 }

const (
	waveBits = 11
	waveSize = 1 << waveBits
	// noiseHertz plays one entry of a wave in each sample.
	noiseHertz = float64(sampleRate) / waveSize
)

// A wave is one cycle of a sound.
type wave [waveSize]float32

func sineWave() *wave {
	w := new(wave)
	for i := range w {
		w[i] = float32(math.Sin(2 * math.Pi * float64(i) / waveSize))
	}
	return w
}

// overtoneWave is all of the timbre but its fundamental. Being a sum of sines, it holds nothing that could alias.
func (t *timbre) overtoneWave(sine *wave) *wave {
	w := new(wave)
	add := func(harmonic, shift int, strength float64) {
		for i := range w {
			w[i] += float32(strength) * sine[(i*harmonic+shift)&(waveSize-1)]
		}
	}
	for i, strength := range t.overtones {
		add(i+2, 0, strength)
	}
	low, high := int(t.noise[0]/noiseHertz), int(t.noise[1]/noiseHertz)
	shifts := rand.New(rand.NewPCG(1, 1))
	for harmonic := low; harmonic < high; harmonic++ {
		add(harmonic, shifts.IntN(waveSize), 1/math.Sqrt(float64(high-low)))
	}
	return w
}

// at reads the wave at a phase, of which 1<<32 is one cycle.
func (w *wave) at(phase uint32) float32 {
	const fractionBits = 32 - waveBits
	i := phase >> fractionBits
	fraction := float32(phase&(1<<fractionBits-1)) * (1.0 / (1 << fractionBits))
	return w[i] + (w[(i+1)%waveSize]-w[i])*fraction
}
