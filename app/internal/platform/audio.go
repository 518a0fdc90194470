package platform

import (
	"runtime"
	"time"
)

// AudioBuffers returns how much sound the device and oto's player should each hold.
// Between the mixer and the speaker lie both, and half the device's again on its
// way from one to the other.
func AudioBuffers() (device, player time.Duration) {
	if runtime.GOOS == "android" {
		// There oto takes three device buffers in one read, and fills what is missing with silence.
		return 10 * time.Millisecond, 40 * time.Millisecond
	}
	return 20 * time.Millisecond, 20 * time.Millisecond
}
