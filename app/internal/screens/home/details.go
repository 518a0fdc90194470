package home

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/modes"
	"minofall/app/internal/text"
	"minofall/engine"
)

// modeDetails returns the chosen mode's name, options and bests over its Play button, and the height that they need.
func (s *Screen) modeDetails(b *kit.Builder) (details *fyne.Container, height func() float32) {
	setup := s.profile.SetupFor(s.chosen())
	body := kit.VBox(s.about(b, setup))
	for _, part := range [][]fyne.CanvasObject{s.options(b, setup), s.bests(b, setup)} {
		if len(part) > 0 {
			body.Add(s.spaced(kit.VBox(part...)))
		}
	}
	scroll, foot := b.Scrolling(kit.PageWidth, body), kit.Column(kit.PageWidth, kit.Padded(kit.Gap, 0, s.foot(b, setup)))
	return kit.Padded(kit.Gap/2, 0, kit.Frame(nil, scroll, foot)), func() float32 {
		return scroll.Content.MinSize().Height + foot.MinSize().Height + 2*kit.Gap
	}
}

func (s *Screen) spaced(part fyne.CanvasObject) fyne.CanvasObject {
	if s.shape == short {
		return part
	}
	return kit.Padded(kit.Gap/2, 0, part)
}

func blurb(setup engine.Setup) text.Phrase {
	if !setup.HasGoal() {
		return modes.Describe(setup.Mode).EndlessBlurb
	}
	return modes.Describe(setup.Mode).Blurb
}

func (s *Screen) about(b *kit.Builder, setup engine.Setup) fyne.CanvasObject {
	size := float32(26)
	if s.shape == short {
		size = 18
	}
	line := b.Paragraph(b.Say(blurb(setup)))
	if setup.IsDuel() { // its name says enough, and its options have no room for a note
		line = b.Note(b.Say("A handicap gives the stronger player rows of garbage."))
	}
	line.Importance = widget.LowImportance
	about := kit.TightVBox(kit.Fitted(kit.BoldText(s.names.Mode(setup.Mode), size, theme.ColorNameForeground)), kit.Unpadded(line))
	if streak := s.streak(b, setup.Mode); streak != "" {
		about.Add(kit.Fitted(kit.BoldText(streak, theme.TextSize(), theme.ColorNameWarning)))
	}
	return about
}

func (s *Screen) foot(b *kit.Builder, setup engine.Setup) fyne.CanvasObject {
	var label text.Phrase = "Play"
	if setup.Mode == modes.WatchBot {
		label = "Watch"
	}
	s.playButton = b.Button(b.Say(label), func() { s.play(setup.Mode) }).As(widget.HighImportance)
	if s.showsSheet() {
		b.SetMain(s.playButton)
	}
	ways := []fyne.CanvasObject{s.playButton}
	if best, ok := s.store.Best(setup.Category()); ok && setup.Mode.Choices().Race {
		ways = append(ways, b.Button(b.Say("Race my best"), func() {
			s.closeSheet()
			s.matches.RaceGame(best.ID)
		}))
	}
	foot := kit.VBox(kit.AtLeast(fyne.NewSize(0, kit.Fingertip), kit.Shared(ways...)))
	if !b.Touch && s.shape > short {
		note := b.Say("Enter plays · Tab for options")
		if b.OnPad() {
			note = b.Say("A plays · RB for options · Y for the menu")
		}
		s.keysNote = kit.Centred(kit.Text(note, 12, look.ColorNameMuted))
		foot.Add(kit.Fitted(s.keysNote))
	}
	return foot
}

// bests lists the first three of everyone's games, or the player's record against each rival.
func (s *Screen) bests(b *kit.Builder, setup engine.Setup) (rows []fyne.CanvasObject) {
	const shown, discSize = 3, 24
	switch ranking := setup.Mode.Ranking(); {
	case ranking == engine.Unranked:
		return nil
	case setup.IsDuel():
		return matchOptions{s, b, setup}.record()
	case ranking == engine.ByWins:
		rows = append(rows, kit.Caption(b.Say("WINS–LOSSES")))
		for level := 1; level <= engine.RivalLevels; level++ {
			name := kit.Text(s.names.Rival(level), theme.TextSize(), theme.ColorNameForeground)
			rows = append(rows, withResult(nil, name, s.names.MatchRecord(s.store, setup.Mode, level)))
		}
		return append(rows, kit.Unpadded(b.Note(b.Say("Clear two lines or more at once to send garbage. The red meter shows what is waiting for you."))))
	}
	top := s.store.Top(setup.Category())
	rows = append(rows, kit.Caption(b.Say("BEST")))
	for i, game := range top[:min(len(top), shown)] {
		name := kit.Name(kit.Text(s.names.PlayerOf(game, s.profile.Players()), theme.TextSize(), theme.ColorNameForeground))
		rows = append(rows, withResult(kit.NewRankDisc(i+1, discSize).Root, kit.Padded(0, kit.Gap/2, name), s.names.Result(game.Summary)))
	}
	if len(top) == 0 {
		rows = append(rows, kit.Unpadded(b.Note(b.Say("No result yet. The first is a record."))))
	}
	return rows
}

func withResult(rank, name fyne.CanvasObject, result string) fyne.CanvasObject {
	return container.NewBorder(nil, nil, rank, kit.BoldText(result, theme.TextSize(), theme.ColorNameForeground), name)
}
