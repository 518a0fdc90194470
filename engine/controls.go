package engine

import (
	"time"

	"minofall/engine/internal/field"
)

// Press puts a button down. During the countdown a direction starts to charge;
// every other input is ignored unless the game is running.
func (s *Session) Press(b Button) { s.control(field.Input{Verb: field.Press, Button: b}) }

// Release lets a button up.
func (s *Session) Release(b Button) { s.control(field.Input{Verb: field.Release, Button: b}) }

// Tap presses and releases a button in no time.
func (s *Session) Tap(b Button) { s.control(field.Input{Verb: field.Tap, Button: b}) }

// Ease lowers the piece one row, as soft drop does, but under no rules locks it.
func (s *Session) Ease() { s.control(field.Input{Verb: field.Ease}) }

// MarkTouch notes in the log that the game is being played by touch.
func (s *Session) MarkTouch() {
	s.change(func() {
		if !s.game.touched {
			s.record(field.Input{Verb: field.Touch})
		}
	})
}

// SetHandling changes the handling from now on, and logs the change.
func (s *Session) SetHandling(h Handling) error {
	if err := h.Check(); err != nil {
		return err
	}
	s.change(func() { s.retune(h) })
	return nil
}

func (s *Session) retune(h Handling) {
	if h != s.game.player().Handling {
		s.record(field.Input{Verb: field.Retune, Handling: &h})
	}
}

func (s *Session) control(in field.Input) {
	if in.Button >= field.ButtonCount {
		return
	}
	s.change(func() {
		_, started := s.clock()
		switch {
		case !s.running || s.game.mode.botPlays:
		case !started:
			s.chargeShift(in)
		case in.Verb == field.Press && s.game.player().Pressed(in.Button):
		case in.Verb == field.Release && !s.game.player().Pressed(in.Button):
		default:
			s.record(in)
		}
	})
}

// chargeShift follows the directions during the countdown. As in play, the
// later of two wins, and on its release the other starts to charge afresh.
func (s *Session) chargeShift(in field.Input) {
	held := s.charging
	isHeld := held != nil && held.button == in.Button
	switch {
	case in.Button != Left && in.Button != Right:
	case in.Verb == field.Press && !isHeld:
		s.charging = &charge{button: in.Button, since: time.Now(), both: held != nil}
	case in.Verb != field.Release || held == nil:
	case !isHeld:
		held.both = false
	case held.both:
		s.charging = &charge{button: Left + Right - in.Button, since: time.Now()}
	default:
		s.charging = nil
	}
}

// record applies one of the player's inputs at the game's present time.
func (s *Session) record(in field.Input) {
	if !s.game.over() {
		s.game.apply(entry{at: s.game.now, seat: playerSeat, Input: in})
	}
}

func (s *Session) letGo() {
	for b := range field.ButtonCount {
		if s.game.player().Pressed(b) {
			s.record(field.Input{Verb: field.LetGo})
			return
		}
	}
}
