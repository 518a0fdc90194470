package input

import (
	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/app/internal/text"
)

// GestureGuide returns the table of gestures and what they do.
func GestureGuide(words *text.Catalogue) *fyne.Container {
	gesture := func(how, does text.Phrase) kit.TitleAndBlurb {
		return kit.TitleAndBlurb{Title: words.Say(how), Blurb: words.Say(does)}
	}
	return kit.Glossary([]kit.TitleAndBlurb{
		gesture("Drag sideways", "Move"),
		gesture("Tap left or right", "Turn that way"),
		gesture("Drag down slowly", "Soft drop"),
		gesture("Flick down", "Hard drop"),
		gesture("Swipe up", "Hold"),
	})
}
