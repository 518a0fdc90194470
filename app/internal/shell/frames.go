package shell

import (
	"time"

	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
)

// StartFrames runs one endless animation, which calls tick just before each paint.
// Give it Tick, or a function that calls that.
func (s *Shell) StartFrames(tick func()) {
	frames := fyne.NewAnimation(time.Hour, func(float32) {
		pace := s.pace()
		if s.pacer.poll = nil; s.pads.watching() {
			s.pacer.poll = s.pads.read
		}
		if pace == Alert {
			s.pacer.awaitInput()
		}
		if s.pacer.noteIdle(pace == Idle); s.pacer.idleLongEnough() {
			s.postWhileOpen(s.pacer.doze) // so that it follows this frame's paint, and other queued work
		}
		s.pacer.beginFrame()
		tick()
	})
	frames.RepeatCount = fyne.AnimationRepeatForever
	frames.Start()
	s.pacer.epoch = time.Now()
}

// pace takes a screen to be still unless it says otherwise, or a text field's cursor blinks.
func (s *Shell) pace() Pace {
	if _, typing := s.config.Window.Canvas().Focused().(*kit.Entry); typing {
		return Steady
	}
	if paced, ok := s.top().(Paced); ok {
		return paced.Pace()
	}
	return Idle
}

// Tick brings the window up to the present.
func (s *Shell) Tick() {
	s.pads.read()
	now := time.Now()
	s.pads.steering.tick(now)
	s.labels.tick()
	if ticker, ok := s.top().(Ticker); ok {
		ticker.Tick(now)
	}
	if s.noteRunning(); s.running && s.config.Device.StallsWithoutPaint {
		s.config.Window.Canvas().Refresh(s.unseen)
	}
	s.keys.presses.NoteFrame(s.keys.InPlay())
	s.Dialogs.tick(now)
	s.zoom.tick(now)
	s.fullScreen.tick(now)
	s.page.RevealFocus()
}

func (s *Shell) noteRunning() {
	runner, ok := s.top().(Runner)
	s.setRunning(ok && runner.Running())
}

func (s *Shell) setRunning(running bool) {
	if running != s.running {
		s.running = running
		s.config.Device.System.SetRunning(running)
	}
}
