package cli

import (
	"fmt"
	"maps"
	"slices"

	"minofall/engine"
)

// race is play --race. The recording settles the game, so of the other flags it takes only --player, and --rules if that agrees.
func (p Program) race(asked engine.Setup, rules engine.Rules, path, player string, given map[string]bool) error {
	if path == "" {
		return usagef("--race needs a FILE")
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains([]string{"race", "player", "rules"}, name) {
			return usagef("a race takes its game from the recording, so it takes no --%s", name)
		}
	}
	against, err := readVerified(path)
	if err != nil {
		return err
	}
	switch game := against.Summary(); {
	case game.Mode != asked.Mode:
		return aboutFile(path, fmt.Errorf("it is a game of %s, not %s", game.Mode, asked.Mode))
	case given["rules"] && game.Rules != rules:
		return aboutFile(path, fmt.Errorf("it is a game under the %s rules, not %s", game.Rules, rules))
	}
	trial, err := engine.NewRace(against, asked.Handling)
	if err != nil {
		return aboutFile(path, err)
	}
	trial.Close()
	return p.OpenWindow(Launch{Replay: against, Race: true, Player: player})
}
