package shell

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestAFrameWaitsForInputButNoLongerThanItsTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// waited returns how long a frame waits if an event comes every millisecond, and a key after some.
		waited := func(p *pacer, keyAfter time.Duration) time.Duration {
			start := time.Now()
			p.awaitEvents = func(longest time.Duration) {
				time.Sleep(min(longest, time.Millisecond))
				p.hasInput = time.Since(start) >= keyAfter
			}
			p.awaitInput()
			p.beginFrame()
			return time.Since(start)
		}
		p := &pacer{epoch: time.Now()}
		p.noteInput()
		p.beginFrame()
		assert.Equal(t, frameTime, waited(p, time.Hour))
		assert.Equal(t, 3*time.Millisecond, waited(p, 3*time.Millisecond))

		time.Sleep(5 * time.Millisecond) // painting
		assert.Equal(t, frameTime-8*time.Millisecond, waited(p, time.Hour), "it keeps to the ticker's beat")
		p.hasInput = true // it came during the paint
		assert.Zero(t, waited(p, time.Hour))
		time.Sleep(frameTime + time.Millisecond)
		assert.Zero(t, waited(p, time.Hour), "a slow machine loses no frame to waiting")
		time.Sleep(alertTime)
		p.beginFrame()
		assert.Zero(t, waited(p, time.Hour), "nor does it wait for a player who is thinking")
	})
}

func TestAnIdleScreenDozesUntilSomethingHappens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := &pacer{}
		dozed := func(idle bool, eventAfter time.Duration) time.Duration {
			start := time.Now()
			p.awaitEvents = func(longest time.Duration) { time.Sleep(min(longest, eventAfter)) }
			if p.noteIdle(idle); p.idleLongEnough() {
				p.doze()
			}
			p.beginFrame()
			return time.Since(start)
		}
		assert.Zero(t, dozed(false, time.Hour))
		assert.Zero(t, dozed(true, time.Hour), "the pause is painted at once")
		time.Sleep(idleTime)
		assert.Equal(t, dozeTime, dozed(true, time.Hour))
		assert.Equal(t, time.Millisecond, dozed(true, time.Millisecond))
		assert.Zero(t, dozed(true, time.Hour), "what the event set moving runs at the full rate")
		time.Sleep(idleTime)
		p.noteInput()
		assert.Zero(t, dozed(true, time.Hour), "a key that came before the frame is not kept waiting")

		time.Sleep(idleTime)
		assert.True(t, p.idleLongEnough())
		p.noteIdle(false)
		p.awaitEvents = func(time.Duration) { t.Error("a doze that was queued before the game resumed idle ran") }
		p.doze()
	})
}

func TestAPostEndsADozeOrKeepsOneFromStarting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		event := make(chan struct{}, 1)
		p := &pacer{wake: func() { event <- struct{}{} }}
		p.awaitEvents = func(longest time.Duration) {
			select {
			case <-event:
			case <-time.After(longest):
			}
		}
		dozed := func() time.Duration {
			start := time.Now()
			p.doze()
			return time.Since(start)
		}
		time.AfterFunc(time.Millisecond, p.notePosted)
		assert.Equal(t, time.Millisecond, dozed())
		time.Sleep(idleTime)
		assert.Zero(t, dozed(), "it has not been delivered")
		p.noteDelivered()
		assert.Zero(t, dozed(), "it has not been painted")
		time.Sleep(idleTime)
		assert.Equal(t, dozeTime, dozed())

		p.notePosted()
		assert.Empty(t, event, "outside a doze GLFW may have ended")
	})
}

func TestAPadIsPolledThroughAFrameAndAllowsNoDoze(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		p := &pacer{epoch: start, awaitEvents: time.Sleep}
		p.poll = func() { p.hasInput = time.Since(start) >= 3*time.Millisecond }
		p.noteInput()
		p.beginFrame()
		p.awaitInput()
		assert.Equal(t, 2*pollTime, time.Since(start))

		p.beginFrame()
		time.Sleep(idleTime)
		p.noteIdle(true)
		assert.False(t, p.idleLongEnough())
	})
}
