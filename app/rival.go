package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"minofall/engine"
)

// rivalScreen chooses the bot's level for Versus.
type rivalScreen struct {
	still
	ui *ui
}

func (s *rivalScreen) build() fyne.CanvasObject {
	u := s.ui
	about := [engine.RivalLevels]string{
		u.say("Slow, and often careless"), u.say("Steady, with some slips"), u.say("Stacks cleanly and hits back"),
		u.say("Fast, and plans T-spins"), u.say("Very fast, and sees far ahead"),
	}
	cards := stacked()
	for level := 1; level <= engine.RivalLevels; level++ {
		b := u.newButton("", func() {
			setup := u.setupFor(engine.Versus)
			setup.Rival = level
			u.startGame(setup)
		})
		if level == u.settings.Memory.Rival {
			u.focus.main = b
		}
		cards.Add(newCard(b, described{u.rivalName(level), about[level-1]}, u.matchRecord(level)).root)
	}
	help := flush(u.note(u.say("Clear two lines or more at once to send garbage. The red meter shows what is waiting for you.")))
	return page(u.header(pageWidth, u.say("Versus")), u.scrolling(pageWidth, container.NewVBox(cards, padded(gap, 0, help))), nil)
}
