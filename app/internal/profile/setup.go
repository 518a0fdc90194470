package profile

import (
	"slices"
	"time"

	"minofall/engine"
	"minofall/storage"
)

// SetupFor returns a new game of the mode, with the choices that the player made last.
func (p *Profile) SetupFor(mode engine.Mode) engine.Setup {
	memory, choices := p.settings.Memory, mode.Choices()
	setup := engine.NewSetup(mode, memory.Rules).OnDayOf(time.Now())
	if choices.Level && slices.Contains(setup.Rules.StartLevels(), memory.Level) {
		setup.Level = memory.Level
	}
	if choices.Size {
		setup.Width, setup.Height = memory.CustomWidth, memory.CustomHeight
	}
	if choices.Rival {
		setup.Rival = memory.Rival
	}
	if choices.Match && memory.FirstTo > 1 {
		setup.Match.FirstTo = memory.FirstTo
	}
	if choices.Custom {
		setup.Goal, setup.Custom = memory.CustomGoal, memory.CustomRules
		setup = playable(setup)
	}
	setup.Endless = choices.Endless && memory.Endless && setup.Rules == engine.Modern
	return p.Seated(setup)
}

// RememberSetup keeps the choices that a game was started with, for the next.
func (p *Profile) RememberSetup(setup engine.Setup) {
	p.Remember(func(m *storage.Memory) { rememberChoices(m, setup) })
}

// ChooseRules changes the rule set of the games to come.
func (p *Profile) ChooseRules(rules engine.Rules) {
	p.Remember(func(m *storage.Memory) { changeRules(m, rules) })
}

// changeRules takes the new rules' level, and their board unless the player has chosen another.
func changeRules(m *storage.Memory, rules engine.Rules) {
	before, after := m.Rules.Traits(), rules.Traits()
	if m.CustomWidth == before.Width && m.CustomHeight == before.Height {
		m.CustomWidth, m.CustomHeight = after.Width, after.Height
	}
	m.Rules, m.Level = rules, after.LowestLevel
}

func rememberChoices(m *storage.Memory, setup engine.Setup) {
	choices := setup.Mode.Choices()
	m.Mode = setup.Mode
	if choices.Rules && m.Rules != setup.Rules {
		changeRules(m, setup.Rules)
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
	if choices.Custom {
		m.CustomGoal, m.CustomRules = setup.Goal, setup.Custom
	}
	if choices.Rival {
		m.Rival = setup.Rival
	}
}
