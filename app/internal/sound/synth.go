package sound

import "math"

const (
	// maxTones is how many notes of the music can sound at once.
	maxTones = 32
	// musicLevel keeps the music under the effects when their volumes are the same.
	musicLevel = 0.75
	// inaudible is the level at which a note that has been let go is dropped.
	inaudible = 1e-4

	vibratoHertz = 5.2
	// vibratoOnset is how long the vibrato takes to grow, so that short notes have little.
	vibratoOnset = 500 * ms
	dropTime     = 18 * ms
)

// A synth sounds the notes of the music.
type synth struct {
	sine      *wave
	timbres   [instrumentCount]timbre
	overtones [instrumentCount]*wave
	tones     []tone
}

// A tone is a note that is sounding. Its times are in samples.
type tone struct {
	instrument      instrument
	hertz, loudness float64
	age, held       float64
	phase           uint32
	// fundamental and overtones are the levels that the last chunk ended on.
	fundamental, overtones float32
}

func newSynth() *synth {
	s := &synth{sine: sineWave(), tones: make([]tone, 0, maxTones)}
	for i := range instrumentCount {
		s.timbres[i] = i.timbre()
		s.overtones[i] = s.timbres[i].overtoneWave(s.sine)
	}
	return s
}

// strike starts a note, to be let go after held samples.
func (s *synth) strike(i instrument, p pitch, force, held float64) {
	t := tone{instrument: i, hertz: p.hertz(), loudness: musicLevel * force * s.timbres[i].loudness, held: held}
	if s.timbres[i].isNoise() {
		t.hertz = noiseHertz
	}
	if len(s.tones) < maxTones {
		s.tones = append(s.tones, t)
	}
}

// addTo mixes the next chunk of every tone into out.
func (s *synth) addTo(out []float32) {
	sounding := s.tones[:0]
	for _, t := range s.tones {
		if s.addTone(&t, out); t.age < t.held || t.fundamental+t.overtones > 0 {
			sounding = append(sounding, t)
		}
	}
	s.tones = sounding
}

// addTone works out the pitch and the levels once, and slides to them, so that a sample costs only two look-ups.
func (s *synth) addTone(t *tone, out []float32) {
	timbre, wave, sine := &s.timbres[t.instrument], s.overtones[t.instrument], s.sine
	t.age += float64(len(out))
	stride := uint32(t.hertz * timbre.bend(t.age) / sampleRate * (1 << 32))

	phase, fundamental, overtones := t.phase, t.fundamental, t.overtones
	t.fundamental, t.overtones = timbre.levels(t)
	fundamentalSlope, overtonesSlope := (t.fundamental-fundamental)/float32(len(out)), (t.overtones-overtones)/float32(len(out))
	for i := range out {
		out[i] += fundamental*sine.at(phase) + overtones*wave.at(phase)
		phase, fundamental, overtones = phase+stride, fundamental+fundamentalSlope, overtones+overtonesSlope
	}
	t.phase = phase
}

// bend is what a note's frequency is multiplied by at an age.
func (t *timbre) bend(age float64) float64 {
	switch {
	case t.drop > 0:
		return 1 + t.drop*math.Exp(-age/dropTime)
	case t.vibrato > 0:
		return 1 + t.vibrato*min(1, age/vibratoOnset)*math.Sin(2*math.Pi*vibratoHertz*age/sampleRate)
	}
	return 1
}

func (t *timbre) levels(n *tone) (fundamental, overtones float32) {
	level := n.loudness * min(1, n.age/t.attack) * math.Exp(-n.age/t.decay-max(0, n.age-n.held)/t.release)
	if level < inaudible && n.age > t.attack {
		return 0, 0
	}
	if !t.isNoise() {
		fundamental = float32(level)
	}
	return fundamental, float32(level * math.Exp(-n.age/t.mellowing))
}
