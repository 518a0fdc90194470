package engine

import (
	"time"

	"minofall/engine/internal/field"
)

// heldForStart is what a person holds during the countdown, to act as play starts. The zero value holds nothing.
type heldForStart struct {
	shift shiftCharge
	// hold and turn are for the first piece. Of several turns, the latest counts.
	hold, turn Optional[field.Input]
}

// follow takes an input of the countdown. A held turn or hold will be performed with the verb given.
func (h *heldForStart) follow(in field.Input, as field.Verb) {
	slot := &h.turn
	switch in.Button {
	case Left, Right:
		h.shift.follow(in)
		return
	case SoftDrop, HardDrop:
		return
	case Hold:
		slot = &h.hold
	}
	if in.Verb == field.Press {
		*slot = Chosen(field.Input{Verb: as, Button: in.Button})
	} else if in.Verb == field.Release && slot.value.Button == in.Button {
		*slot = Optional[field.Input]{}
	}
}

// inputsAt returns what it all amounts to when play starts. The hold comes first, so that the rest moves the piece that it gives.
func (h *heldForStart) inputsAt(start time.Time, das micros) (inputs []field.Input) {
	for _, slot := range []Optional[field.Input]{h.hold, h.turn} {
		if in, held := slot.Get(); held {
			inputs = append(inputs, in)
		}
	}
	if h.shift.held {
		inputs = append(inputs, h.shift.inputAt(start, das))
	}
	return inputs
}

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
