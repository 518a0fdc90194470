package home

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/engine"
)

// customOptions builds the controls for a game's goal, and for its changes to the rule set.
type customOptions struct {
	b     *kit.Builder
	setup engine.Setup
	// choose is given the Setup with one thing changed.
	choose func(engine.Setup)
}

func (c customOptions) controls() []fyne.CanvasObject {
	const leastWidth = 156 // for the longest name of a value
	controls := []fyne.CanvasObject{c.goal(), kit.Tiles(leastWidth, 2, c.gravity(), c.lockDelay())}
	// The delay may have been set for the player.
	if _, chosen := c.setup.Custom.LockDelay.Get(); chosen && c.setup.Custom.Gravity == engine.Chosen(engine.InstantGravity) {
		controls = append(controls, kit.Unpadded(c.b.Note(c.b.Say("Instant gravity needs a lock delay."))))
	}
	return append(controls, kit.Tiles(leastWidth, 2, c.previews(), c.hold()), c.garbage())
}

func (c customOptions) goal() fyne.CanvasObject {
	const second, minute = 1000, 60_000
	goal := c.setup.Goal
	names := map[engine.GoalKind]text.Phrase{"": "None", engine.GoalLines: "Lines", engine.GoalTime: "Time"}
	usual := map[engine.GoalKind]int{engine.GoalLines: 40, engine.GoalTime: 2 * minute}
	kind := kit.NewChoice(c.b, []engine.GoalKind{"", engine.GoalLines, engine.GoalTime},
		func(kind engine.GoalKind) string { return c.b.Say(names[kind]) }, goal.Kind,
		func(kind engine.GoalKind) {
			if kind != goal.Kind {
				c.change(func(s *engine.Setup) { s.Goal = engine.Goal{Kind: kind, Amount: usual[kind]} })
			}
		})
	if goal.Kind == "" {
		return captioned(c.b.Say("GOAL"), kind)
	}
	amounts, name := []int{10, 20, 40, 100, 150, 200, 500, 1000}, c.b.Words.Number
	if goal.Kind == engine.GoalTime {
		amounts, name = []int{30 * second, minute, 2 * minute, 3 * minute, 5 * minute, 10 * minute, 20 * minute, 60 * minute}, c.nameTime
	}
	amount := kit.NewChoice(c.b, including(amounts, goal.Amount), name, goal.Amount, func(amount int) {
		c.change(func(s *engine.Setup) { s.Goal.Amount = amount })
	})
	return captioned(c.b.Say("GOAL"), kit.Row(kind, amount))
}

func (c customOptions) nameTime(ms int) string {
	if ms%1000 != 0 {
		return c.b.Words.Stopwatch(engine.Millis(ms))
	}
	return text.Clock(engine.Millis(ms))
}

// secondOfGravity is a row a second.
const secondOfGravity engine.Gravity = 1_000_000

func (c customOptions) gravity() fyne.CanvasObject {
	var speeds []engine.Gravity
	for _, rows := range []engine.Gravity{1, 2, 3, 5, 10, 20, 60} {
		speeds = append(speeds, secondOfGravity/rows)
	}
	if current := c.setup.Custom.Gravity.Or(engine.NoGravity); current > engine.InstantGravity {
		speeds = including(speeds, current)
	}
	slices.SortFunc(speeds, func(a, b engine.Gravity) int { return cmp.Compare(b, a) })
	speeds = slices.Concat([]engine.Gravity{engine.NoGravity}, speeds, []engine.Gravity{engine.InstantGravity})
	return ruleChoice(c, "GRAVITY", orOwn(speeds), c.nameGravity, func(r *engine.CustomRules) *engine.Optional[engine.Gravity] { return &r.Gravity })
}

func (c customOptions) nameGravity(gravity engine.Gravity) string {
	switch {
	case gravity == engine.NoGravity:
		return c.b.Say("None")
	case gravity == engine.InstantGravity:
		return c.b.Say("Instant")
	case gravity <= secondOfGravity && secondOfGravity/(secondOfGravity/gravity) == gravity:
		return c.b.Words.Plural("{{.PluralCount}} rows/s", int(secondOfGravity/gravity))
	}
	return c.b.Say("%s rows/s", c.b.Words.Rate(float64(secondOfGravity)/float64(gravity)))
}

// lockDelay leaves out the delays that the game's gravity does not allow.
func (c customOptions) lockDelay() fyne.CanvasObject {
	delays := []engine.Millis{0, 100, 250, 500, 1000, 2000, 5000}
	if current, chosen := c.setup.Custom.LockDelay.Get(); chosen {
		delays = including(delays, current)
	}
	allowed := slices.DeleteFunc(orOwn(delays), func(delay engine.Optional[engine.Millis]) bool {
		setup := c.setup
		setup.Custom.LockDelay = delay
		return setup.Check() != nil
	})
	return ruleChoice(c, "LOCK DELAY", allowed, func(delay engine.Millis) string { return c.b.Say("%d ms", int(delay)) },
		func(r *engine.CustomRules) *engine.Optional[engine.Millis] { return &r.LockDelay })
}

func (c customOptions) previews() fyne.CanvasObject {
	return ruleChoice(c, "PREVIEWS", orOwn(kit.Span(0, engine.MaxPreviews)), c.b.Words.Number,
		func(r *engine.CustomRules) *engine.Optional[int] { return &r.Previews })
}

func (c customOptions) hold() fyne.CanvasObject {
	names := map[bool]text.Phrase{true: "On", false: "Off"}
	return ruleChoice(c, "HOLD", orOwn([]bool{true, false}), func(on bool) string { return c.b.Say(names[on]) },
		func(r *engine.CustomRules) *engine.Optional[bool] { return &r.Hold })
}

// garbage has no choice of the rule set's own, which is always none.
func (c customOptions) garbage() fyne.CanvasObject {
	current := c.setup.Custom.GarbageEvery
	gaps := including([]engine.Millis{0, 1000, 2000, 3000, 5000, 10_000, 20_000, 30_000}, current)
	slices.Reverse(gaps[1:]) // from none to the most
	name := func(gap engine.Millis) string {
		switch {
		case gap == 0:
			return c.b.Say("None")
		case gap%100 != 0:
			return c.b.Say("A row every %s s", c.b.Words.Seconds(gap))
		}
		return c.b.Say("A row every %s s", c.b.Words.Decimal(float64(gap)/1000))
	}
	return captioned(c.b.Say("RISING GARBAGE"), kit.NewChoice(c.b, gaps, name, current, func(gap engine.Millis) {
		c.change(func(s *engine.Setup) { s.Custom.GarbageEvery = gap })
	}))
}

func (c customOptions) change(change func(*engine.Setup)) {
	change(&c.setup)
	c.choose(c.setup)
}

// ruleChoice returns the drop-down of one rule, which may be left to the rule set.
func ruleChoice[T comparable](
	c customOptions, caption text.Phrase, values []engine.Optional[T], name func(T) string, rule func(*engine.CustomRules) *engine.Optional[T],
) fyne.CanvasObject {
	nameOrOwn := func(option engine.Optional[T]) string {
		if value, chosen := option.Get(); chosen {
			return name(value)
		}
		return c.b.Say("Rule set's own")
	}
	return captioned(c.b.Say(caption), kit.NewChoice(c.b, values, nameOrOwn, *rule(&c.setup.Custom), func(option engine.Optional[T]) {
		c.change(func(s *engine.Setup) { *rule(&s.Custom) = option })
	}))
}

// orOwn returns the choice of the rule set's own, and then each value.
func orOwn[T comparable](values []T) []engine.Optional[T] {
	options := []engine.Optional[T]{{}}
	for _, value := range values {
		options = append(options, engine.Chosen(value))
	}
	return options
}

// including sorts in the current value, which the command line may have set to any.
func including[T cmp.Ordered](values []T, current T) []T {
	values = append(values, current)
	slices.Sort(values)
	return slices.Compact(values)
}
