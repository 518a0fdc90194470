package setup

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"minofall/app/internal/kit"
	"minofall/app/internal/modes"
	"minofall/app/internal/shell"
	"minofall/engine"
)

// Rival chooses the bot's strength.
type Rival struct {
	host    *shell.Host
	matches modes.Matches
	start   func(engine.Setup)
	setup   engine.Setup
}

// NewRival returns the screen, with the focus on the setup's rival.
func NewRival(host *shell.Host, matches modes.Matches, setup engine.Setup, start func(engine.Setup)) *Rival {
	return &Rival{host: host, matches: matches, start: start, setup: setup}
}

// Build implements shell.Screen.
func (r *Rival) Build(b *kit.Builder) fyne.CanvasObject {
	names, cards := modes.NamesIn(b.Words), kit.VBox()
	for level := 1; level <= engine.RivalLevels; level++ {
		button := b.Button("", func() {
			setup := r.setup
			setup.Rival = level
			r.start(setup)
		})
		if level == r.setup.Rival {
			b.SetMain(button)
		}
		about := kit.TitleAndBlurb{Title: names.Rival(level), Blurb: b.Say(modes.DescribeRival(level).Blurb)}
		cards.Add(kit.Card(button, about, names.MatchRecord(r.matches, r.setup.Mode, level)))
	}
	help := kit.Unpadded(b.Note(b.Say("Clear two lines or more at once to send garbage. The red meter shows what is waiting for you.")))
	body := container.NewVBox(cards, kit.Padded(kit.Gap, 0, help))
	return kit.Frame(b.Header(kit.PageWidth, names.Mode(r.setup.Mode), r.host.Close), b.Scrolling(kit.PageWidth, body), nil)
}
