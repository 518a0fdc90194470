package profile

import (
	"minofall/engine"
	"minofall/storage"
)

// spareLockDelay stands in where instant gravity would lock each piece as it appears.
const spareLockDelay engine.Millis = 500

// ChooseCustom changes the goal and the rules of the Custom games to come, to those of a Setup.
func (p *Profile) ChooseCustom(setup engine.Setup) {
	p.Remember(func(m *storage.Memory) { m.CustomGoal, m.CustomRules = setup.Goal, playable(setup).Custom })
}

// playable gives a lock delay to a Setup that cannot start without one.
func playable(setup engine.Setup) engine.Setup {
	if setup.Custom.Gravity == engine.Chosen(engine.InstantGravity) && setup.Check() != nil {
		setup.Custom.LockDelay = engine.Chosen(spareLockDelay)
	}
	return setup
}

// CustomSetups returns those that the current player has kept by name.
func (p *Profile) CustomSetups() []storage.CustomSetup {
	return p.Practice().CustomSetups()
}

// KeepCustomSetup keeps a Setup for the current player, in place of any of that name.
func (p *Profile) KeepCustomSetup(name string, setup engine.Setup) error {
	return p.Practice().KeepCustomSetup(name, setup)
}

// RemoveCustomSetup forgets one of the current player's.
func (p *Profile) RemoveCustomSetup(name string) {
	p.Practice().RemoveCustomSetup(name)
}
