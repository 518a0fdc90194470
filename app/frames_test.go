package app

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
