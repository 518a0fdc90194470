package result

import (
	"slices"
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/app/internal/modes"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/widgets"
)

// chartSamples is how many moments of a round its charts show.
const chartSamples = 240

// round shows both sides of a match's round.
type round struct {
	b    *kit.Builder
	game engine.Summary
	// timelines is nil until the round has been simulated.
	timelines [][]engine.Moment
}

// figuresOf goes by the timeline for a game from before the seats were recorded.
func (r round) figuresOf(seat engine.Seat) (figures engine.SeatFigures, known bool) {
	switch {
	case len(r.game.Seats) > 0:
		return r.game.Seats[seat], true
	case r.timelines != nil:
		return r.timelines[seat][len(r.timelines[seat])-1].SeatFigures, true
	}
	return figures, false
}

// table has a column for each seat, with the captions between them.
func (r round) table() fyne.CanvasObject {
	words := r.b.Words
	name := func(seat engine.Seat) fyne.CanvasObject {
		return kit.Name(kit.Centred(kit.BoldText(modes.NamesIn(words).Seat(r.game.Setup, seat), 16, stage.SeatColour(seat))))
	}
	which, wins := text.Clock(r.game.Time), r.game.Match.Wins
	if r.game.Match.FirstTo > 1 {
		which = words.Say("ROUND %d", wins[0]+wins[1]+1) + " · " + which
	}
	rows := kit.TightVBox(kit.Row(name(engine.FirstSeat), kit.Fitted(kit.Centred(kit.Caption(which))), name(engine.SecondSeat)))
	add := func(caption text.Phrase, format func(engine.SeatFigures) string) {
		cell := func(seat engine.Seat) fyne.CanvasObject {
			value := text.NoValue
			if figures, known := r.figuresOf(seat); known {
				value = format(figures)
			}
			return kit.Fitted(kit.Centred(kit.BoldText(value, 17, theme.ColorNameForeground)))
		}
		rows.Add(kit.Row(cell(engine.FirstSeat), kit.Fitted(kit.Centred(kit.Caption(words.Say(caption)))), cell(engine.SecondSeat)))
	}
	add("ATTACK/MIN", func(f engine.SeatFigures) string { return words.Rate(f.AttackPerMinute()) })
	add("PIECES/S", func(f engine.SeatFigures) string { return words.Rate(f.PiecesPerSecond()) })
	add("VS SCORE", func(f engine.SeatFigures) string { return words.Rate(f.VSScore()) })
	add("SENT", func(f engine.SeatFigures) string { return words.Number(f.Sent) })
	return kit.OnPanel(rows)
}

func (r round) charts() fyne.CanvasObject {
	const leastSent = 4 // so that one line does not fill the chart
	return kit.OnPanel(kit.Row(
		r.chart("LINES SENT", leastSent, func(m engine.Moment) int { return m.Sent }),
		r.chart("STACK HEIGHT", r.game.Height, func(m engine.Moment) int { return m.StackHeight }),
	))
}

func (r round) chart(caption text.Phrase, leastTop int, measure func(engine.Moment) int) fyne.CanvasObject {
	chart := widgets.NewChart()
	if r.timelines != nil {
		first, second := r.sample(engine.FirstSeat, measure), r.sample(engine.SecondSeat, measure)
		chart.SetSeries(widgets.Series{Values: first, Rival: second, Top: max(float64(leastTop), slices.Max(first), slices.Max(second))})
	}
	return kit.VBox(kit.Fitted(kit.Caption(r.b.Say(caption))), chart)
}

// sample measures a seat at even times, as the two lock their pieces at different ones.
func (r round) sample(seat engine.Seat, measure func(engine.Moment) int) []float64 {
	timeline, values := r.timelines[seat], make([]float64, chartSamples+1)
	for i := range values {
		at := r.game.Time * engine.Millis(i) / chartSamples
		moment := engine.Moment{StackHeight: r.game.Players[seat].Handicap}
		if passed := sort.Search(len(timeline), func(j int) bool { return timeline[j].Time > at }); passed > 0 {
			moment = timeline[passed-1]
		}
		values[i] = float64(measure(moment))
	}
	return values
}

// matchTitle says who has won a duel, a round that did not end its match, or a match that the player lost. It is "" for any other game.
func matchTitle(words *text.Catalogue, game engine.Summary) string {
	winner := engine.FirstSeat
	if game.Outcome == engine.Lost {
		winner = engine.SecondSeat
	}
	_, goesOn := game.NextRound()
	goesOn = goesOn || game.Practice && game.Match.FirstTo > 1 // its match was played out elsewhere
	switch duel := game.IsDuel(); {
	case !duel && !goesOn && (game.Match.FirstTo <= 1 || winner == engine.FirstSeat):
		return ""
	case game.Outcome == engine.Drawn:
		return words.Say("Draw")
	case game.Outcome != engine.Won && game.Outcome != engine.Lost:
		return ""
	case !duel && winner == engine.FirstSeat:
		return words.Say("You win the round")
	case goesOn:
		return words.Say("%s wins the round", modes.NamesIn(words).Seat(game.Setup, winner))
	}
	return words.Say("%s wins!", modes.NamesIn(words).Seat(game.Setup, winner))
}
