package sound

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

// strength is the amplitude of one frequency in the samples.
func strength(samples []float32, hertz float64) float64 {
	var sum complex128
	turn, at := cmplx.Rect(1, 2*math.Pi*hertz/sampleRate), complex(1, 0)
	for i, s := range samples {
		x := float64(i) / float64(len(samples))
		sum += at * complex(float64(s)*x*x*(1-x)*(1-x), 0) // a window, whose mean is 1/30
		at *= turn
	}
	return 60 * cmplx.Abs(sum) / float64(len(samples))
}

// strongestPitch looks from one pitch to another.
func strongestPitch(samples []float32, from, to pitch) (found pitch) {
	most := 0.0
	for p := from; p <= to; p++ {
		if s := strength(samples, p.hertz()); s > most {
			found, most = p, s
		}
	}
	return found
}

// quietClick is a jump 60 dB below full scale.
const quietClick = 0.001

// loudestClick is the size of the largest jump. The sixteenth difference removes all that
// an instrument can play, and leaves what reaches the top of the spectrum: clicks, and aliases.
func loudestClick(samples []float32) float64 {
	const order, leftOfAJump = 16, 6435 // 15 choose 7
	rest := slices.Concat(make([]float32, order), samples)
	for range order {
		for i := range len(rest) - 1 {
			rest[i] = rest[i+1] - rest[i]
		}
		rest = rest[:len(rest)-1]
	}
	return peak(rest) / leftOfAJump
}

func rms(samples []float32) float64 {
	sum := 0.0
	for _, s := range samples {
		sum += float64(s * s)
	}
	return math.Sqrt(sum / float64(len(samples)))
}

func TestTheMeasuresHearAKnownSound(t *testing.T) {
	wave := make([]float32, 200*ms)
	for i := range wave {
		wave[i] = float32(0.3 * math.Sin(2*math.Pi*440*float64(i)/sampleRate))
	}
	assert.InEpsilon(t, 0.3, strength(wave, 440), 0.01)
	assert.Equal(t, pitch(69), strongestPitch(wave, 48, 96))
	for i := range wave[100*ms:] {
		wave[100*ms+i] += 0.05
	}
	assert.InEpsilon(t, 0.05, loudestClick(wave), 0.01)
}
