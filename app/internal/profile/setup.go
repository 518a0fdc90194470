package profile

import (
	"minofall/engine"
	"minofall/storage"
)

// SetupFor returns a new game of the mode, with the choices that the player made last.
func (p *Profile) SetupFor(mode engine.Mode) engine.Setup {
	memory, choices := p.settings.Memory, mode.Choices()
	setup := engine.NewSetup(mode, memory.Rules)
	if traits := setup.Rules.Traits(); choices.Level {
		setup.Level = min(max(memory.Level, traits.LowestLevel), traits.HighestLevel)
	}
	if choices.Size {
		setup.Width, setup.Height = memory.CustomWidth, memory.CustomHeight
	}
	if choices.Rival {
		setup.Rival = memory.Rival
	}
	setup.Endless = choices.Endless && memory.Endless && setup.Rules == engine.Modern
	return setup
}

// RememberSetup keeps the choices that a game was started with, for the next.
func (p *Profile) RememberSetup(setup engine.Setup) {
	p.Remember(func(m *storage.Memory) { rememberChoices(m, setup) })
}

func rememberChoices(m *storage.Memory, setup engine.Setup) {
	choices := setup.Mode.Choices()
	m.Mode = setup.Mode
	if choices.Rules && m.Rules != setup.Rules {
		m.Rules, m.Level = setup.Rules, setup.Level
	}
	if choices.Level {
		m.Level = setup.Level
	}
	if choices.Endless && setup.Rules == engine.Modern {
		m.Endless = setup.Endless
	}
	if choices.Size {
		m.CustomWidth, m.CustomHeight = setup.Width, setup.Height
	}
	if choices.Rival {
		m.Rival = setup.Rival
	}
}
