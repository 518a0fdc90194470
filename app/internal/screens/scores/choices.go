package scores

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/modes"
	"minofall/engine"
)

// choiceWidth is what a drop-down needs to show any of its names whole.
const choiceWidth float32 = 130

func (s *Screen) tableChoices(b *kit.Builder) fyne.CanvasObject {
	table := s.table
	show := func(setup engine.Setup) {
		s.table = setup
		s.host.Refresh()
	}
	ranked := slices.DeleteFunc(engine.AllModes(), func(m engine.Mode) bool { return m.Ranking() == engine.Unranked })
	controls := []fyne.CanvasObject{kit.NewChoice(b, ranked, s.names.Mode, table.Mode, func(m engine.Mode) { show(s.profile.SetupFor(m)) })}
	choices := table.Mode.Choices()
	if choices.Rules {
		controls = append(controls, kit.NewChoice(b, engine.AllRules(), s.names.Rules, table.Rules, func(r engine.Rules) {
			show(engine.NewSetup(table.Mode, r))
		}))
	}
	if choices.Rival {
		controls = append(controls, kit.NewChoice(b, kit.Span(1, engine.RivalLevels), s.names.Rival, table.Rival, func(level int) {
			table.Rival = level
			show(table)
		}), kit.Centred(kit.BoldText(s.names.MatchRecord(s.store, table.Mode, table.Rival), 16, theme.ColorNameForeground)))
	}
	if choices.Endless && table.Rules == engine.Modern {
		controls = append(controls, b.Check(b.Say("Endless"), table.Endless, func(on bool) {
			table.Endless = on
			show(table)
		}))
	}
	if modes.Describe(table.Mode).Streak {
		controls = append(controls, kit.Centred(kit.Text(b.Words.Plural("{{.PluralCount}}-day streak", s.store.LocalStreak(time.Now())), 14, look.ColorNameMuted)))
	}
	return kit.Tiles(choiceWidth, len(controls), controls...)
}

func (s *Screen) filterChoices(b *kit.Builder) []fyne.CanvasObject {
	modeName := func(mode engine.Mode) string {
		if mode == "" {
			return b.Say("All modes")
		}
		return s.names.Mode(mode)
	}
	rulesName := func(rules engine.Rules) string {
		if rules == "" {
			return b.Say("All rules")
		}
		return s.names.Rules(rules)
	}
	return []fyne.CanvasObject{
		kit.NewChoice(b, slices.Insert(engine.AllModes(), 0, ""), modeName, s.filter.mode, func(mode engine.Mode) {
			s.filter.mode = mode
			s.host.Refresh()
		}),
		kit.NewChoice(b, slices.Insert(engine.AllRules(), 0, ""), rulesName, s.filter.rules, func(rules engine.Rules) {
			s.filter.rules = rules
			s.host.Refresh()
		}),
	}
}

func (s *Screen) orderChoice(b *kit.Builder) fyne.CanvasObject {
	names := [...]string{
		newestFirst: b.Say("Newest"), oldestFirst: b.Say("Oldest"), byScore: b.Say("Score"),
		byLines: b.Say("Lines"), byTime: b.Say("Time"), bySpeed: b.Say("Speed"),
	}
	orders := []historyOrder{newestFirst, oldestFirst, byScore, byLines, byTime, bySpeed}
	return kit.NewChoice(b, orders, func(o historyOrder) string { return names[o] }, s.filter.order, func(o historyOrder) {
		s.filter.order = o
		s.host.Refresh()
	})
}
