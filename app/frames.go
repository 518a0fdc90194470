package app

import (
	"time"

	"fyne.io/fyne/v2"
)

const (
	frameTime = time.Second / 60
	// alertTime is how long after an input the frames wait for the next. Waiting costs
	// some CPU, and a player who has stopped to think does not miss half a frame.
	alertTime = time.Second
	// Go's monitor thread steps in when a goroutine has not yielded for 10 ms, and
	// then stays busy for a while. Within a frame, short waits keep it asleep.
	shortWait = 8500 * time.Microsecond
	// A paused game dozes once nothing has stirred for stirTime, which outlasts Fyne's
	// own animations.
	stirTime = 500 * time.Millisecond
	// dozeTime is how long fyne.Do may then be kept waiting. Each doze rouses the
	// monitor thread, so at a fifth of this there is no saving.
	dozeTime = 500 * time.Millisecond
)

// startFrames runs one endless animation, which pulls the game's state just before each paint.
func (u *ui) startFrames() {
	frames := fyne.NewAnimation(time.Hour, func(float32) {
		game, playing := u.top().(*playScreen)
		if playing && game.live {
			u.pacer.awaitInput()
		}
		if u.pacer.drowsy(playing && game.paused() && !u.hasOverlay()) {
			u.do(u.pacer.doze) // so that it follows this frame's paint, and other queued work
		}
		u.pacer.beginFrame()
		u.tick()
	})
	frames.RepeatCount = fyne.AnimationRepeatForever
	frames.Start()
	u.pacer.epoch = time.Now()
}

func (u *ui) tick() {
	now := time.Now()
	u.top().tick(now)
	u.banner.tick(now)
	u.revealFocus()
	u.rememberWindowSize()
}

// pacer moves a frame's idle time to before its paint. Fyne's desktop driver
// sleeps through input until its next tick, which delays a key by half a frame
// on average and blurs its time. Waiting on the window system instead lets a
// key be timed, applied and painted the moment that it arrives.
type pacer struct {
	// awaitEvents is display.AwaitEvents, or nil where the driver has no such need.
	awaitEvents func(longest time.Duration)
	// epoch is when Fyne's ticker started, which it does right after OnStarted.
	epoch, lastFrame, lastInput time.Time
	// hasInput is set when there is input that no frame has shown yet.
	hasInput bool
	// stirred is when there was last a reason not to doze.
	stirred time.Time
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
		p.awaitEvents(min(left, shortWait))
	}
}

// drowsy notes whether this frame's screen is still, and reports whether it has been so for long enough.
func (p *pacer) drowsy(still bool) bool {
	if !still || p.hasInput {
		p.stirred = time.Now()
	}
	return p.rested()
}

func (p *pacer) rested() bool { return p.awaitEvents != nil && time.Since(p.stirred) >= stirTime }

// doze puts off the next frame, as Fyne's 60 wake-ups a second are all that a
// still screen costs. Any event of the window ends it at once.
func (p *pacer) doze() {
	if !p.rested() { // a frame came between
		return
	}
	start := time.Now()
	p.awaitEvents(dozeTime)
	if woken := time.Since(start) < dozeTime-frameTime; woken { // a system's timer may be a little early
		p.stirred = time.Now()
	}
}

func (p *pacer) noteInput() { p.lastInput, p.hasInput = time.Now(), true }

func (p *pacer) beginFrame() { p.lastFrame, p.hasInput = time.Now(), false }
