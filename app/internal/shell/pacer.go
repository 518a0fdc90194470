package shell

import (
	"sync"
	"time"
)

const (
	frameTime = time.Second / 60
	// alertTime is how long after an input the frames wait for the next. Waiting costs
	// some CPU, and a player who has stopped to think does not miss half a frame.
	alertTime = time.Second
	// Go's monitor thread steps in when a goroutine has not yielded for 10 ms, and
	// then stays busy for a while. Within a frame, short waits keep it asleep.
	shortWait = 8500 * time.Microsecond
	// pollTime is how often a frame that waits for input reads the pads. The quickest report every 1 to 4 ms.
	pollTime = 2 * time.Millisecond
	// An idle screen dozes after idleTime with no input, which outlasts Fyne's own animations.
	idleTime = 500 * time.Millisecond
	// dozeTime is how long a bare fyne.Do may then be kept waiting. It is long because
	// each doze wakes the monitor thread, which costs as much as several frames.
	dozeTime = 500 * time.Millisecond
)

// pacer moves a frame's idle time to before its paint. Fyne's desktop driver
// sleeps through input until its next tick, which delays a key by half a frame
// on average and blurs its time. Waiting on the window system instead lets a
// key be timed, applied and painted the moment that it arrives.
type pacer struct {
	// awaitEvents and wake are platform.Device's, and may both be nil.
	awaitEvents func(longest time.Duration)
	wake        func()
	// poll is set while there is input that ends no wait, and reads it. There is then no dozing.
	poll func()
	// epoch is when Fyne's ticker started, which it does right after OnStarted.
	epoch, lastFrame, lastInput time.Time
	// hasInput is set when there is input that no frame has shown yet.
	hasInput bool
	// lastActive is when there was last a reason not to doze.
	lastActive time.Time

	// mu guards what other goroutines use. GLFW is sure to be running only during a doze.
	mu     sync.Mutex
	dozing bool
	// posted counts the functions that wait for the UI thread.
	posted int
}

// awaitInput returns at the first input, or else as Fyne's ticker next fires.
// That tick is then waiting when the paint is done, so Fyne does not sleep.
func (p *pacer) awaitInput() {
	now := time.Now()
	slowPaint := now.Sub(p.lastFrame) >= frameTime
	if p.awaitEvents == nil || slowPaint || now.Sub(p.lastInput) > alertTime {
		return
	}
	nextTick := now.Add(frameTime - now.Sub(p.epoch)%frameTime)
	for left := time.Until(nextTick); left > 0 && !p.hasInput; left = time.Until(nextTick) {
		if p.poll == nil {
			p.awaitEvents(min(left, shortWait))
		} else {
			p.awaitEvents(min(left, pollTime))
			p.poll()
		}
	}
}

// noteIdle notes whether this frame's screen has nothing to do.
func (p *pacer) noteIdle(idle bool) {
	if !idle || p.hasInput || p.poll != nil {
		p.lastActive = time.Now()
	}
}

func (p *pacer) idleLongEnough() bool {
	return p.awaitEvents != nil && time.Since(p.lastActive) >= idleTime
}

// doze puts off the next frame, as Fyne's 60 wake-ups a second are all that an
// idle screen costs. Any event of the window ends it at once.
func (p *pacer) doze() {
	if !p.idleLongEnough() || !p.setDozing(true) { // a frame or a post came between
		return
	}
	start := time.Now()
	p.awaitEvents(dozeTime)
	p.setDozing(false)
	if woken := time.Since(start) < dozeTime-frameTime; woken { // a system's timer may be a little early
		p.lastActive = time.Now()
	}
}

// setDozing refuses to start a doze while something is posted, and returns the state.
func (p *pacer) setDozing(dozing bool) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.dozing = dozing && p.posted == 0
	return p.dozing
}

// notePosted may be called from any goroutine.
func (p *pacer) notePosted() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.posted++; p.dozing {
		p.wake()
	}
}

// noteDelivered keeps the frames coming, to paint what was posted.
func (p *pacer) noteDelivered() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.posted--
	p.lastActive = time.Now()
}

func (p *pacer) noteInput() { p.lastInput, p.hasInput = time.Now(), true }

func (p *pacer) beginFrame() { p.lastFrame, p.hasInput = time.Now(), false }
