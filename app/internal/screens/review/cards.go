package review

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/coaching"
	"minofall/app/internal/kit"
	"minofall/app/internal/stage"
	"minofall/engine"
)

func (s *Screen) cards(b *kit.Builder) fyne.CanvasObject {
	list := kit.VBox()
	s.openCard, s.revealedIn = nil, fyne.Size{}
	add := func(about topic, card fyne.CanvasObject) {
		if list.Add(card); about == s.open {
			s.openCard = card
		}
	}
	if len(s.found.Mistakes) == 0 {
		list.Add(kit.OnPanel(kit.Unpadded(s.noMistakes(b))))
	}
	for i := range s.found.Mistakes {
		add(topic(i), s.mistakeCard(b, topic(i)))
	}
	if s.wentWell() {
		add(wentWellTopic, s.wentWellCard(b))
	}
	if game := s.source.Game().Summary(); !game.Touch && game.Keys > 0 {
		add(finesseTopic, s.finesseCard(b))
	}
	return list
}

func (s *Screen) noMistakes(b *kit.Builder) *widget.Label {
	if outcome := s.source.Game().Summary().Outcome.For(s.source.Game().Seat()); outcome == engine.ToppedOut || outcome == engine.Lost {
		return b.Paragraph(b.Say("No one piece lost this game."))
	}
	praise := b.Paragraph(b.Say("No mistakes found. Well played!"))
	praise.Importance, praise.TextStyle.Bold = widget.SuccessImportance, true
	return praise
}

func (s *Screen) mistakeCard(b *kit.Builder, card topic) fyne.CanvasObject {
	m := &s.found.Mistakes[card]
	title, cost := b.Say("Piece %d", m.Piece+1), coaching.Estimate(b.Words, m.Loss, s.found.Unit)
	if card != s.open {
		summary := coaching.Summarise(b.Words, m.Reason, m.Count)
		if m.TurningPoint {
			summary += " · " + b.Say("the turning point")
		}
		return closedCard(b, newHeading(title, cost), summary, func() { s.choose(card) })
	}

	words := kit.TightVBox(kit.Unpadded(b.Paragraph(coaching.Explain(b.Words, m.Reason, m.Count))))
	if m.TurningPoint {
		lost := b.Paragraph(b.Say("This is where the game began to be lost."))
		lost.Importance = widget.WarningImportance
		words.Objects = slices.Insert(words.Objects, 0, kit.Unpadded(lost))
	}
	for _, note := range coaching.Circumstances(b.Words, m) {
		words.Add(kit.Unpadded(b.Note(note)))
	}
	line := func(label string, which route) choosable {
		return newChoosable(b.Button(label, func() { s.follow(which) }))
	}
	s.lineButtons = map[route]choosable{betterLine: line(b.Say("Better line"), betterLine), playedLine: line(b.Say("What you played"), playedLine)}
	lines := kit.Row(s.lineButtons[betterLine].root, s.lineButtons[playedLine].root)
	s.keepsArrows = append(s.keepsArrows, lines)
	body := []fyne.CanvasObject{words, lines}
	var practice []fyne.CanvasObject
	// The bot would make the try in a game of its own, and a sandbox's would start before the edits.
	if game := s.source.Game().Summary(); slices.Contains(game.Controllers(), engine.Person) && !game.Mode.AllowsEdits() {
		practice = append(practice, b.MainButton(b.Say("Try again"), s.tryAgain))
	}
	body = append(body, kit.Shared(append(practice, b.Button(b.Say("Add to my puzzles"), func() { s.nav.AddPuzzle(*m) }))...))
	return openCard(newHeading(title, b.Say("cost %s", cost)), body...)
}

func (s *Screen) wentWell() bool {
	return s.found.BestMoment.Number > 0 || coaching.NameOpener(s.host.Words, s.found.Opener) != ""
}

func (s *Screen) wentWellCard(b *kit.Builder) fyne.CanvasObject {
	var names []string
	var rows []fyne.CanvasObject
	add := func(name, detail string, piece int) {
		row := b.Button("", func() { s.showPiece(piece) })
		names, rows = append(names, name), append(rows, kit.Card(row, kit.TitleAndBlurb{Title: name, Blurb: detail}, ""))
		if s.open == wentWellTopic {
			b.SetMain(row)
		}
	}
	if opener := coaching.NameOpener(b.Words, s.found.Opener); opener != "" {
		add(opener, b.Say("Step through it from the first piece"), 0)
	}
	if best := s.found.BestMoment; best.Number > 0 {
		earned := coaching.Earned(b.Words, s.found.Unit, best.Points, best.Lines, best.Sent)
		add(stage.NameClear(b.Words, best.Clear), b.Say("Best moment: piece %d, for %s", best.Number, earned), best.Number-1)
	}
	title := newHeading(b.Say("What went well"), "")
	title.title.Color = theme.Color(theme.ColorNameSuccess)
	if s.open != wentWellTopic {
		return closedCard(b, title, strings.Join(names, " · "), func() { s.choose(wentWellTopic) })
	}
	return openCard(title, rows...)
}
