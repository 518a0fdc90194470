package app

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/look"
	"minofall/app/internal/sound"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// quietTime is how long the game's keys must rest before the result takes them.
const quietTime = time.Second

// resultScreen shows a game that has just ended, or one from the history.
type resultScreen struct {
	still
	ui     *ui
	record storage.Record
	// replay is nil if its file could not be read.
	replay *engine.Replay

	// again starts the next game. It is nil for a game from the history.
	again func()
	// place is the game's rank in the top ten, or 0.
	place    int
	isRecord bool
	// lastMash is when the screen appeared or a key last came too soon; zero once keys count.
	lastMash time.Time

	// study is what takes a simulation to know; nil until that is done.
	study *study
}

type study struct {
	heights []float64
	faults  int
}

// recordResult stores a game that has ended, and returns its result screen.
func recordResult(u *ui, id storage.GameID, replay *engine.Replay) *resultScreen {
	summary := replay.Summary()
	r := &resultScreen{ui: u, replay: replay, record: u.store.Finish(id, replay)}
	r.again = func() { u.offerGame(summary.Again()) }
	if ranking := summary.Mode.Ranking(); ranking == engine.ByScore || ranking == engine.ByTime {
		r.place = 1 + slices.IndexFunc(u.store.Top(summary.Category()), func(top storage.Record) bool { return top.ID == id })
		r.isRecord = r.place == 1 && summary.Lines > 0
	}
	return r
}

func (r *resultScreen) build() fyne.CanvasObject {
	u := r.ui
	var top fyne.CanvasObject
	if r.again == nil {
		top = u.header(pageWidth, formatDate(r.record.Date))
	}
	body := stacked(r.headline(), onPanel(tiles(88, 4, r.figures()...)), r.chart(), onPanel(tiles(88, 4, r.clears()...)))
	list, foot := u.scrolling(pageWidth, body), column(pageWidth, padded(gap, 0, r.buttons()))
	return page(top, compact(nil, list, foot), nil)
}

func (r *resultScreen) open() {
	u := r.ui
	if r.again != nil {
		r.lastMash = time.Now()
	}
	if r.isRecord {
		u.sound.Play(sound.Win)
	}
	if r.replay == nil {
		return
	}
	u.background(func() func() {
		found := &study{faults: len(r.replay.Finesse()), heights: []float64{0}}
		for _, height := range r.replay.StackHeights() {
			found.heights = append(found.heights, float64(height))
		}
		return func() {
			r.study = found
			u.refresh(r)
		}
	})
}

func (r *resultScreen) headline() fyne.CanvasObject {
	u, s := r.ui, r.record.Summary
	title := u.say("Game over")
	switch {
	case r.record.GivenUp:
		title = u.say("Given up")
	case s.Outcome == engine.Completed && s.Mode == engine.Marathon:
		title = u.say("You win!")
	case s.Outcome == engine.Completed && s.Mode.Ranking() == engine.ByScore:
		title = u.say("Time is up")
	case s.Outcome == engine.Completed:
		title = u.say("Finished!")
	case s.Outcome == engine.LimitReached:
		title = u.say("As long as a game can be")
	}
	lines := tight(
		centred(boldText(title, 18, look.ColorNameMuted)),
		centred(boldText(u.result(s), 42, theme.ColorNameForeground)),
		centred(newText(u.gameName(s.Setup), 14, look.ColorNameMuted)),
	)
	switch {
	case r.isRecord:
		cheer := centred(boldText(u.say("New record!"), 22, theme.ColorNameWarning))
		mark := func() fyne.CanvasObject { return atLeast(fyne.NewSize(64, 16), widgets.NewLogo()) }
		lines.Add(container.NewCenter(container.NewHBox(mark(), padded(gap/2, gap/2, cheer), mark())))
	case r.place > 1:
		lines.Add(centred(newText(u.say("Number %d in your top ten", r.place), 14, theme.ColorNameWarning)))
	case s.SeedChosen || s.Practice:
		lines.Add(centred(newText(u.say("Unranked"), 14, look.ColorNameMuted)))
	}
	return padded(gap, 0, lines)
}

func (r *resultScreen) figures() []fyne.CanvasObject {
	u, s := r.ui, r.record.Summary
	figures := []fyne.CanvasObject{
		figure(u.say("TIME"), text.Stopwatch(s.Time)),
		figure(u.say("LINES"), u.words.Number(s.Lines)),
		figure(u.say("LEVEL"), u.words.Number(s.FinalLevel)),
		figure(u.say("PIECES"), u.words.Number(s.Pieces)),
		figure(u.say("PIECES/S"), u.words.Rate(s.PiecesPerSecond())),
	}
	switch s.Mode.Ranking() {
	case engine.ByWins:
		figures = append(figures, figure(u.say("SENT"), u.words.Number(s.Sent)))
	case engine.ByTime:
		figures = append(figures, figure(u.say("SCORE"), u.words.Points(s.Score)))
	}
	if !s.Touch {
		faults := noValue
		if r.study != nil {
			faults = u.words.Number(r.study.faults)
		}
		figures = append(figures,
			figure(u.say("KEYS/PIECE"), u.words.Rate(float64(s.Keys)/float64(max(s.Pieces, 1)))),
			figure(u.say("FINESSE SLIPS"), faults))
	}
	return figures
}

func (r *resultScreen) clears() []fyne.CanvasObject {
	u, s := r.ui, r.record.Summary
	count := func(name string, n int) fyne.CanvasObject { return figure(name, u.words.Number(n)) }
	figures := []fyne.CanvasObject{
		count(u.say("SINGLES"), s.Clears.Singles), count(u.say("DOUBLES"), s.Clears.Doubles),
		count(u.say("TRIPLES"), s.Clears.Triples), count(u.say("QUADS"), s.Clears.Quads),
	}
	if s.Rules != engine.Modern {
		return figures // the other rules know no spins or chains
	}
	return append(figures,
		count(u.say("T-SPINS"), s.Clears.Spins+s.Clears.MiniSpins), count(u.say("BACK-TO-BACK"), s.Clears.BackToBacks),
		count(u.say("ALL CLEARS"), s.Clears.Perfects), count(u.say("BEST COMBO"), s.LongestCombo))
}

func (r *resultScreen) chart() fyne.CanvasObject {
	chart := widgets.NewChart()
	if r.study != nil {
		chart.SetSeries(widgets.Series{Values: r.study.heights, Top: float64(r.record.Height)})
	}
	return onPanel(caption(r.ui.say("STACK HEIGHT")), chart)
}

func (r *resultScreen) buttons() fyne.CanvasObject {
	u := r.ui
	// A thumb that is still tapping must not press what appears beneath it.
	settled := func(do func()) func() {
		return func() {
			if !u.touchOnly || !r.mashing() {
				do()
			}
		}
	}
	watch := u.newButton(u.say("Replay"), settled(func() { u.push(newReplayScreen(u, r.replay)) }))
	review := u.newButton(u.say("Review"), settled(func() { u.push(newReviewScreen(u, r.replay)) }))
	watch.setEnabled(r.replay != nil)
	review.setEnabled(r.replay != nil)
	if r.again == nil {
		u.focus.main = watch.as(widget.HighImportance)
		return row(watch, review, u.newButton(u.say("Delete"), r.askDelete))
	}
	again := u.newMainButton(u.say("Play again"), settled(r.again))
	return tiles(120, 4, again, u.newButton(u.say("Home"), settled(u.goHome)), watch, review)
}

func (r *resultScreen) askDelete() {
	u := r.ui
	u.confirm(u.say("Delete this game?"), u.say("Its score and its replay will be gone for good."), u.say("Delete"), func() {
		u.store.Delete(r.record.ID)
		for _, open := range u.screens {
			if scores, ok := open.(*scoresScreen); ok {
				scores.forget(r.record.ID)
			}
		}
		u.pop()
	})
}

// mashing notes a press, and reports whether it came too soon after the game or the press before.
func (r *resultScreen) mashing() bool {
	if now := time.Now(); !r.lastMash.IsZero() && now.Sub(r.lastMash) < quietTime {
		if !r.ui.touchOnly {
			r.lastMash = now
		}
		return true
	}
	r.lastMash = time.Time{}
	return false
}

func (r *resultScreen) keyDown(key storage.Key) bool {
	action := r.ui.actionOf(key)
	restart := action == storage.ActionRestart && r.again != nil
	if instant := restart && r.record.Mode == engine.Sprint; action != "" && !instant && r.mashing() {
		return true
	}
	if restart {
		r.again()
	}
	return restart
}

func formatDate(t time.Time) string { return t.Local().Format("2006-01-02 15:04") }
