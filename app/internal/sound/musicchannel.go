package sound

import (
	"sync/atomic"

	"minofall/storage"
)

const (
	fadeIn, fadeOut = 20 * ms, 150 * ms
	// A preview lasts for previewLength, and dies away over the last previewFade of that.
	previewLength, previewFade = 5000 * ms, 1000 * ms
)

// A cue asks for a track.
type cue struct {
	track *Track
	// preview names the tune of a cue that ends by itself. It is empty for one that loops.
	preview storage.Tune
}

// A musicChannel is the mixer's music. As there, only the atomic fields are shared.
type musicChannel struct {
	volume  atomic.Int32        // per cent
	wanted  atomic.Pointer[cue] // nil for silence
	hurried atomic.Bool

	// sounding is what was wanted, until it has faded out. It has had played samples.
	sounding *cue
	played   int
	// fade runs from 0 to 1, and gain follows the volume.
	fade, gain float64
}

// audible returns the cue that should be heard, or nil.
func (c *musicChannel) audible() *cue {
	if c.volume.Load() == 0 {
		return nil
	}
	return c.wanted.Load()
}

// drop cuts the music off with no fade.
func (c *musicChannel) drop() { c.sounding, c.fade = nil, 0 }

// take moves on to a cue, if what sounds has faded out or is the same track.
func (c *musicChannel) take(next *cue) {
	if next == c.sounding {
		return
	}
	if c.fade == 0 {
		c.sounding, c.played, c.gain = next, 0, gainOf(c.volume.Load())
	} else if next != nil && next.track == c.sounding.track {
		c.sounding, c.played = next, 0
	}
}

// render fills out, which is silent, with the next chunk. It fades out unless what sounds is still the cue that is wanted.
func (c *musicChannel) render(out []float32, wanted *cue) {
	if c.sounding == nil || len(out) == 0 {
		return
	}
	isPreview := c.sounding.preview != ""
	c.sounding.track.addTo(out, c.hurried.Load() && !isPreview)

	level, gain := 1.0, gainOf(c.volume.Load())
	if isPreview {
		c.played += len(out)
		if level = max(0, min(1, float64(previewLength-c.played)/previewFade)); level == 0 {
			c.wanted.CompareAndSwap(c.sounding, nil)
		}
	}
	if wanted != c.sounding {
		level = 0
	}
	step := 1.0 / fadeIn
	if level < c.fade {
		step = 1.0 / fadeOut
	}
	// The ends of the chunk are joined by a straight line.
	samples, from := float64(len(out)), c.fade*c.gain
	c.fade, c.gain = approach(c.fade, level, step*samples), approach(c.gain, gain, gainStep*samples)
	slope := (c.fade*c.gain - from) / samples
	for i := range out {
		out[i] *= float32(from + slope*float64(i))
	}
}
