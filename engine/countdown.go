package engine

import (
	"slices"
	"time"

	"minofall/engine/internal/field"
)

// heldForStart is what a person holds during the countdown, to act as play starts. The zero value holds nothing.
type heldForStart struct {
	shift shiftCharge
	// once has the turns and the hold that are down, by Button. presses counts those so far, to order them.
	once    [buttonCount]heldOnce
	presses int
}

// heldOnce is zero for a button that is up.
type heldOnce struct {
	field.Input
	order int
}

// follow takes an input of the countdown. A held turn or hold will be performed with the verb given.
func (h *heldForStart) follow(in field.Input, as field.Verb) {
	switch {
	case in.Button == Left || in.Button == Right:
		h.shift.follow(in)
	case in.Button == SoftDrop || in.Button == HardDrop: // neither waits for the start
	case in.Verb == field.Press:
		h.presses++
		h.once[in.Button] = heldOnce{field.Input{Verb: as, Button: in.Button}, h.presses}
	case in.Verb == field.Release:
		h.once[in.Button] = heldOnce{}
	}
}

// inputsAt returns what it all amounts to when play starts. The hold comes first, so that
// the rest moves the piece that it gives. Of the turns that are down, the latest counts.
func (h *heldForStart) inputsAt(start time.Time, das micros) (inputs []field.Input) {
	turn := slices.MaxFunc(h.once[TurnClockwise:TurnHalf+1], func(a, b heldOnce) int { return a.order - b.order })
	for _, held := range []heldOnce{h.once[Hold], turn} {
		if held.order > 0 {
			inputs = append(inputs, held.Input)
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
