package home

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/app/internal/modes"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// options returns a control for each choice that the mode leaves to the player. Each is remembered at once.
func (s *Screen) options(b *kit.Builder, setup engine.Setup) (controls []fyne.CanvasObject) {
	type memory = storage.Memory
	remember := func(field func(*memory) *int) func(int) {
		return func(n int) { s.change(func(m *memory) { *field(m) = n }) }
	}
	explained := func(caption string, choice *kit.Choice, blurb string) fyne.CanvasObject {
		return kit.TightVBox(captioned(caption, choice), kit.Unpadded(b.Note(blurb)))
	}
	choices, named := setup.Mode.Choices(), namedSetups{s, setup}
	if choices.Custom {
		controls = named.chooser(b)
	}
	if choices.Rules {
		rules := kit.NewChoice(b, engine.AllRules(), s.names.Rules, setup.Rules, func(rules engine.Rules) {
			s.profile.ChooseRules(rules)
			s.host.Refresh()
		})
		controls = append(controls, explained(b.Say("RULES"), rules, s.aboutRules(b, setup)))
	}
	if choices.Rival {
		rival := kit.NewChoice(b, kit.Span(1, engine.RivalLevels), s.names.Rival, setup.Rival, remember(func(m *memory) *int { return &m.Rival }))
		controls = append(controls, explained(b.Say("OPPONENT"), rival, b.Say(modes.DescribeRival(setup.Rival).Blurb)))
	}
	if match := (matchOptions{s, b, setup}); choices.Players {
		controls = match.duel()
	} else if choices.Match {
		controls = append(controls, match.length(func(m *memory) *int { return &m.FirstTo }))
	}
	if levels := setup.Rules.StartLevels(); choices.Level && len(levels) > 1 {
		controls = append(controls, b.Stepper(b.Say("Start level"), levels, setup.Level, remember(func(m *memory) *int { return &m.Level })))
	}
	if choices.Endless && setup.Rules == engine.Modern { // the other rules have no end
		controls = append(controls, b.Check(b.Say("Endless"), setup.Endless, func(on bool) { s.change(func(m *memory) { m.Endless = on }) }))
	}
	if choices.Size {
		controls = append(controls,
			b.Stepper(b.Say("Columns"), kit.Span(engine.MinWidth, engine.MaxWidth), setup.Width, remember(func(m *memory) *int { return &m.CustomWidth })),
			b.Stepper(b.Say("Rows"), kit.Span(engine.MinHeight, engine.MaxHeight), setup.Height, remember(func(m *memory) *int { return &m.CustomHeight })),
			s.seedField(b),
		)
	}
	if choices.Custom {
		custom := customOptions{b, setup, func(changed engine.Setup) {
			s.profile.ChooseCustom(changed)
			s.host.Refresh()
		}}
		controls = append(append(controls, custom.controls()...), named.keepButton(b))
	}
	return controls
}

func captioned(caption string, control fyne.CanvasObject) fyne.CanvasObject {
	return kit.TightVBox(kit.Caption(caption), kit.Padded(kit.Gap/2, 0, control))
}

func (s *Screen) change(do func(*storage.Memory)) {
	s.profile.Remember(do)
	s.host.Refresh()
}

func (s *Screen) aboutRules(b *kit.Builder, setup engine.Setup) string {
	if setup.Custom != (engine.CustomRules{}) {
		return b.Say("%s, with your own changes", s.names.Rules(setup.Rules))
	}
	if own := setup.Rules.Traits(); setup.Width != own.Width || setup.Height != own.Height { // a blurb may tell of the board
		return b.Say("%s, on a board of your own size", s.names.Rules(setup.Rules))
	}
	return b.Say(modes.DescribeRules(setup.Rules).Blurb)
}

func (s *Screen) seedField(b *kit.Builder) fyne.CanvasObject {
	seed := b.Entry()
	seed.Text, seed.PlaceHolder = s.seed, b.Say("Random")
	seed.OnChanged = func(typed string) { s.seed = typed }
	return kit.Labelled(b.Say("Seed"), seed)
}

// withSeed gives the typed seed to the mode that has the field for it, or tells the player what is wrong with it.
func (s *Screen) withSeed(setup engine.Setup, failure text.Phrase) (seeded engine.Setup, ok bool) {
	typed := strings.TrimSpace(s.seed)
	if typed == "" || !setup.Mode.Choices().Size {
		return setup, true
	}
	seed, err := strconv.ParseUint(typed, 10, 64)
	if err != nil {
		s.host.Dialogs.Inform(failure, s.host.Words.Say("The seed must be a whole number of up to 19 digits, or empty."))
		return setup, false
	}
	setup.Seed, setup.SeedChosen = engine.Seed(seed), true
	return setup, true
}
