package play

import (
	"time"

	"minofall/app/internal/modes"
	"minofall/app/internal/stage"
	"minofall/engine"
	"minofall/storage"
)

// A restart asks first once a game is this old.
const askRestartAfter engine.Millis = 60_000

// phase asks the session, which pauses itself when the frames stop. They do under
// macOS's menu, whose action then comes before the next frame.
func (s *Screen) phase() engine.Phase {
	if !s.Attempt.hasStopped() && !s.trial.hasEnded() {
		if s.Session.View(&s.view); s.Attempt != nil {
			s.Attempt.stopAfter(s.origin.Figures().Pieces, s.Session, &s.view, s.seat)
		} else if s.trial != nil {
			s.trial.follow(&s.view)
		}
	}
	return s.view.Phase
}

func (s *Screen) paused() bool { return s.phase() == engine.Paused }

func isRunning(phase engine.Phase) bool {
	return phase == engine.CountingDown || phase == engine.Running
}

// follow does what a change of the session's phase calls for, whoever made the change.
func (s *Screen) follow() {
	before, now := s.followed, s.phase()
	s.followed = now
	if isRunning(before) != isRunning(now) {
		for _, source := range s.sources {
			source.Reset()
		}
	}
	switch {
	case now == before:
	case now == engine.Running && before == engine.CountingDown:
		for _, p := range s.people {
			p.keys.PressHeldSoftDrop()
		}
	case now == engine.Ended:
		s.Save()
	case now == engine.Paused:
		s.Save()
		s.stage.Draw(&s.view, time.Now())
		s.page.SetMain(s.resumeButton)
		s.page.FocusMain()
	}
}

// Resume starts the countdown of a game that is paused, or in a puzzle or a sandbox the game itself.
func (s *Screen) Resume() {
	if s.follow(); !s.paused() {
		return
	}
	s.page.Unfocus()
	s.page.SetMain(nil)
	countdown := stage.CountdownTime
	if s.setup.Mode.Choices().Position { // its piece waits, and the player is there to think
		countdown = 0
	}
	s.Session.Resume(countdown)
	s.Session.KeepAlive(s.host.Device.FreezeTime)
	s.follow()
	s.stage.Draw(&s.view, time.Now()) // or a frame that is under way would paint the pause
	if countdown > 0 {                // else a key that is left over from the last try would move the piece
		for _, p := range s.people {
			p.keys.PressHeldInCountdown()
		}
	}
}

// Suspend pauses the game and saves it.
func (s *Screen) Suspend() {
	if s.Running() {
		s.Session.Pause()
	}
	s.breakWanted = s.view.Phase == engine.Ended
	s.music.stop() // there may be no next frame
	s.follow()
}

func (s *Screen) togglePause() {
	if s.paused() {
		s.Resume()
	} else {
		s.people[0].tutor.noteUsed(storage.HintPause)
		s.Suspend()
	}
}

// Back pauses a game that is running.
func (s *Screen) Back() bool {
	wasRunning := s.Running()
	s.Suspend()
	return wasRunning
}

// Restart begins another game like this one, and asks first if much would be given up.
func (s *Screen) Restart() {
	restart := func() { s.Nav.Restart(s.origin) }
	edited := s.Editor != nil && (s.view.CanUndo || s.view.CanRedo) // painting takes no game time
	begun := s.view.Time >= askRestartAfter || s.setup.Match.Wins != engine.Match{}.Wins
	switch {
	case s.view.Phase == engine.Ended:
		s.Nav.PlayAgain(s.origin)
	case !edited && (!begun || modes.Describe(s.setup.Mode).QuickRestart || !s.kept):
		restart()
	case s.setup.Match.FirstTo > 1 && !s.setup.Practice:
		s.host.Dialogs.Confirm("Restart?", "The whole match will be given up.", "Restart", restart)
	default:
		s.host.Dialogs.Confirm("Restart?", "This game will be given up.", "Restart", restart)
	}
}
