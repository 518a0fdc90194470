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
)

// startFrames runs one endless animation, which pulls the game's state just before each paint.
func (u *ui) startFrames() {
	frames := fyne.NewAnimation(time.Hour, func(float32) {
		if game, ok := u.top().(*playScreen); ok && game.live {
			u.pacer.awaitInput()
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
		p.awaitEvents(left)
	}
}

func (p *pacer) noteInput() { p.lastInput, p.hasInput = time.Now(), true }

func (p *pacer) beginFrame() { p.lastFrame, p.hasInput = time.Now(), false }
