package app

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/widgets"
)

// gauge is a captioned number beside the board. It writes its text only when
// the number changes, so a frame in which nothing happens allocates nothing.
type gauge struct {
	caption *canvas.Text
	readout *widgets.Readout
	read    func(*engine.View) int64
	write   func(int64) string
	shown   int64
}

// gauges is a mode's numbers. Each list has the most important first.
type gauges struct {
	headline       *gauge
	stats, records []*gauge
}

func (g gauges) all() []*gauge {
	return append(append([]*gauge{g.headline}, g.stats...), g.records...)
}

func newGauge(name string, read func(*engine.View) int64, write func(int64) string) *gauge {
	return &gauge{caption: caption(name), readout: widgets.NewReadout(), read: read, write: write, shown: math.MinInt64}
}

func fixedGauge(name, value string) *gauge {
	return newGauge(name, func(*engine.View) int64 { return 0 }, func(int64) string { return value })
}

func (g *gauge) update(v *engine.View) {
	if value := g.read(v); value != g.shown {
		g.shown = value
		g.readout.SetText(g.write(value))
	}
}

func (g *gauge) place(r rect, captionHeight float32, align fyne.TextAlign) {
	r.cutTop(captionHeight).placeText(g.caption, align)
	if g.readout.Alignment != align {
		g.readout.Alignment = align
		g.readout.Refresh()
	}
	r.place(g.readout)
}

// modeGauges returns the numbers that matter in a mode. The headline is what is left, if anything is.
func (u *ui) modeGauges(mode engine.Mode, view *engine.View) gauges {
	count := func(name string, read func(*engine.Board) int) *gauge {
		return newGauge(name, func(v *engine.View) int64 { return int64(read(&v.Player)) }, u.words.Points)
	}
	seconds := func(s int64) string { return text.Clock(engine.Millis(s * 1000)) }
	score := newGauge(u.say("SCORE"), func(v *engine.View) int64 { return v.Player.Score }, u.words.Points)
	level := count(u.say("LEVEL"), func(b *engine.Board) int { return b.Level })
	lines := count(u.say("LINES"), func(b *engine.Board) int { return b.Lines })
	pieces := count(u.say("PIECES"), func(b *engine.Board) int { return b.Pieces })
	clock := newGauge(u.say("TIME"), func(v *engine.View) int64 { return int64(v.Time / 1000) }, seconds)
	stopwatch := newGauge(u.say("TIME"), func(v *engine.View) int64 { return int64(v.Time) },
		func(ms int64) string { return text.Stopwatch(engine.Millis(ms)) })
	// Speed is as of the last lock, so that it does not tick down and cost a frame each time.
	speed := newGauge(u.say("PIECES/S"), func(v *engine.View) int64 {
		return int64(v.Player.Pieces) * 100_000 / int64(max(v.Player.LastLock.At, 1000))
	}, func(hundredths int64) string { return u.words.Rate(float64(hundredths) / 100) })
	left := func(b *engine.Board) int { return b.LinesLeft }

	switch mode {
	case engine.Sprint:
		return gauges{headline: count(u.say("LINES LEFT"), left), stats: []*gauge{stopwatch, speed}}
	case engine.Dig:
		return gauges{headline: count(u.say("ROWS LEFT"), left), stats: []*gauge{stopwatch, pieces, speed}}
	case engine.Ultra, engine.Daily:
		timeLeft := func(v *engine.View) int64 { return int64(v.TimeLimit-v.Time+999) / 1000 }
		return gauges{headline: newGauge(u.say("TIME LEFT"), timeLeft, seconds), stats: []*gauge{score, lines, speed}}
	case engine.Zen:
		return gauges{headline: score, stats: []*gauge{lines, pieces}}
	case engine.Versus:
		sent := count(u.say("SENT"), func(b *engine.Board) int { return b.Sent })
		return gauges{headline: sent, stats: []*gauge{level, clock, speed}}
	}
	if goal := view.Player.Goal; goal > 0 {
		lines.write = func(n int64) string { return u.words.Points(n) + " / " + u.words.Number(goal) }
	}
	return gauges{headline: score, stats: []*gauge{level, lines, clock, speed}}
}

// gauges adds the player's records to the mode's numbers.
func (p *playScreen) gauges() gauges {
	u := p.ui
	g := u.modeGauges(p.setup.Mode, &p.view)
	if p.watching() {
		g.headline.caption.Text = u.say("THE BOT’S SCORE")
	}
	switch p.setup.Mode.Ranking() {
	case engine.ByWins:
		g.records = []*gauge{fixedGauge(u.say("WINS–LOSSES"), u.matchRecord(p.setup.Rival))}
	case engine.ByScore, engine.ByTime:
		last := noValue
		if record, ok := u.store.Last(p.setup.Category()); ok {
			last = u.result(record.Summary)
		}
		g.records = []*gauge{fixedGauge(u.say("BEST"), u.best(p.setup)), fixedGauge(u.say("LAST"), last)}
	}
	if top := u.store.Top(p.setup.Category()); len(top) > 0 && len(top[0].Splits) > 0 {
		g.stats = append(g.stats, p.paceGauge(top[0].Splits))
	}
	return g
}

// paceGauge shows how far ahead of the best Sprint, or behind it, the last split was.
func (p *playScreen) paceGauge(best []engine.Millis) *gauge {
	splitsPassed := func(v *engine.View) int64 { return int64(v.Player.Lines / engine.SplitLines) }
	g := newGauge(p.ui.say("VS BEST"), splitsPassed, nil)
	g.write = func(int64) string {
		splits := p.session.Replay().Summary().Splits
		last := min(len(splits), len(best)) - 1
		if last < 0 {
			return noValue
		}
		behind := splits[last] - best[last]
		g.readout.ColorName = theme.ColorNameSuccess
		if behind > 0 {
			g.readout.ColorName = theme.ColorNameError
		}
		return text.Gap(behind)
	}
	return g
}
