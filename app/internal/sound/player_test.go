package sound

import (
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/storage"
)

type fakeDevice struct {
	suspended atomic.Bool
	resume    func() error
}

func (d *fakeDevice) Suspend() error {
	d.suspended.Store(true)
	return nil
}

func (d *fakeDevice) Resume() error {
	d.suspended.Store(false)
	if d.resume != nil {
		return d.resume()
	}
	return nil
}

func openOn(d *fakeDevice) *Player {
	p := open(func(*mixer) (device, bool) { return d, true })
	synctest.Wait()
	return p
}

func TestTheDeviceRunsOnlyAroundASound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var d fakeDevice
		p := openOn(&d)
		for range 2 {
			assert.True(t, d.suspended.Load())
			p.Play(Lock)
			synctest.Wait()
			assert.Positive(t, peak(pull(t, p.mixer, chunk)), "the very next samples carry the sound")
			pull(t, p.mixer, linger)
			synctest.Wait()
			assert.False(t, d.suspended.Load())
			pull(t, p.mixer, p.mixer.phrases[Lock].length())
			synctest.Wait()
		}
		p.Play(Win)
		require.NoError(t, p.Close())
		assert.True(t, d.suspended.Load())
		assert.NoError(t, p.Close(), "closing twice")
	})
}

func TestStopSuspendsADeviceThatNoLongerReadsAndTheNextSoundStartsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var d fakeDevice
		p := openOn(&d)
		p.Play(Win)
		pull(t, p.mixer, 50*ms)
		synctest.Wait()
		require.False(t, d.suspended.Load())
		p.Stop()
		synctest.Wait()
		assert.True(t, d.suspended.Load())

		p.Play(Lock)
		synctest.Wait()
		assert.False(t, d.suspended.Load())
		assert.Equal(t, render(t, 100, Lock)[:10*ms], pull(t, p.mixer, 10*ms), "the mixer has dropped the earlier sound")
		assert.NoError(t, p.Close())
	})
}

func TestASoundDuringACallIsDroppedAndALaterOnePlays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		verdicts := make(chan error, 1)
		p := openOn(&fakeDevice{resume: func() error { return <-verdicts }})
		for _, verdict := range []error{errTaken, nil} {
			verdicts <- verdict
			p.Play(Lock)
			synctest.Wait()
			assert.Empty(t, verdicts, "the device was asked")
			assert.Equal(t, verdict == nil, p.mixer.busy())
		}
		assert.NoError(t, p.Close())
	})
}

func TestTheLengthOfADevicesReadIsMeasured(t *testing.T) {
	for name, device := range map[string]struct {
		every time.Duration
		// atOnce is how many reads come together at the start.
		atOnce, want int
	}{
		"fast":               {12 * time.Millisecond, 1, 12 * ms},
		"slow":               {180 * time.Millisecond, 1, 180 * ms},
		"two reads at first": {180 * time.Millisecond, 2, 180 * ms},
		"more than is there": {450 * time.Millisecond, 1, 450 * ms},
		"stopped":            {time.Hour, 0, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			assert.Equal(t, device.want, smallestDrop(func() int {
				const filledAt, firstReadAt = time.Millisecond, 3 * time.Millisecond
				since, reads := time.Since(start), 0
				if since < filledAt {
					return 0
				} else if since >= firstReadAt {
					reads = device.atOnce + int(since/device.every)
				}
				return max(samplesIn(probeTime)-reads*samplesIn(device.every), 0)
			}), name)
		})
	}
}

func TestWhatCannotBeHeardLeavesTheDeviceAsleep(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var d fakeDevice
		p := openOn(&d)
		p.Play(effectCount)
		for _, mute := range []int{0, -5} {
			p.SetVolume(mute)
			p.Play(Quad)
		}
		synctest.Wait()
		assert.True(t, d.suspended.Load())
		assert.NoError(t, p.Close())
	})
}

func TestASlowDeviceHoldsNothingUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		opened := make(chan struct{})
		p := open(func(*mixer) (device, bool) {
			<-opened
			return &fakeDevice{}, true
		})
		p.Play(Shift)
		assert.False(t, p.mixer.busy(), "a sound would come late")
		assert.NoError(t, p.Close())
		close(opened)
	})
}

func TestCloseReportsADeviceThatFailedOrHangs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		verdict := make(chan error)
		p := openOn(&fakeDevice{resume: func() error { return <-verdict }})
		for range 3 {
			p.Play(Shift)
			synctest.Wait()
		}
		require.ErrorContains(t, p.Close(), "does not answer")
		verdict <- errors.New("unplugged")
		assert.ErrorContains(t, p.Close(), "unplugged")
	})
}

func TestANilPlayerIsSilent(t *testing.T) {
	var p *Player
	p.Play(Shift)
	p.SetVolume(50)
	p.SetMusicVolume(50)
	p.PlayMusic(p.NewTrack(storage.TuneAny), true)
	p.PreviewMusic(storage.TuneAny)
	p.StopMusic()
	p.Stop()
	assert.NoError(t, p.Close())
}

func TestPlayAllocatesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := openOn(&fakeDevice{})
		assert.Zero(t, testing.AllocsPerRun(1000, func() { p.Play(Shift) }))
		assert.NoError(t, p.Close())
	})
}
