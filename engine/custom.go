package engine

import (
	"cmp"
	"errors"
	"fmt"

	"minofall/engine/internal/field"
)

// Gravity is the time that a piece takes to fall a row, in microseconds.
type Gravity int64

// The two ends of gravity.
const (
	NoGravity      Gravity = -1
	InstantGravity Gravity = 0
)

const (
	slowestGravity                  Gravity = 10_000_000
	longestLock                     Millis  = 10_000
	quickestGarbage, slowestGarbage Millis  = 500, 600_000
)

// CustomRules changes a rule set for one game. What is left out is the rule set's own.
type CustomRules struct {
	// Gravity stays the same at every level.
	Gravity Optional[Gravity] `json:"gravity_us,omitzero"`
	// LockDelay of 0 locks a piece when a step down fails, which InstantGravity does not allow.
	LockDelay Optional[Millis] `json:"lock_ms,omitzero"`
	Previews  Optional[int]    `json:"previews,omitzero"`
	Hold      Optional[bool]   `json:"hold,omitzero"`
	// GarbageEvery is the time from one row of garbage to the next, or 0 for none. It rises as a rival's does.
	GarbageEvery Millis `json:"garbage_every_ms,omitempty"`
}

// ofPosition returns the part that still matters where nothing is timed.
func (c CustomRules) ofPosition() CustomRules { return CustomRules{Previews: c.Previews, Hold: c.Hold} }

func (c CustomRules) check() error {
	var garbage error
	if c.GarbageEvery != 0 {
		garbage = field.InRange("garbage_every_ms", c.GarbageEvery, quickestGarbage, slowestGarbage)
	}
	return cmp.Or(
		field.InRange("gravity_us", c.Gravity.value, NoGravity, slowestGravity),
		field.InRange("lock_ms", c.LockDelay.value, 0, longestLock),
		field.InRange("previews", c.Previews.value, 0, MaxPreviews), garbage,
	)
}

// takeCustomRules gives the spec a changed copy of its rule set.
func (gs *gameSpec) takeCustomRules() error {
	c, may := gs.setup.Custom, gs.mode.choices
	switch {
	case c == CustomRules{}:
		return nil
	case !may.Custom && (!may.Position || c != c.ofPosition()):
		return fmt.Errorf("%s has no custom rules", gs.setup.Mode)
	}
	set := *gs.rules
	set.Previews, set.Hold = c.Previews.Or(set.Previews), c.Hold.Or(set.Hold)
	if delay, chosen := c.LockDelay.Get(); chosen {
		set.Timing.LockDelay = microsOf(delay)
	}
	if gravity := c.Gravity.Or(NoGravity); gravity != NoGravity {
		set.Levels.Gravity = []micros{micros(gravity)}
	}
	if c.Gravity == Chosen(InstantGravity) && set.Timing.LockDelay == 0 {
		return errors.New("instant gravity needs a lock delay")
	}
	gs.rules = &set
	return c.check()
}
