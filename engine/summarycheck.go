package engine

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"

	"minofall/engine/internal/rules"
)

// SummaryChecker tells whether a Summary from outside the engine is one that a game
// can have. It remembers the setups that passed, which makes a long list of games
// quick to check. The zero value is ready, and is for one goroutine at a time.
type SummaryChecker struct {
	passed map[Setup]*gameSpec
}

// Check names the first value that no game can have. Only [Replay.Verify] can
// tell whether the result is true.
func (c *SummaryChecker) Check(s Summary) error {
	setup := s.Setup
	setup.Seed = 0 // any seed will do
	spec := c.passed[setup]
	if spec == nil {
		var err error
		if spec, err = newGameSpec(setup, rules.Newest, rules.Newest); err != nil {
			return err
		}
		if c.passed == nil {
			c.passed = map[Setup]*gameSpec{}
		}
		c.passed[setup] = spec
	}
	return spec.checkResult(s)
}

func (gs *gameSpec) checkResult(s Summary) error {
	s.Setup = Setup{} // it has limits of its own
	if name, ok := figuresInRange(reflect.ValueOf(&s).Elem()); !ok {
		return fmt.Errorf("%s is negative or too large", name)
	}
	if s.Time > millisUp(maxGameTime) {
		return errors.New("ms is over 1,000 hours")
	}
	if len(s.Seats) > 0 && (len(s.Seats) != maxSeats || !gs.mode.seats.paired && !gs.setup.Race) {
		return fmt.Errorf("it has the figures of %d seats", len(s.Seats))
	}
	return cmp.Or(gs.checkOutcome(s), checkSplits(s))
}

func (gs *gameSpec) checkOutcome(s Summary) error {
	switch s.Outcome {
	case Unfinished, ToppedOut, Completed, LimitReached:
	case Missed:
		if gs.mode.goal.kind != puzzleGoal {
			return fmt.Errorf("%s is not a puzzle, and cannot be %s", gs.setup.Mode, s.Outcome)
		}
	case Won, Lost, Drawn:
		if gs.mode.goal.kind != outlastGoal {
			return fmt.Errorf("%s is not a match, and cannot be %s", gs.setup.Mode, s.Outcome)
		}
	default:
		return fmt.Errorf("unknown outcome %.40q", s.Outcome)
	}
	if s.Over == (s.Outcome == Unfinished) {
		return fmt.Errorf("over is %t, but the outcome is %s", s.Over, s.Outcome)
	}
	return nil
}

func checkSplits(s Summary) error {
	switch count := len(s.Splits); {
	case count > s.Lines/SplitLines:
		return fmt.Errorf("%d splits are too many for %d lines", count, s.Lines)
	case !slices.IsSorted(s.Splits), count > 0 && s.Splits[count-1] > s.Time:
		return errors.New("the splits are out of order, or later than the end")
	}
	return nil
}

// figuresInRange looks for a negative number, or a count that some processor's int
// cannot hold. It goes by the type, so a figure that is added to Summary is checked too.
func figuresInRange(v reflect.Value) (failing string, ok bool) {
	switch v.Kind() {
	case reflect.Int:
		return "", v.Int() >= 0 && v.Int() <= math.MaxInt32
	case reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		return "", v.Int() >= 0
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			if failing, ok = figuresInRange(v.Index(i)); !ok {
				return failing, false
			}
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if failing, ok = figuresInRange(v.Field(i)); !ok {
				name, _, _ := figureName("", v.Type().Field(i))
				return cmp.Or(failing, name), false
			}
		}
	}
	return "", true
}
