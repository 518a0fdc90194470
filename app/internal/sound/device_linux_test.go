//go:build !android

package sound

import (
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/platform"
)

// oto opens the device once in a process, and ALSA writes to the process's
// standard error, so these tests run their first half in a copy of themselves.
const childVariable = "MINOFALL_SOUND_TEST_CHILD"

func inChild() bool { return os.Getenv(childVariable) != "" }

// startChild runs the calling test again under an ALSA configuration. The
// function that it returns waits for a pass, and gives the standard error.
func startChild(t *testing.T, config string, files ...*os.File) func() string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "asound.conf")
	require.NoError(t, os.WriteFile(path, []byte(config), 0o600))
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)

	var stdout, stderr bytes.Buffer
	child := exec.CommandContext(ctx, os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), childVariable+"=1", "ALSA_CONFIG_PATH="+path)
	child.Stdout, child.Stderr, child.ExtraFiles = &stdout, &stderr, files
	require.NoError(t, child.Start())
	return func() string {
		require.NoError(t, child.Wait(), "%s%s", &stdout, &stderr)
		return stderr.String()
	}
}

func TestWithNoDeviceNothingIsPrinted(t *testing.T) {
	if !inChild() {
		assert.Empty(t, startChild(t, `pcm.!default { type hw; card "absent" }`)())
		return
	}
	p := Open()
	<-p.done
	p.Play(Quad)
	assert.False(t, p.mixer.busy())
	assert.NoError(t, p.Close())
}

func TestTheDeviceReceivesEverySample(t *testing.T) {
	effects := []Effect{Shift, HardDrop, Single}
	if inChild() {
		playInTurn(t, effects)
		return
	}
	// The file plugin takes samples as fast as they come. Through a pipe,
	// it can write no more than is read here.
	const bound = 256 << 20
	capture, pipe, err := os.Pipe()
	require.NoError(t, err)
	wait := startChild(t, `pcm.!default { type file; slave.pcm { type null }; file 3; format "raw" }`, pipe)
	require.NoError(t, pipe.Close())
	stream, err := io.ReadAll(io.LimitReader(capture, bound))
	require.NoError(t, err)
	require.NoError(t, capture.Close())
	assert.Empty(t, wait())

	var want []float32
	for _, e := range effects {
		want = append(want, render(t, 100, e)...)
	}
	// A device with no pace outruns the player, and oto fills in zeros.
	silent := func(s float32) bool { return s == 0 }
	want, got := slices.DeleteFunc(want, silent), slices.DeleteFunc(decode(t, stream), silent)
	assert.True(t, slices.Equal(want, got), "%d samples were synthesised, %d arrived", len(want), len(got))
}

// playInTurn lets the device fall asleep between one effect and the next.
func playInTurn(t *testing.T, effects []Effect) {
	var opened device
	p := open(func(m *mixer) (d device, found bool) {
		opened, found = openDevice(m)
		return opened, found
	})
	require.Eventually(t, p.ready.Load, 30*time.Second, time.Millisecond)
	inDevice := platform.DetectAudioBuffers().Device
	for _, e := range effects {
		p.Play(e)
		require.Eventually(t, func() bool {
			inPlayer := opened.(otoDevice).player.BufferedSize() / bytesPerFrame
			assert.LessOrEqual(t, inPlayer+samplesIn(inDevice+inDevice/2), 50*ms)
			return !p.mixer.busy()
		}, 30*time.Second, time.Millisecond)
	}
	assert.NoError(t, p.Close())
}
