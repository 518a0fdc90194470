package field

import (
	"cmp"
	"fmt"

	"minofall/engine/internal/rules"
)

// Button is one of the player's controls. Replays store these numbers.
type Button uint8

// The buttons.
const (
	Left Button = iota
	Right
	SoftDrop
	HardDrop
	TurnClockwise
	TurnAnticlockwise
	TurnHalf
	Hold
	ButtonCount
)

// Verb is what an input does. Replays store these numbers.
type Verb uint8

// The verbs.
const (
	Press Verb = iota
	Release
	// Tap presses and releases with no timer firing in between.
	Tap
	// Charge presses a direction whose DAS ran out during the countdown.
	Charge
	// Ease lowers the piece a row if that locks nothing: a finger's slow drag.
	Ease
	// ReleaseAll releases every button.
	ReleaseAll
	// SetHandling changes the handling.
	SetHandling
	// Touch marks the seat as played by touch, and does nothing else.
	Touch
	// Pause marks that the seat's player paused here, and does nothing else.
	Pause
	// Edit changes the position.
	Edit
	VerbCount
)

// Input is one thing that a player does.
type Input struct {
	Verb   Verb
	Button Button
	// Change goes with Edit.
	Change Change
	// Handling goes with SetHandling.
	Handling *Handling
}

// Millis is a span of time in whole milliseconds.
type Millis int64

// Handling is how held buttons behave.
type Handling struct {
	// DAS is the wait before a held shift repeats.
	DAS Millis `json:"das"`
	// ARR is the time between repeats; 0 slides at once.
	ARR Millis `json:"arr"`
	// SDF is how many times faster than gravity soft drop falls; 0 drops at once.
	SDF int `json:"sdf"`
	// Guard is how long hard drop is ignored after a piece locked by itself.
	Guard Millis `json:"guard"`
	// Cut is how long a direction that was already held leaves a new piece alone.
	Cut Millis `json:"cut,omitempty"`
}

// DefaultHandling returns the handling of a new player.
func DefaultHandling() Handling { return Handling{DAS: 167, ARR: 33, SDF: 20, Guard: 133} }

// MaxHandling returns the highest value of each setting. The lowest is 0.
func MaxHandling() Handling { return Handling{DAS: 500, ARR: 200, SDF: 40, Guard: 300, Cut: 100} }

// Check names the first setting that is out of range.
func (h Handling) Check() error {
	most := MaxHandling()
	return cmp.Or(
		InRange("das", h.DAS, 0, most.DAS),
		InRange("arr", h.ARR, 0, most.ARR),
		InRange("sdf", h.SDF, 0, most.SDF),
		InRange("guard", h.Guard, 0, most.Guard),
		InRange("cut", h.Cut, 0, most.Cut),
	)
}

// Check names the first value that a Field cannot start from.
func (c *Config) Check() error {
	return cmp.Or(
		c.Rules.Levels.CheckStart(c.Level),
		InRange("width", c.Width, rules.MinWidth, rules.MaxWidth),
		InRange("height", c.Height, rules.MinHeight, rules.MaxHeight),
		c.Handling.Check(),
	)
}

// InRange names a value that is not within its limits.
func InRange[N ~int | ~int64](name string, value, low, high N) error {
	if value < low || value > high {
		return fmt.Errorf("%s %d is out of range (%d to %d)", name, value, low, high)
	}
	return nil
}

// Apply performs an input at the Field's present time.
func (f *Field) Apply(in Input) {
	if f.Status != Playing {
		return
	}
	switch in.Verb {
	case Press:
		f.press(in.Button)
	case Release:
		f.release(in.Button)
	case Tap:
		f.press(in.Button)
		f.release(in.Button)
	case Charge:
		f.charge(in.Button)
	case Ease:
		f.ease()
	case ReleaseAll:
		f.startShift(0)
		f.buttons = noButtons(f.buttons.keptCharge)
	case Edit:
		f.edit(in.Change)
	case SetHandling:
		f.Handling = *in.Handling
		if !f.Rules.DPad { // which has no use for the player's handling
			f.startShift(f.buttons.direction)
		}
	}
	f.followHeldButtons()
	f.Advance(f.Now) // a DAS of 0 is due at once
}
