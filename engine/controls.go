package engine

import "minofall/engine/internal/field"

// Controls takes the inputs of one seat of a Session. If no person plays that
// seat, it ignores them. It is safe for concurrent use.
type Controls struct {
	session *Session
	seat    Seat
}

// Controls returns a seat's Controls.
func (s *Session) Controls(seat Seat) Controls { return Controls{s, seat} }

// Press puts a button down. During the countdown a direction starts to charge, and a turn or the
// hold that stays down acts as play starts. Every other input is ignored unless the game is running.
func (c Controls) Press(b Button) { c.send(field.Input{Verb: field.Press, Button: b}) }

// Release lets a button up.
func (c Controls) Release(b Button) { c.send(field.Input{Verb: field.Release, Button: b}) }

// Tap presses and releases a button in no time.
func (c Controls) Tap(b Button) { c.send(field.Input{Verb: field.Tap, Button: b}) }

// PressOnce is Tap for a button that a Release will follow. It differs only during the countdown, where it is Press.
func (c Controls) PressOnce(b Button) { c.sendAs(field.Input{Verb: field.Press, Button: b}, field.Tap) }

// Charge puts a direction down as if it had been held for its DAS.
func (c Controls) Charge(b Button) {
	if b == Left || b == Right {
		c.send(field.Input{Verb: field.Charge, Button: b})
	}
}

// Ease lowers the piece one row, as soft drop does, but under no rules locks it.
func (c Controls) Ease() { c.send(field.Input{Verb: field.Ease}) }

// MarkTouch notes in the log that the seat is being played by touch.
func (c Controls) MarkTouch() {
	c.update(func(s *Session) {
		if !s.game.seats[c.seat].byTouch {
			s.record(c.seat, field.Input{Verb: field.Touch})
		}
	})
}

// SetHandling changes the seat's handling from now on, and logs the change.
func (c Controls) SetHandling(h Handling) error {
	if err := h.Check(); err != nil {
		return err
	}
	c.update(func(s *Session) { s.setHandling(c.seat, h) })
	return nil
}

// update is Session.update for a seat that a person plays, and nothing for any other.
func (c Controls) update(do func(*Session)) {
	if s := c.session; s.seating.playedBy(c.seat, Person) {
		s.update(func() { do(s) })
	}
}

func (c Controls) send(in field.Input) { c.sendAs(in, in.Verb) }

// sendAs takes an input as it is during the countdown, and with another verb once it acts.
func (c Controls) sendAs(in field.Input, verb field.Verb) {
	if in.Button >= buttonCount {
		return
	}
	c.update(func(s *Session) {
		_, started := s.clock()
		down := s.game.field(c.seat).Pressed(in.Button)
		changesNothing := verb == field.Press && down || verb == field.Release && !down
		switch {
		case started && !changesNothing:
			s.record(c.seat, field.Input{Verb: verb, Button: in.Button})
		case s.running && !started:
			s.held[c.seat].follow(in, verb)
		}
	})
}

func (s *Session) mainControls() Controls { return s.Controls(s.seating.mainSeat()) }

// Press is [Controls.Press] for the first seat that a person plays.
func (s *Session) Press(b Button) { s.mainControls().Press(b) }

// Release is [Controls.Release] for the first seat that a person plays.
func (s *Session) Release(b Button) { s.mainControls().Release(b) }

// Tap is [Controls.Tap] for the first seat that a person plays.
func (s *Session) Tap(b Button) { s.mainControls().Tap(b) }

// Ease is [Controls.Ease] for the first seat that a person plays.
func (s *Session) Ease() { s.mainControls().Ease() }

// MarkTouch is [Controls.MarkTouch] for the first seat that a person plays.
func (s *Session) MarkTouch() { s.mainControls().MarkTouch() }

// SetHandling is [Controls.SetHandling] for the first seat that a person plays.
func (s *Session) SetHandling(h Handling) error { return s.mainControls().SetHandling(h) }

// record applies a person's input at the game's present time.
func (s *Session) record(seat Seat, in field.Input) {
	if !s.game.over() {
		s.game.apply(logEntry{at: s.game.now, seat: seat, Input: in})
	}
}

func (s *Session) setHandling(seat Seat, h Handling) {
	if h != s.game.field(seat).Handling {
		s.record(seat, field.Input{Verb: field.SetHandling, Handling: &h})
	}
}

// releaseAll lets up every button of each seat that has one down.
func (s *Session) releaseAll() {
	for seat := range Seat(s.seating.count()) {
		if s.game.field(seat).AnyPressed() {
			s.record(seat, field.Input{Verb: field.ReleaseAll})
		}
	}
}
