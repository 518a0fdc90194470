package engine

import (
	"time"

	"minofall/engine/internal/field"
)

// shiftCharge is the direction that a person holds during the countdown, so
// that its DAS runs before play starts. The zero value holds none.
type shiftCharge struct {
	held   bool
	button Button
	since  time.Time
	// both is set while the other direction, pressed earlier, is down too.
	both bool
}

// follow takes an input of the countdown. As in play, the later of two
// directions wins, and on its release the other starts to charge afresh.
func (c *shiftCharge) follow(in field.Input) {
	if in.Button != Left && in.Button != Right {
		return
	}
	charging := c.held && c.button == in.Button
	switch released := in.Verb == field.Release; {
	case in.Verb == field.Press && !charging:
		*c = shiftCharge{held: true, button: in.Button, since: time.Now(), both: c.held}
	case in.Verb == field.Charge:
		*c = shiftCharge{held: true, button: in.Button, both: c.held && !charging} // since the zero time
	case released && !charging:
		c.both = false
	case released && c.both:
		*c = shiftCharge{held: true, button: Left + Right - in.Button, since: time.Now()}
	case released:
		*c = shiftCharge{}
	}
}

// inputAt returns what a held direction amounts to when play starts.
func (c *shiftCharge) inputAt(start time.Time, das micros) field.Input {
	if micros(start.Sub(c.since).Microseconds()) >= das {
		return field.Input{Verb: field.Charge, Button: c.button}
	}
	return field.Input{Verb: field.Press, Button: c.button}
}
