package sound

import (
	"bytes"
	"cmp"
	"slices"
	"time"

	"github.com/ebitengine/oto/v3"

	"minofall/app/internal/platform"
)

type otoDevice struct {
	*oto.Context
	player *oto.Player // kept, because oto closes a player that is collected
}

// Resume asks the system first, as oto takes one refusal to be for good.
func (d otoDevice) Resume() error {
	if !platform.ClaimAudio() {
		return errTaken
	}
	return d.Context.Resume()
}

// openDevice starts the system's sound device on m's stream. Why there is none
// is of no interest: the game then plays on in silence.
func openDevice(m *mixer) (device, bool) {
	if !platform.PrepareAudio() {
		return nil, false
	}
	buffers := platform.DetectAudioBuffers()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   sampleRate,
		ChannelCount: channels,
		Format:       oto.FormatFloat32LE,
		BufferSize:   buffers.Device,
	})
	if err != nil {
		return nil, false
	}
	<-ready
	if context.Err() != nil {
		return nil, false
	}
	inPlayer := samplesIn(buffers.Player)
	if buffers.ReadsVary {
		read := cmp.Or(measureRead(context), samplesIn(longestRead))
		inPlayer += read
		m.inTransit = 3 * int32(read) // one read in the player, and up to two in the device
	}
	player := context.NewPlayer(m)
	// oto reads one more chunk whenever it holds less than this.
	player.SetBufferSize((inPlayer - chunk + 1) * bytesPerFrame)
	player.Play()
	return otoDevice{context, player}, true
}

const (
	// longestRead is that of a phone with no fast path. A device that cannot be measured is taken for one.
	longestRead = 180 * time.Millisecond
	probeTime   = time.Second
)

// measureRead plays silence, to find how many samples the device takes at a time.
func measureRead(context *oto.Context) int {
	silence := make([]byte, samplesIn(probeTime)*bytesPerFrame)
	probe := context.NewPlayer(bytes.NewReader(silence))
	probe.SetBufferSize(len(silence)) // it holds all of it, so only the device changes the count
	probe.Play()
	defer probe.Pause()
	return smallestDrop(probe.BufferedSize) / bytesPerFrame
}

// smallestDrop watches a count fall a few times, as two falls may pass for one. The count
// may rise first: oto fills a player after Play has returned. It is 0 if none comes within probeTime.
func smallestDrop(count func() int) int {
	const wanted = 3
	var drops []int
	for before, start := count(), time.Now(); len(drops) < wanted && time.Since(start) < probeTime; {
		time.Sleep(time.Millisecond)
		now := count()
		if now < before && (now > 0 || drops == nil) { // a fall to nothing may have wanted more than was left
			drops = append(drops, before-now)
		}
		before = now
	}
	if drops == nil {
		return 0
	}
	return slices.Min(drops)
}

func samplesIn(d time.Duration) int { return int(d.Milliseconds()) * ms }
