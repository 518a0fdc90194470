package sound

import "fmt"

const (
	// hurriedSpeed is the tempo in danger, against the written one. speedStep reaches it in a second and a half.
	hurriedSpeed = 1.25
	speedStep    = (hurriedSpeed - 1) / (1500 * ms)
	// gate is the part of its last step for which a note is held. The gap parts it from the next.
	gate = 0.8
)

// A Track is a tune that has been made ready to play. It loops, and keeps its place while it is stopped.
// Once it has been played, only the mixer touches it.
type Track struct {
	tune   tune
	events []event
	steps  int
	synth  *synth

	// position is in steps, and next is the first event that is still to come.
	position float64
	next     int
	speed    float64
}

// newTrack panics on a mistake in the notation. The tunes are constants, and the tests read them all.
func newTrack(t tune) *Track {
	events, steps, err := t.events()
	if err != nil {
		panic(fmt.Errorf("a tune is miswritten: %w", err))
	}
	return &Track{tune: t, events: events, steps: steps, synth: newSynth(), speed: 1}
}

// stepLength is in samples, at the written tempo.
func (t tune) stepLength() float64 { return 60 * sampleRate / t.tempo / 2 }

// timeOf is when a step comes, in steps, once it is swung.
func (t tune) timeOf(step int) float64 { return float64(step) + t.swing*float64(step%2) }

// forceOf leans on the start of the bar, and eases off between the beats.
func (t tune) forceOf(step int) float64 {
	switch {
	case step%t.stepsPerBar == 0:
		return 1
	case step%2 == 0:
		return 0.9
	}
	return 0.78
}

// addTo mixes the next chunk into out. Hurrying brings the notes sooner, and leaves their pitch alone.
func (t *Track) addTo(out []float32, hurried bool) {
	samples, wanted := float64(len(out)), 1.0
	if hurried {
		wanted = hurriedSpeed
	}
	t.speed = approach(t.speed, wanted, speedStep*samples)
	stepLength := t.tune.stepLength() / t.speed

	if t.position >= float64(t.steps) {
		t.position, t.next = t.position-float64(t.steps), 0
	}
	for ; t.next < len(t.events) && t.tune.timeOf(t.events[t.next].start) <= t.position; t.next++ {
		e := t.events[t.next]
		held := t.tune.timeOf(e.start+e.length) - t.tune.timeOf(e.start) - (1 - gate)
		t.synth.strike(e.instrument, e.pitch, t.tune.forceOf(e.start), held*stepLength)
	}
	t.position += samples / stepLength
	t.synth.addTo(out)
}

// approach moves a value towards a target, by no more than a step.
func approach(value, target, step float64) float64 {
	return max(value-step, min(value+step, target))
}
