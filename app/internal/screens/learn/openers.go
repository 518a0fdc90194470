package learn

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/coaching"
	"minofall/app/internal/exercise"
	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/engine"
)

// Openers lists them, each with the player's success rate and best time.
type Openers struct {
	Config
	host *shell.Host
	// choice has the opener that was started last, or the first.
	choice exercise.OpenerChoice
}

// NewOpeners returns the list, with the guide on.
func NewOpeners(host *shell.Host, config Config) *Openers {
	return &Openers{Config: config, host: host, choice: exercise.OpenerChoice{Opener: engine.AllOpeners()[0], Guided: true}}
}

// Build implements shell.Screen.
func (s *Openers) Build(b *kit.Builder) fyne.CanvasObject {
	header := b.Header(kit.PageWidth, b.Say("Openers"), s.host.Close)
	check := func(label string, on *bool) fyne.CanvasObject {
		return b.Check(label, *on, func(checked bool) {
			*on = checked
			s.host.Refresh()
		})
	}
	list := kit.VBox(
		kit.Unpadded(b.Note(b.Say("An opener is a way to stack the first pieces for a big attack. Each deal can build it, with the hold."))),
		kit.Row(check(b.Say("Guided"), &s.choice.Guided), check(b.Say("Mirrored"), &s.choice.Mirrored)),
	)
	for _, opener := range engine.AllOpeners() {
		choice := s.choice
		choice.Opener = opener
		button := b.Button("", func() { s.start(choice) })
		if choice == s.choice {
			b.SetMain(button)
		}
		card := kit.TightVBox(kit.Card(button, kit.TitleAndBlurb{Title: coaching.NameOpener(b.Words, opener), Blurb: coaching.DescribeOpener(b.Words, opener)}, ""))
		if standing := s.Student.Standing(choice); standing != "" {
			card.Add(kit.Padded(kit.Gap/4, 2*kit.Gap, kit.Fitted(kit.BoldText(standing, 13, theme.ColorNameSuccess))))
		}
		list.Add(card)
	}
	return kit.Frame(header, b.Scrolling(kit.PageWidth, list), nil)
}

func (s *Openers) start(choice exercise.OpenerChoice) {
	s.choice = choice
	if dealt, err := s.Student.Opener(choice); err != nil {
		s.host.Dialogs.Fail("Could not start the game", err)
	} else {
		s.Nav.Start(dealt)
	}
}
