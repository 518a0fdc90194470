package sound

import (
	"time"

	"github.com/ebitengine/oto/v3"

	"minofall/app/internal/platform"
)

type otoDevice struct {
	*oto.Context
	player *oto.Player // kept, because oto closes a player that is collected
}

// openDevice starts the system's sound device on m's stream. Why there is none
// is of no interest: the game then plays on in silence.
func openDevice(m *mixer) (device, bool) {
	if !platform.HasAudioDevice() {
		return nil, false
	}
	inDevice, inPlayer := platform.AudioBuffers()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   sampleRate,
		ChannelCount: 1,
		Format:       oto.FormatFloat32LE,
		BufferSize:   inDevice,
	})
	if err != nil {
		return nil, false
	}
	<-ready
	if context.Err() != nil {
		return nil, false
	}
	player := context.NewPlayer(m)
	// oto reads one more chunk whenever it holds less than this.
	player.SetBufferSize((samplesIn(inPlayer) - chunk + 1) * bytesPerSample)
	player.Play()
	return otoDevice{context, player}, true
}

func samplesIn(d time.Duration) int { return int(d.Milliseconds()) * ms }
