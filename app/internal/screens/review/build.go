package review

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/coaching"
	"minofall/app/internal/fumen"
	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/modes"
	"minofall/app/internal/shell"
	"minofall/app/internal/stage"
	"minofall/engine"
	"minofall/widgets"
)

// bestQuality is the top of the chart.
const bestQuality = 100

// Build implements shell.Screen. It also sets the coach to work, whom another game may have taken while this screen was covered.
func (s *Screen) Build(b *kit.Builder) fyne.CanvasObject {
	if s.found == nil {
		s.started = s.source.Start() || s.started
		s.takeFindings()
	}
	game := s.source.Game().Summary()
	still, about := stage.NewStill(b.Words, game.Setup, s.profile.Settings()), modes.NamesIn(b.Words).Mode(game.Mode)
	s.page = b.Page()
	if s.found == nil {
		s.waiting = newWaiting(b, s.source.Game().Figures().Pieces)
		return frame(header(b, b.Say("Review"), about, s.host.Close), newViewer(b, still, nil).root,
			s.waiting.chart(), b.Scrolling(mostWidth, s.withSeats(b, kit.VBox(s.waiting.card(b, s.host.Close)))))
	}

	about = b.Say("%s · accuracy %s", about, coaching.Accuracy(b.Words, s.found.Accuracy))
	top := header(b, b.Say("Review"), about, s.host.Close, b.IconButton(theme.MoreVerticalIcon(), s.offerMore))
	series := widgets.Series{Values: s.source.Qualities(), Top: bestQuality}
	for _, mistake := range s.found.Mistakes {
		series.Marks = append(series.Marks, mistake.Piece)
	}
	s.viewer, s.chart = newViewer(b, still, s.step), b.Timeline(series, s.pick)
	s.keepsArrows, s.lineButtons = []fyne.CanvasObject{s.chart}, nil
	b.SetMain(s.viewer.forward)
	cards := b.Scrolling(mostWidth, s.withSeats(b, s.cards(b)))
	s.draw()
	return frame(top, s.viewer.root, s.chart, cards)
}

// withSeats puts a choice of whose game it is over a duel's cards.
func (s *Screen) withSeats(b *kit.Builder, cards fyne.CanvasObject) fyne.CanvasObject {
	game := s.source.Game()
	setup := game.Summary().Setup
	if !setup.IsDuel() {
		return cards
	}
	name := func(seat engine.Seat) string { return modes.NamesIn(b.Words).Seat(setup, seat) }
	seats := kit.NewChoice(b, []engine.Seat{engine.FirstSeat, engine.SecondSeat}, name, game.Seat(), s.nav.ReviewSeat)
	s.keepsArrows = append(s.keepsArrows, seats)
	return kit.VBox(kit.Labelled(b.Say("Player"), seats), cards)
}

func header(b *kit.Builder, title, about string, onBack func(), buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return b.Header(mostWidth, title, onBack, slices.Insert(buttons, 0, fyne.CanvasObject(container.NewCenter(kit.Text(about, 13, look.ColorNameMuted))))...)
}

// offerMore is for the position that shows, and the open mistake's better line.
func (s *Screen) offerMore() {
	step := s.walk.step()
	if step == nil {
		return // no piece was placed
	}
	offers := s.host.PositionOffers(s.source.Game().Summary().Setup, &step.Before, s.nav.OpenSandbox)
	if s.open >= 0 {
		line := s.found.BetterLines[s.open]
		offers = append(offers, shell.Answer{Label: "Copy the better line as fumen", Do: func() {
			s.host.CopyFumen(func() (string, error) { return fumen.OfSteps(line) })
		}})
	}
	s.host.Dialogs.Offer("More", offers...)
}
