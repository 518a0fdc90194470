package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math"
	"strconv"
	"strings"

	"minofall/engine"
)

// customFlags is the goal and the changes to the rule set that play was given.
type customFlags struct {
	goal  engine.Goal
	rules engine.CustomRules
	// last is the name of the last one that was given, or "".
	last string
}

func newCustomFlags(flags *flag.FlagSet) *customFlags {
	c := new(customFlags)
	for _, f := range []struct {
		name, usage string
		set         func(text string) error
	}{
		{"lines", "end custom after `N` lines", c.setLines},
		{"time", "end custom after `S` seconds", c.setTime},
		{"gravity", "let custom's pieces fall `N` rows a second, or none, or instant", c.setGravity},
		{"lock-delay", "let custom's pieces rest `N` ms before they lock", c.setLockDelay},
		{"previews", fmt.Sprintf("show `N` of custom's next pieces, 0 to %d", engine.MaxPreviews), c.setPreviews},
		{"hold", "turn custom's hold `on|off`", c.setHold},
		{"garbage", "send custom a row of garbage every `S` seconds, or none", c.setGarbage},
	} {
		flags.Func(f.name, f.usage, func(text string) error {
			c.last = f.name
			return f.set(strings.ToLower(text))
		})
	}
	return c
}

// applyTo refuses a mode that takes none of them.
func (c *customFlags) applyTo(setup *engine.Setup) error {
	if c.last != "" && !setup.Mode.Choices().Custom {
		return errNotTaken(setup.Mode, c.last)
	}
	setup.Goal, setup.Custom = c.goal, c.rules
	return nil
}

func (c *customFlags) setLines(text string) error {
	lines, err := wholeIn(text, 1, 10_000)
	return cmp.Or(err, c.setGoal(engine.GoalLines, lines))
}

func (c *customFlags) setTime(text string) error {
	seconds, err := wholeIn(text, 1, 24*60*60)
	return cmp.Or(err, c.setGoal(engine.GoalTime, seconds*1000))
}

func (c *customFlags) setGoal(kind engine.GoalKind, amount int) error {
	if c.goal.Kind != "" && c.goal.Kind != kind {
		return errors.New("the goal is --lines or --time, not both")
	}
	c.goal = engine.Goal{Kind: kind, Amount: amount}
	return nil
}

func (c *customFlags) setGravity(text string) error {
	const microsASecond = 1e6
	switch rows, ok := numberIn(text, 0.1, 1000); {
	case text == "none" || text == "0":
		c.rules.Gravity = engine.Chosen(engine.NoGravity)
	case text == "instant":
		c.rules.Gravity = engine.Chosen(engine.InstantGravity)
	case ok:
		c.rules.Gravity = engine.Chosen(engine.Gravity(microsASecond / rows))
	default:
		return errors.New("it must be none, instant, or from 0.1 to 1000 rows a second")
	}
	return nil
}

func (c *customFlags) setLockDelay(text string) error {
	delay, err := wholeIn(text, 0, 10_000)
	c.rules.LockDelay = engine.Chosen(engine.Millis(delay))
	return err
}

func (c *customFlags) setPreviews(text string) error {
	previews, err := wholeIn(text, 0, engine.MaxPreviews)
	c.rules.Previews = engine.Chosen(previews)
	return err
}

func (c *customFlags) setHold(text string) error {
	if text != "on" && text != "off" {
		return errors.New("it is either on or off")
	}
	c.rules.Hold = engine.Chosen(text == "on")
	return nil
}

func (c *customFlags) setGarbage(text string) error {
	switch seconds, ok := numberIn(text, 0.5, 600); {
	case text == "none" || text == "0":
		c.rules.GarbageEvery = 0
	case ok:
		c.rules.GarbageEvery = engine.Millis(math.Round(seconds * 1000))
	default:
		return errors.New("it must be none, or from 0.5 to 600 seconds")
	}
	return nil
}

func wholeIn(text string, low, high int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < low || n > high {
		return 0, fmt.Errorf("it must be a whole number from %d to %d", low, high)
	}
	return n, nil
}

func numberIn(text string, low, high float64) (float64, bool) {
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil && n >= low && n <= high
}

func errNotTaken(mode engine.Mode, flagName string) error {
	return usagef("%s does not take --%s (see minofall play --help)", mode, flagName)
}
