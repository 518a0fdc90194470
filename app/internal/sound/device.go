package sound

import (
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

// Between the mixer and the speaker lie 50 ms at most: the player's buffer,
// the device's, and half of the latter again on its way from one to the other.
const (
	deviceBuffer = 20 * ms
	playerBuffer = 20 * ms
)

// On Android oto takes three device buffers from the player in one read, and
// fills what is missing with silence, so the player needs more there.
const (
	androidDeviceBuffer = 10 * ms
	androidPlayerBuffer = 40 * ms
)

type otoDevice struct {
	*oto.Context
	player *oto.Player // kept, because oto closes a player that is collected
}

// openDevice starts the system's sound device on m's stream. Why there is none
// is of no interest: the game then plays on in silence.
func openDevice(m *mixer) (device, bool) {
	if !probeDevice() {
		return nil, false
	}
	inDevice, inPlayer := deviceBuffer, playerBuffer
	if runtime.GOOS == "android" {
		inDevice, inPlayer = androidDeviceBuffer, androidPlayerBuffer
	}
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   sampleRate,
		ChannelCount: 1,
		Format:       oto.FormatFloat32LE,
		BufferSize:   time.Duration(inDevice) * time.Second / sampleRate,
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
	player.SetBufferSize((inPlayer - chunk + 1) * bytesPerSample)
	player.Play()
	return otoDevice{context, player}, true
}
