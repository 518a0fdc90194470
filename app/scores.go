package app

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/look"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

const (
	scoresWidth float32 = 900
	// choiceWidth is what a drop-down needs to show any of its names whole.
	choiceWidth float32 = 130
)

type scoresTab uint8

const (
	topTenTab scoresTab = iota
	historyTab
	progressTab
)

// scoresScreen is the high-score tables, the history and the player's progress.
type scoresScreen struct {
	still
	ui  *ui
	tab scoresTab
	// table is the kind of game whose top ten is shown.
	table  engine.Setup
	filter historyFilter

	// history is every game, newest first, once it has loaded.
	history []storage.Record
	loaded  bool
	rows    *list
	// scrolled is where the list was when a game was opened from it.
	scrolled float32
}

func (u *ui) showScores() {
	s := &scoresScreen{ui: u, table: u.setupFor(engine.Marathon)}
	if last := u.settings.Memory.Mode; last.Ranking() != engine.Unranked {
		s.table = u.setupFor(last)
	}
	visit(u, s)
}

func (s *scoresScreen) open() {
	u := s.ui
	u.background(func() func() {
		history := u.store.History()
		return func() {
			s.history, s.loaded = history, true
			if s.tab != topTenTab {
				u.refresh(s)
			}
		}
	})
}

func (s *scoresScreen) forget(id storage.GameID) {
	s.history = slices.DeleteFunc(slices.Clone(s.history), func(r storage.Record) bool { return r.ID == id })
}

func (s *scoresScreen) build() fyne.CanvasObject {
	u := s.ui
	header := u.header(scoresWidth, u.say("Scores"),
		u.newIconButton(theme.FolderOpenIcon(), u.openReplayFile), u.newButton(u.say("Export CSV"), u.exportHistory))
	tabs := newTabs(u, []scoresTab{topTenTab, historyTab, progressTab}, func(tab scoresTab) string {
		return [...]string{u.say("Top ten"), u.say("History"), u.say("Progress")}[tab]
	}, &s.tab)

	var choices, body fyne.CanvasObject
	switch s.tab {
	case topTenTab:
		choices = s.tableChoices()
		top := u.store.Top(s.table.Category())
		body = s.gameList(historyFilter{}.apply(top), true)
	case historyTab:
		choices = tiles(choiceWidth, 3, append(s.filterChoices(), s.orderChoice())...)
		body = s.gameList(s.filter.apply(s.history), false)
	case progressTab:
		choices = row(s.filterChoices()...)
		body = s.progress()
	}
	return page(tight(header, column(scoresWidth, stacked(tabs, choices, tight()))), body, nil)
}

func (s *scoresScreen) tableChoices() fyne.CanvasObject {
	u, table := s.ui, s.table
	show := func(setup engine.Setup) {
		s.table = setup
		u.rebuild()
	}
	ranked := slices.DeleteFunc(engine.AllModes(), func(m engine.Mode) bool { return m.Ranking() == engine.Unranked })
	controls := []fyne.CanvasObject{newChoice(u, ranked, u.modeName, table.Mode, func(m engine.Mode) { show(u.setupFor(m)) })}
	choices := table.Mode.Choices()
	if choices.Rules {
		controls = append(controls, newChoice(u, engine.AllRules(), u.rulesName, table.Rules, func(r engine.Rules) {
			show(engine.NewSetup(table.Mode, r))
		}))
	}
	if choices.Rival {
		controls = append(controls, newChoice(u, span(1, engine.RivalLevels), u.rivalName, table.Rival, func(level int) {
			table.Rival = level
			show(table)
		}), centred(boldText(u.matchRecord(table.Rival), 16, theme.ColorNameForeground)))
	}
	if choices.Endless && table.Rules == engine.Modern {
		controls = append(controls, u.newCheck(u.say("Endless"), table.Endless, func(on bool) {
			table.Endless = on
			show(table)
		}))
	}
	if table.Mode == engine.Daily {
		controls = append(controls, centred(newText(u.say("Streak in days: %d", u.store.DailyStreak(time.Now())), 14, look.ColorNameMuted)))
	}
	return tiles(choiceWidth, len(controls), controls...)
}

func (s *scoresScreen) filterChoices() []fyne.CanvasObject {
	u := s.ui
	modeName := func(mode engine.Mode) string {
		if mode == "" {
			return u.say("All modes")
		}
		return u.modeName(mode)
	}
	rulesName := func(rules engine.Rules) string {
		if rules == "" {
			return u.say("All rules")
		}
		return u.rulesName(rules)
	}
	return []fyne.CanvasObject{
		newChoice(u, slices.Insert(engine.AllModes(), 0, ""), modeName, s.filter.mode, func(mode engine.Mode) {
			s.filter.mode = mode
			u.rebuild()
		}),
		newChoice(u, slices.Insert(engine.AllRules(), 0, ""), rulesName, s.filter.rules, func(rules engine.Rules) {
			s.filter.rules = rules
			u.rebuild()
		}),
	}
}

func (s *scoresScreen) orderChoice() fyne.CanvasObject {
	u := s.ui
	names := [...]string{
		newestFirst: u.say("Newest"), oldestFirst: u.say("Oldest"), byScore: u.say("Score"),
		byLines: u.say("Lines"), byTime: u.say("Time"), bySpeed: u.say("Speed"),
	}
	orders := []historyOrder{newestFirst, oldestFirst, byScore, byLines, byTime, bySpeed}
	return newChoice(u, orders, func(o historyOrder) string { return names[o] }, s.filter.order, func(o historyOrder) {
		s.filter.order = o
		u.rebuild()
	})
}

func (s *scoresScreen) emptyNotice() fyne.CanvasObject {
	message := s.ui.say("No games here yet")
	if s.tab != topTenTab && !s.loaded {
		message = s.ui.say("Loading…")
	}
	return container.NewCenter(newText(message, 16, look.ColorNameMuted))
}

func (s *scoresScreen) progress() fyne.CanvasObject {
	u := s.ui
	games := historyFilter{mode: s.filter.mode, rules: s.filter.rules, order: oldestFirst}.apply(s.history)
	// Practice repeats the start of another game, which would count twice.
	games = slices.DeleteFunc(games, func(game *storage.Record) bool { return game.Practice })
	if len(games) == 0 {
		return s.emptyNotice()
	}
	var sum engine.Summary
	for _, game := range games {
		sum.Time, sum.Lines, sum.Pieces, sum.Score = sum.Time+game.Time, sum.Lines+game.Lines, sum.Pieces+game.Pieces, sum.Score+game.Score
	}
	totals := onPanel(tiles(130, 3,
		figure(u.say("GAMES"), u.words.Number(len(games))), figure(u.say("TIME"), text.Clock(sum.Time)),
		figure(u.say("LINES"), u.words.Number(sum.Lines)), figure(u.say("PIECES"), u.words.Number(sum.Pieces)),
		figure(u.say("SCORE"), u.words.Points(sum.Score)), figure(u.say("PIECES/S"), u.words.Rate(sum.PiecesPerSecond())),
	))
	return u.scrolling(scoresWidth, stacked(u.progressChart(s.filter.mode, games), totals))
}

// progressChart plots what the mode is ranked by; across modes, only speed compares.
func (u *ui) progressChart(mode engine.Mode, games []*storage.Record) fyne.CanvasObject {
	title, measure, write := u.say("PIECES/S"), engine.Summary.PiecesPerSecond, u.words.Rate
	switch mode.Ranking() {
	case engine.ByScore:
		title, write = u.say("SCORE"), func(v float64) string { return u.words.Points(int64(v)) }
		measure = func(s engine.Summary) float64 { return float64(s.Score) }
	case engine.ByTime:
		title, write = u.say("TIME"), func(v float64) string { return text.Clock(engine.Millis(v)) }
		measure = func(s engine.Summary) float64 { return float64(s.Time) }
	}
	var series widgets.Series
	for _, game := range games {
		if mode.Ranking() != engine.ByTime || game.Outcome == engine.Completed {
			series.Values = append(series.Values, measure(game.Summary))
			series.Top = max(series.Top, measure(game.Summary))
		}
	}
	chart := widgets.NewChart()
	chart.SetSeries(series)
	ends := func(left, right fyne.CanvasObject) fyne.CanvasObject {
		return container.NewBorder(nil, nil, left, right)
	}
	return onPanel(
		ends(caption(title), caption(u.say("0 to %s", write(series.Top)))),
		atLeast(fyne.NewSize(0, 170), chart),
		ends(newText(formatDate(games[0].Date), 12, look.ColorNameMuted), newText(formatDate(games[len(games)-1].Date), 12, look.ColorNameMuted)),
	)
}
