package storage

import (
	"maps"

	"minofall/engine"
)

// ownSettings is the part of the settings that each player has for themselves.
type ownSettings struct {
	Handling  engine.Handling `json:"handling"`
	Keys      Bindings        `json:"keys"`
	Pad       Bindings        `json:"pad"`
	HintsUsed Hints           `json:"hints_used"`
}

func (s Settings) own() *ownSettings {
	return &ownSettings{s.Handling, s.Keys, s.Pad, s.Memory.HintsUsed}
}

// with returns the settings with a player's own in their place. Nil changes nothing.
func (s Settings) with(own *ownSettings) Settings {
	if own != nil {
		s.Handling, s.Keys, s.Pad, s.Memory.HintsUsed = own.Handling, maps.Clone(own.Keys), maps.Clone(own.Pad), own.HintsUsed
	}
	return s
}
