package app

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/look"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// homeScreen offers the unfinished game, the modes, and the way to every other screen.
type homeScreen struct {
	still
	ui *ui
}

func (h *homeScreen) build() fyne.CanvasObject {
	u := h.ui
	// Made first, so that they keep their places when the focus is restored.
	options, links := h.options(), h.links()

	var modes []fyne.CanvasObject
	for _, mode := range engine.AllModes() {
		card := h.modeCard(mode)
		if mode == u.settings.Memory.Mode {
			u.focus.main = card.button
		}
		modes = append(modes, card.root)
	}
	cards := stacked(tiles(150, 2, modes...))
	// The newest game leads. The others are behind their modes' cards, but practice has no card.
	for i, game := range slices.Backward(u.unfinished()) {
		if i == 0 || game.Practice {
			cards.Objects = slices.Insert(cards.Objects, 0, fyne.CanvasObject(h.continueCard(game, i == 0).root))
		}
	}

	root := compact(newTitle(34), u.scrolling(pageWidth, cards), column(pageWidth, padded(gap, 0, stacked(options, links))))
	if !u.touchOnly {
		return root
	}
	menu := u.newMenuButton()
	return container.NewStack(root, arranged(fyne.Size{}, func(rect) { menuCorner().place(menu) }, menu))
}

// newTitle returns the logo over the name, or beside it where there is little height.
func newTitle(size float32) fyne.CanvasObject {
	logo, name := widgets.NewLogo(), boldText("Minofall", size, theme.ColorNameForeground)
	return arranged(fyne.NewSize(0, 2.6*size), func(r rect) {
		if r.h >= 60 {
			r.cutTop(r.h*0.36).centre(r.w, r.h*0.42).place(logo)
			r.centre(r.w, min(r.h, 1.6*size)).placeText(name, fyne.TextAlignCenter)
			return
		}
		height := min(r.h, 40)
		r = r.centre(5.6*height, height)
		r.cutLeft(2.2 * height).place(logo)
		r.placeText(name, fyne.TextAlignTrailing)
	}, logo, name)
}

// card is a large button with a title, a line under it, and a value at its end.
type card struct {
	root   *fyne.Container
	button *button
}

func newCard(b *button, about described, value string) card {
	strong, quiet := theme.ColorNameForeground, look.ColorNameMuted
	if b.Importance == widget.HighImportance {
		strong, quiet = theme.ColorNameForegroundOnPrimary, theme.ColorNameForegroundOnPrimary
	}
	title, line, trailing := boldText(about.name, 0, strong), newText(about.about, 0, quiet), newText(value, 14, strong)
	return card{button: b, root: arranged(fyne.NewSize(0, 56), func(r rect) {
		r.place(b)
		const roomy = 260
		narrow := r.w < roomy
		r = r.inset(min(r.w/16, 2*gap), gap)
		first := r.cutTop(22)
		beside := first.cutRight(fyne.MeasureText(value, 14, fyne.TextStyle{}).Width+gap/2).inset(0, 1)
		if !narrow { // the value then stands beside both lines
			beside.y += r.cutRight(beside.w).h / 2
		}
		beside.placeText(trailing, fyne.TextAlignTrailing)
		first.placeText(title, fyne.TextAlignLeading)
		r.cutTop(17).placeText(line, fyne.TextAlignLeading)
	}, b, title, line, trailing)}
}

func (h *homeScreen) continueCard(game storage.Record, leads bool) card {
	u := h.ui
	b := u.newButton("", func() { u.continueGame(game.ID) })
	if leads {
		u.focus.main = b.as(widget.HighImportance)
	}
	return newCard(b, described{u.say("Continue"), u.progress(game.Summary)}, "")
}

// progress says how far an unfinished game has come.
func (u *ui) progress(s engine.Summary) string {
	name := u.modeName(s.Mode)
	if s.Practice {
		name = u.say("Practice")
	}
	if s.Mode.Choices().Level {
		return name + " · " + u.words.Points(s.Score) + " · " + u.levelName(s.FinalLevel)
	}
	return name + " · " + u.say("Lines: %s", u.words.Number(s.Lines)) + " · " + text.Clock(s.Time)
}

func (h *homeScreen) modeCard(mode engine.Mode) card {
	u := h.ui
	setup, about := u.setupFor(mode), u.describeMode(mode)
	var best string
	switch mode.Ranking() {
	case engine.ByScore, engine.ByTime:
		best = u.best(setup)
	case engine.ByWins:
		best = u.matchRecord(span(1, engine.RivalLevels)...)
	}
	if streak := u.store.DailyStreak(time.Now()); mode == engine.Daily && streak > 0 {
		about.about = u.say("Streak in days: %d", streak)
	}
	if mode == engine.Marathon && setup.Rules == engine.Modern && !setup.Endless {
		about.about = u.say("150 lines, ever faster")
	}
	if slices.IndexFunc(u.unfinished(), isGameOf(mode)) > 0 {
		about.about = u.say("A game is waiting")
	}
	return newCard(u.newButton("", func() { u.chooseMode(mode) }), about, best)
}

func (h *homeScreen) options() fyne.CanvasObject {
	u := h.ui
	setup := u.setupFor(engine.Marathon)
	traits := setup.Rules.Traits()
	change := func(do func(*storage.Memory)) {
		u.remember(do)
		u.rebuild()
	}
	rules := newChoice(u, engine.AllRules(), u.rulesName, setup.Rules, func(rules engine.Rules) {
		change(func(m *storage.Memory) { m.Rules, m.Level = rules, rules.Traits().LowestLevel })
	})
	level := newChoice(u, span(traits.LowestLevel, traits.HighestLevel), u.levelName, setup.Level, func(level int) {
		change(func(m *storage.Memory) { m.Level = level })
	})
	endless := u.newCheck(u.say("Endless"), setup.Endless || setup.Rules != engine.Modern, func(on bool) {
		change(func(m *storage.Memory) { m.Endless = on })
	})
	if setup.Rules != engine.Modern {
		endless.Disable()
	}
	about := newText(u.describeRules(setup.Rules).about, 0, look.ColorNameMuted)
	return arranged(fyne.NewSize(0, rules.MinSize().Height+22), func(r rect) {
		r.cutBottom(17).inset(gap/2, 0).placeText(about, fyne.TextAlignLeading)
		r.cutBottom(5)
		r.cutRight(endless.MinSize().Width).place(endless)
		r.cutRight(gap / 2)
		r.cutLeft(r.w/2 - gap/2).place(rules)
		r.cutRight(r.w - gap/2).place(level)
	}, rules, level, endless, about)
}

func (h *homeScreen) links() fyne.CanvasObject {
	u := h.ui
	link := func(label string, open func()) *button { return u.newButton(label, open).as(widget.LowImportance) }
	return tiles(120, 4,
		link(u.say("Scores"), u.showScores),
		link(u.say("Settings"), u.showSettings),
		link(u.say("How to play"), u.showHelp),
		link(u.say("Watch the bot"), func() { u.startGame(u.setupFor(engine.Demo)) }),
	)
}
