package sound

import (
	"encoding/binary"
	"math"
	"sync/atomic"
)

const (
	// A frame is a float32 for each channel, the left first.
	channels, bytesPerFrame = 2, 8
	// chunk is the most that one Read gives. oto asks for a whole buffer
	// whenever there is any room, so longer reads would double the delay.
	chunk = 2 * ms
	// linger is how long the device stays awake after a sound: long enough to
	// play out what is buffered, and to spare it a restart between key presses.
	linger = 500 * ms
	// maxVoices is how many effects sound at once. Any more are dropped, since
	// cutting an older one short would click.
	maxVoices = 16
	// gainStep spreads a change of volume over 10 ms at most.
	gainStep = 1.0 / (10 * ms)
)

// A voice is an effect that is sounding.
type voice struct {
	phrase phrase
	at     int
	rise   degree
	side   Side
}

// A mixer is the endless stream of samples that the device reads. Its atomic
// fields are the only link to other goroutines, so starting an effect never
// waits for the device.
type mixer struct {
	volume  atomic.Int32                         // per cent
	pending atomic.Uint64                        // a bit for each effect that is to start, on each side
	rises   [sideCount][effectCount]atomic.Int32 // how far each of those is raised
	awake   atomic.Int32                         // samples until the device may sleep
	stopped atomic.Bool                          // the voices are to be dropped
	changed chan struct{}                        // signalled when busy may give a new answer

	// inTransit is added to linger for a device that holds much. Set it before the first Read.
	inTransit int32

	music   musicChannel
	phrases [effectCount]phrase
	voices  []voice
	gain    float64
}

func newMixer() *mixer {
	m := &mixer{
		changed: make(chan struct{}, 1),
		phrases: phrases(),
		voices:  make([]voice, 0, maxVoices),
	}
	m.volume.Store(100)
	m.music.volume.Store(100)
	return m
}

// start makes e sound from the next Read, raised by some steps of the scale.
func (m *mixer) start(e Effect, steps int, side Side) {
	if e >= effectCount || side >= sideCount || m.volume.Load() == 0 {
		return
	}
	m.rises[side][e].Store(int32(max(0, min(maxRise, steps))))
	m.pending.Or(pendingBit(e, side))
	m.signal()
}

func pendingBit(e Effect, side Side) uint64 {
	const _ = uint(64 - int(sideCount)*int(effectCount)) // they all fit
	return 1 << (int(side)*int(effectCount) + int(e))
}

// cueMusic changes the music, or with nil stops it.
func (m *mixer) cueMusic(c *cue) {
	if m.music.wanted.Swap(c) != c {
		m.signal()
	}
}

// stop drops every sound, and lets the device sleep without waiting for a Read: none comes during a call.
func (m *mixer) stop() {
	m.stopped.Store(true)
	m.pending.Store(0)
	m.music.wanted.Store(nil)
	m.awake.Store(0)
	m.signal()
}

// busy reports whether the device has to run.
func (m *mixer) busy() bool {
	return m.pending.Load() != 0 || m.music.audible() != nil || m.awake.Load() > 0
}

func (m *mixer) signal() {
	select {
	case m.changed <- struct{}{}:
	default:
	}
}

// Read gives the next frames as little-endian float32. It never ends.
func (m *mixer) Read(out []byte) (int, error) {
	frames := min(chunk, len(out)/bytesPerFrame)
	if m.stopped.Swap(false) {
		m.voices = m.voices[:0]
		m.music.drop()
	}
	target := gainOf(m.volume.Load())
	if len(m.voices) == 0 {
		m.gain = target
	}
	m.startPending()
	var music [chunk]float32
	var effects sideSamples
	m.renderMusic(music[:frames])
	m.mix(&effects, frames)
	for i := range frames {
		if m.gain != target {
			m.gain = approach(m.gain, target, gainStep)
		}
		left, right := effects.inEars(i)
		leftBits := m.master(left, music[i])
		rightBits := leftBits
		if right != left {
			rightBits = m.master(right, music[i])
		}
		binary.LittleEndian.PutUint64(out[i*bytesPerFrame:], uint64(rightBits)<<32|uint64(leftBits))
	}
	return frames * bytesPerFrame, nil
}

// master returns the bits of one channel's sample.
func (m *mixer) master(effects float64, music float32) uint32 {
	if effects != 0 {
		effects = m.gain * limit(effects)
	}
	return math.Float32bits(float32(limitPeaks(effects + float64(music))))
}

// gainOf squares a volume, which is closer than a straight line to how it is heard.
func gainOf(percent int32) float64 { return float64(percent*percent) / (100 * 100) }

func (m *mixer) renderMusic(out []float32) {
	wanted := m.music.audible()
	if wanted != nil && m.music.sounding == nil {
		m.awake.Store(linger + m.inTransit) // it counts down once the music has faded out
	}
	m.music.take(wanted)
	m.music.render(out, wanted)
}

func (m *mixer) startPending() {
	if m.pending.Load() == 0 {
		return
	}
	m.awake.Store(linger + m.inTransit) // first, so that busy stays true throughout
	pending := m.pending.Swap(0)
	for side := range sideCount {
		for e := range effectCount {
			if pending&pendingBit(e, side) != 0 && len(m.voices) < maxVoices {
				m.voices = append(m.voices, voice{phrase: m.phrases[e], rise: degree(m.rises[side][e].Load()), side: side})
			}
		}
	}
}

// mix adds every voice to its side's samples, or counts down to sleep if nothing sounds.
func (m *mixer) mix(samples *sideSamples, frames int) {
	if len(m.voices) == 0 {
		if m.music.sounding == nil && m.awake.Load() > 0 && m.awake.Add(-int32(frames)) <= 0 {
			m.signal()
		}
		return
	}
	sounding := m.voices[:0]
	for _, v := range m.voices {
		v.phrase.addTo(samples[v.side][:frames], v.at, v.rise)
		if v.at += frames; v.at < v.phrase.length() {
			sounding = append(sounding, v)
		}
	}
	m.voices = sounding
}

// limit bends any sum of voices smoothly into the range -1 to 1, and leaves a
// quiet one almost as it is.
func limit(s float64) float64 {
	return s / math.Sqrt(1+s*s)
}

// limitPeaks does the same for the effects and the music together, but only near
// the ends of the range, so that neither colours the other.
func limitPeaks(s float64) float64 {
	const knee = 0.8
	if over := math.Abs(s) - knee; over > 0 {
		return math.Copysign(knee+(1-knee)*limit(over/(1-knee)), s)
	}
	return s
}
