package cli

import (
	"flag"
	"fmt"
	"slices"
	"strings"

	"minofall/engine"
)

func (p Program) play(flags *flag.FlagSet) action {
	rules, custom := rulesFlag(flags), newCustomFlags(flags)
	seed := seedFlag(flags, "deal the pieces from seed `N`, which leaves the game unranked")
	endless := flags.Bool("endless", false, "play marathon under modern rules with no goal")
	level := numberFlag(flags, "level", 0, "start marathon or custom at level `N` (default the rule set's lowest)")
	width := numberFlag(flags, "width", 0,
		fmt.Sprintf("give the custom board `N` columns, %d to %d", engine.MinWidth, engine.MaxWidth))
	height := numberFlag(flags, "height", 0,
		fmt.Sprintf("give the custom board `N` rows, %d to %d", engine.MinHeight, engine.MaxHeight))
	rival := numberFlag(flags, "rival", 0,
		fmt.Sprintf("play versus against a bot of strength `N`, 1 to %d (default 1)", engine.RivalLevels))
	player := playerFlag(flags)
	pasted, position := fumenFlag(flags)
	race := flags.String("race", "", "play beside the replay in `FILE`, on its seed and rules, which leaves the game unranked")

	return func(name string) error {
		mode := engine.Mode(strings.ToLower(name))
		if !slices.Contains(engine.AllModes(), mode) {
			return usagef("unknown mode %q: the modes are %s", name, list(engine.AllModes()))
		}
		setup, choices, set := engine.NewSetup(mode, *rules), mode.Choices(), given(flags)
		if set["race"] {
			return p.race(setup, *rules, *race, *player, set)
		}
		// Asking for the rules or the level that a mode has anyway is no mistake.
		for _, option := range []struct {
			name    string
			allowed bool
			apply   func()
		}{
			{"rules", choices.Rules || *rules == setup.Rules, func() { setup.Rules = *rules }},
			{"level", choices.Level || *level == setup.Level, func() { setup.Level = *level }},
			{"seed", choices.Seed, func() { setup.Seed, setup.SeedChosen = *seed, true }},
			{"endless", choices.Endless, func() { setup.Endless = *endless }},
			{"width", choices.Size, func() { setup.Width = *width }},
			{"height", choices.Size, func() { setup.Height = *height }},
			{"rival", choices.Rival, func() { setup.Rival = *rival }},
			{"fumen", choices.Position, func() { setup.Position = *position }},
		} {
			if !set[option.name] {
				continue
			}
			if !option.allowed {
				return errNotTaken(mode, option.name)
			}
			option.apply()
		}
		if err := custom.applyTo(&setup); err != nil {
			return err
		}
		if err := setup.Check(); err != nil {
			return usageError{err}
		}
		return p.OpenWindow(Launch{Play: &setup, Player: *player, Fumen: *pasted})
	}
}
