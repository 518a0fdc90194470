package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// pull reads at least n samples, as a device would.
func pull(t *testing.T, m *mixer, n int) []float32 {
	t.Helper()
	return decode(t, pullStream(t, m, n))
}

func pullStream(t *testing.T, m *mixer, n int) (stream []byte) {
	t.Helper()
	buffer := make([]byte, 20*ms*bytesPerFrame)
	for len(stream) < n*bytesPerFrame {
		got, err := m.Read(buffer)
		require.NoError(t, err)
		stream = append(stream, buffer[:got]...)
	}
	return stream
}

// decode is for a stream that has nothing on one side alone.
func decode(t *testing.T, stream []byte) []float32 {
	t.Helper()
	left, right := decodeChannels(t, stream)
	require.True(t, slices.Equal(left, right), "the channels differ")
	return left
}

func decodeChannels(t *testing.T, stream []byte) (left, right []float32) {
	t.Helper()
	frames := make([][channels]float32, len(stream)/bytesPerFrame)
	_, err := binary.Decode(stream, binary.LittleEndian, frames)
	require.NoError(t, err)
	for _, frame := range frames {
		left, right = append(left, frame[0]), append(right, frame[1])
	}
	return left, right
}

func TestAnEffectIsHeardFromItsSide(t *testing.T) {
	whole := slices.Max(render(t, 100, HardDrop))
	peaks := func(sides ...Side) (left, right float32) {
		m := newMixer()
		for _, side := range sides {
			m.start(HardDrop, 0, side)
		}
		inLeft, inRight := decodeChannels(t, pullStream(t, m, m.phrases[HardDrop].length()))
		return slices.Max(inLeft), slices.Max(inRight)
	}
	near, far := peaks(Left)
	assert.Equal(t, whole, near)
	assert.InDelta(t, farGain, far/near, 0.05)
	left, right := peaks(Right)
	assert.Equal(t, []float32{far, near}, []float32{left, right})
	left, right = peaks(Left, Right)
	assert.Equal(t, left, right, "both seats can make one sound at one instant")
	assert.Greater(t, left, whole)
}

// render is the effects, started together, and a little of the silence after.
func render(t *testing.T, volume int32, effects ...Effect) []float32 {
	t.Helper()
	m := newMixer()
	m.volume.Store(volume)
	length := 0
	for _, e := range effects {
		m.start(e, 0, Centre)
		length = max(length, m.phrases[e].length())
	}
	return pull(t, m, length+chunk)
}

func peak(samples []float32) float64 {
	return float64(max(slices.Max(samples), -slices.Min(samples)))
}

// sharpestBend is the largest second difference. A tone of frequency f gives
// its amplitude times (2πf/sampleRate)², and a click the size of its jump.
func sharpestBend(samples []float32) float64 {
	padded := slices.Concat([]float32{0, 0}, samples)
	bend := 0.0
	for i := range samples {
		bend = max(bend, math.Abs(float64(padded[i]-2*padded[i+1]+padded[i+2])))
	}
	return bend
}

func TestEveryEffectIsShortSoftAndFreeOfClicks(t *testing.T) {
	var heard [][]float32
	for e := range effectCount {
		wave := render(t, 100, e)
		assert.Less(t, len(wave), 1300*ms, "effect %d", e)
		assert.InDelta(t, 0.3, peak(wave), 0.22, "effect %d", e)
		assert.Less(t, sharpestBend(wave), 0.08*peak(wave), "effect %d", e)
		assert.Less(t, peak(wave[:ms/10]), 0.02, "effect %d fades in", e)
		assert.Less(t, peak(wave[len(wave)-chunk-ms:]), 0.001, "effect %d fades out", e)
		for other, earlier := range heard {
			assert.False(t, slices.Equal(wave, earlier), "effects %d and %d are the same", other, e)
		}
		heard = append(heard, wave)
	}
}

func TestEffectsOverlap(t *testing.T) {
	both, drop, quad := render(t, 100, HardDrop, Quad), render(t, 100, HardDrop), render(t, 100, Quad)
	unlimit := func(s float32) float64 { return float64(s) / math.Sqrt(1-float64(s*s)) }
	for i := range drop {
		require.InDelta(t, unlimit(drop[i])+unlimit(quad[i]), unlimit(both[i]), 1e-5)
	}
}

func TestAFloodOfEffectsNeverClips(t *testing.T) {
	m := newMixer()
	for range 200 {
		for e := range effectCount {
			m.start(e, 0, Centre)
		}
		require.Less(t, peak(pull(t, m, chunk)), 1.0)
		require.LessOrEqual(t, len(m.voices), maxVoices)
	}
}

func TestHalfVolumeIsAQuarterOfTheAmplitude(t *testing.T) {
	assert.InEpsilon(t, peak(render(t, 100, Lock))/4, peak(render(t, 50, Lock)), 1e-6)
}

func TestMutingFadesWhatIsSounding(t *testing.T) {
	m := newMixer()
	m.start(GameOver, 0, Centre)
	wave := pull(t, m, 10*ms)
	m.volume.Store(0)
	wave = append(wave, pull(t, m, 20*ms)...)
	assert.Less(t, sharpestBend(wave), 0.005)
	assert.Zero(t, peak(wave[21*ms:]))
}

func BenchmarkMixAQuadOverAHardDrop(b *testing.B) {
	m := newMixer()
	buffer := make([]byte, chunk*bytesPerFrame)
	b.ReportAllocs()
	for b.Loop() {
		if len(m.voices) == 0 {
			m.start(HardDrop, 0, Centre)
			m.start(Quad, 0, Centre)
		}
		if _, err := m.Read(buffer); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N)*chunk/sampleRate/b.Elapsed().Seconds(), "x-real-time")
}

func TestEachClearOfAComboIsAStepHigherUpToALimit(t *testing.T) {
	for _, clear := range []Effect{Single, Double, Triple, Quad} {
		var firstNotes []pitch
		for combo := range 10 {
			m := newMixer()
			m.start(clear, combo, Centre)
			wave := pull(t, m, 600*ms)
			firstNotes = append(firstNotes, strongestPitch(wave[:45*ms], 60, 100))
			assert.Less(t, loudestClick(wave), quietClick)
			assert.LessOrEqual(t, strongestPitch(wave[225*ms:], 60, 112), pitch(100), "nothing is shrill")
		}
		assert.Equal(t, []pitch{72, 74, 76, 79, 81, 84, 86, 88, 88, 88}, firstNotes)
	}
}
