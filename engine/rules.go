package engine

import (
	"slices"

	"minofall/engine/internal/rules"
)

// Rules names a rule set.
type Rules string

// The rule sets.
const (
	Modern  Rules = "modern"
	Retro   Rules = "retro"
	Plain   Rules = "plain"
	Wide    Rules = "wide"
	Tall    Rules = "tall"
	Turbo   Rules = "turbo"
	Console Rules = "console"
)

// AllRules lists the rule sets, the default first.
func AllRules() []Rules {
	var all []Rules
	for _, set := range rules.All() {
		all = append(all, Rules(set.ID))
	}
	return slices.Compact(all)
}

// Traits is what an interface needs to know of a rule set.
type Traits struct {
	Width, Height int
	// A game may start at any level from LowestLevel to HighestLevel.
	// [Rules.StartLevels] also has any that stands apart, above them.
	LowestLevel, HighestLevel int
	Previews                  int
	Hold, HardDrop, HalfTurn  bool
	// DAS and ARR are the rule set's own, rounded up; 0 if it uses the player's.
	DAS, ARR Millis
}

// Traits describes the rule set. An unknown one has the zero Traits.
func (r Rules) Traits() Traits { return Setup{Rules: r}.Traits() }

// Traits describes the game's rule set, with the previews and the hold of its CustomRules.
func (s Setup) Traits() Traits {
	set := rules.Find(string(s.Rules), rules.Newest)
	if set == nil {
		return Traits{}
	}
	return Traits{
		Width: set.Width, Height: set.Height,
		LowestLevel: set.Levels.Lowest, HighestLevel: set.Levels.HighestStart,
		Previews: s.Custom.Previews.Or(set.Previews), Hold: s.Custom.Hold.Or(set.Hold), HardDrop: set.HardDrop,
		HalfTurn: len(set.Kicks(rules.T, 0, rules.Half)) > 0,
		DAS:      millisUp(set.Timing.DAS), ARR: millisUp(set.Timing.ARR),
	}
}

// StartLevels lists the levels that a new game may start at, from the lowest
// up. An unknown rule set has none.
func (r Rules) StartLevels() []int {
	set := rules.Find(string(r), rules.Newest)
	if set == nil {
		return nil
	}
	return set.Levels.Starts()
}

func millisUp(t micros) Millis { return Millis((t + rules.Millisecond - 1) / rules.Millisecond) }

func microsOf(t Millis) micros { return micros(t) * rules.Millisecond }
