// Package sound synthesises the game's effects and music, and plays them.
package sound

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"
)

// closeTimeout keeps a device that hangs from holding up the game's exit.
const closeTimeout = time.Second

// errTaken is from a device that cannot resume just now, as during a call.
var errTaken = errors.New("the system has the sound device")

// A device plays the mixer's stream while it is not suspended.
type device interface {
	Suspend() error
	Resume() error
}

// Player plays effects and music. It is safe for concurrent use, and a nil *Player is
// silent.
type Player struct {
	mixer *mixer
	ready atomic.Bool   // the device is open
	turn  atomic.Uint32 // counts the tracks, from a random start
	quit  func()
	done  chan struct{}
	err   error // set before done is closed
}

// Open returns a Player at full volume, at once. The device is opened in the
// background, and effects are dropped until then. If there is none, the Player
// stays silent. A process can open the device only once.
func Open() *Player {
	return open(openDevice)
}

func open(connect func(*mixer) (device, bool)) *Player {
	quit := make(chan struct{})
	p := &Player{
		mixer: newMixer(),
		quit:  sync.OnceFunc(func() { close(quit) }),
		done:  make(chan struct{}),
	}
	p.turn.Store(uint32(rand.IntN(len(tunes()))))
	go func() {
		defer close(p.done)
		if d, found := connect(p.mixer); found {
			p.ready.Store(true)
			p.err = p.drive(d, quit)
		}
	}()
	return p
}

// drive runs the device only while there is something to hear: feeding it
// silence would wake the processor a hundred times a second.
func (p *Player) drive(d device, quit <-chan struct{}) error {
	running := true
	for {
		if busy := p.mixer.busy(); busy != running {
			change := d.Suspend
			if busy {
				change = d.Resume
			}
			switch err := change(); {
			case errors.Is(err, errTaken):
				p.mixer.stop()
			case err != nil:
				return err
			default:
				running = busy
			}
		}
		select {
		case <-p.mixer.changed:
		case <-quit:
			return d.Suspend()
		}
	}
}

// Play starts e over whatever is sounding. It neither blocks nor allocates.
func (p *Player) Play(e Effect) { p.PlayRaised(e, 0, Centre) }

// PlayRaised is Play from a side, and some steps higher in the scale. Past a limit it rises no further.
func (p *Player) PlayRaised(e Effect, steps int, side Side) {
	if p != nil && p.ready.Load() {
		p.mixer.start(e, steps, side)
	}
}

// Stop drops what is not yet mixed, music too, and suspends the device until the next sound. Starting it
// again is what brings the sound back after a phone's system has taken the device for a call.
func (p *Player) Stop() {
	if p != nil {
		p.mixer.stop()
	}
}

// SetVolume sets the effects' volume, from 0 (mute) to 100. A value outside that range
// counts as the nearer end.
func (p *Player) SetVolume(percent int) {
	if p != nil {
		p.mixer.volume.Store(clampVolume(percent))
	}
}

func clampVolume(percent int) int32 { return int32(max(0, min(100, percent))) }

// Close stops the sound for good, and reports a device that failed after it
// was opened. Having no device is not an error.
func (p *Player) Close() error {
	if p == nil {
		return nil
	}
	p.quit()
	if !p.ready.Load() {
		return nil
	}
	select {
	case <-p.done:
	case <-time.After(closeTimeout):
		return errors.New("the sound device does not answer")
	}
	if p.err != nil {
		return fmt.Errorf("the sound device failed: %w", p.err)
	}
	return nil
}
