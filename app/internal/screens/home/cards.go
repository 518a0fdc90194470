package home

import (
	"image/color"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/modes"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/widgets"
)

// list is the games to continue, and then the cards in their groups.
func (s *Screen) list(b *kit.Builder) fyne.CanvasObject {
	cards := map[text.Phrase][]fyne.CanvasObject{modes.Learn: s.learnCards(b)}
	for _, mode := range append(engine.AllModes(), modes.WatchBot) {
		if group := modes.Describe(mode).Group; offered(s.host, mode) {
			cards[group] = append(cards[group], s.modeCard(b, mode))
		}
	}
	list := kit.VBox(s.continueCards(b)...)
	if s.shape == short { // it has no height for groups
		list.Add(kit.Tiles(140, 3, slices.Concat(cards[modes.Play], cards[modes.Compete], cards[modes.Learn])...))
		return list
	}
	for _, group := range []text.Phrase{modes.Play, modes.Compete, modes.Learn} {
		heading := kit.Caption(b.Say(group))
		tiles := kit.Tiles(140, 3, cards[group]...)
		switch s.shape {
		case tall, roomy:
			list.Add(kit.TightVBox(kit.Padded(kit.Gap, 0, heading), tiles))
		default:
			list.Add(kit.TightVBox(kit.Padded(kit.Gap/4, 0, heading), tiles))
		}
	}
	return list
}

// continueCards leads with the newest game, and leaves out any other that its mode's card leads to.
func (s *Screen) continueCards(b *kit.Builder) (cards []fyne.CanvasObject) {
	for i, game := range s.profile.Unfinished() {
		if waiting, _ := s.profile.UnfinishedLike(game.Setup); i > 0 && !game.Practice && !game.Race && waiting.ID == game.ID {
			continue
		}
		button := b.Button("", func() { s.nav.ContinueGame(game.ID) })
		if i == 0 {
			b.SetMain(button.As(widget.HighImportance))
		}
		cards = append(cards, kit.Card(button, kit.TitleAndBlurb{Title: b.Say("Continue"), Blurb: s.names.Progress(game.Summary)}, ""))
	}
	return cards
}

// learnCards lead straight on, as they have no options.
func (s *Screen) learnCards(b *kit.Builder) []fyne.CanvasObject {
	card := func(open func(), piece engine.Piece, title, blurb text.Phrase, standing string) fyne.CanvasObject {
		if standing == "" && s.shape >= tall {
			standing = b.Say(blurb)
		}
		return s.card(b.Button("", open), piece, b.Say(title), standing)
	}
	var due string
	if count := s.practice.DuePuzzles(); count > 0 {
		due = b.Words.Plural("{{.PluralCount}} of yours are due", count)
	}
	return []fyne.CanvasObject{
		card(s.nav.ShowHelp, engine.PieceJ, "How to play", "The aim and the controls", ""),
		card(s.practice.ShowPuzzles, engine.PieceT, "Puzzles", "Tucks, spins and more", due),
		card(s.practice.ShowOpeners, engine.PieceS, "Openers", "Strong starts, with a guide", ""),
		card(s.practice.StartFinesse, engine.PieceL, "Finesse", "Use the fewest presses", ""),
	}
}

func (s *Screen) modeCard(b *kit.Builder, mode engine.Mode) fyne.CanvasObject {
	button := b.Button("", func() { s.tapCard(mode) })
	button.OnEnter, s.cards[mode] = func() { s.play(mode) }, button
	setup := s.profile.SetupFor(mode)
	line := s.standing(b, setup)
	if line == "" && s.shape >= tall {
		line = b.Say(blurb(setup))
	}
	card := s.card(button, modes.Describe(mode).Icon, s.names.Mode(mode), line)
	if s.shape != narrow { // the arrows go from card to card, and each would change the options on the way to them
		button.OnTab = func() { s.page.FocusFirstIn(s.details) }
	}
	if mode != s.chosen() {
		return card
	}
	b.SetMain(button)
	if s.shape == narrow {
		return card
	}
	outline := canvas.NewRectangle(color.Transparent)
	outline.StrokeColor, outline.StrokeWidth = theme.Color(theme.ColorNamePrimary), 2
	outline.CornerRadius = theme.Size(theme.SizeNameButtonRadius)
	return container.NewStack(card, outline)
}

// card lays a piece, a title and perhaps a line over a button.
func (s *Screen) card(button *kit.Button, piece engine.Piece, title, line string) *fyne.Container {
	icon := widgets.NewPreview(stage.BoardStyle(s.profile.Settings()))
	icon.SetFigure(engine.FigureOf(piece))
	heading, under := kit.BoldText(title, 0, theme.ColorNameForeground), kit.Text(line, 0, look.ColorNameMuted)
	return kit.Arranged(fyne.NewSize(0, s.shape.cardHeight()), func(r kit.Rect) {
		r.Place(button)
		const lineHeight = 17
		r = r.Inset(min(r.W/16, 2*kit.Gap), 0)
		titleHeight, own := min(16+r.H/10, 25), kit.Rect{}
		if s.shape >= tall { // the line has the card's whole width
			r = r.Centre(r.W, 36+lineHeight+kit.Gap/2)
			own = r.CutBottom(lineHeight)
			r.CutBottom(kit.Gap / 2)
		}
		r.CutLeft(min(0.23*r.W, 48)).Place(icon)
		r.CutLeft(kit.Gap + min(r.W/40, kit.Gap/2))
		if line != "" && s.shape < tall {
			r = r.Centre(r.W, titleHeight+lineHeight)
			own = r.CutBottom(lineHeight)
		}
		r.Centre(r.W, titleHeight).PlaceText(heading, fyne.TextAlignLeading)
		own.PlaceText(under, fyne.TextAlignLeading)
	}, button, heading, under, icon)
}

// standing says how the player has done in a mode, or is "".
func (s *Screen) standing(b *kit.Builder, setup engine.Setup) string {
	var standing string
	if best, ok := s.store.Best(setup.Category()); ok && setup.Mode.Ranking() != engine.ByWins {
		standing = s.names.Result(best.Summary)
	} else if record := s.names.MatchRecord(s.store, setup.Mode, kit.Span(1, engine.RivalLevels)...); record != text.NoValue {
		standing = record
	} else if setup.IsDuel() {
		if wins := s.store.Pair(setup.Players).Matches; wins != [2]int{} {
			standing = s.names.Wins(wins)
		}
	}
	if game, ok := s.profile.UnfinishedLike(setup); ok && game.ID != s.profile.Unfinished()[0].ID {
		return b.Say("A game is waiting")
	}
	streak := s.streak(b, setup.Mode)
	if standing != "" && streak != "" {
		return standing + " · " + streak
	}
	return standing + streak
}

func (s *Screen) streak(b *kit.Builder, mode engine.Mode) string {
	if days := s.store.LocalStreak(time.Now()); days > 0 && modes.Describe(mode).Streak {
		return b.Words.Plural("{{.PluralCount}}-day streak", days)
	}
	return ""
}
