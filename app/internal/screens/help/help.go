// Package help is How to play, with the controls as they are now set.
package help

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"minofall/app/internal/input"
	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/kit"
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// arrowScroll is the share of its height that an arrow key moves the page by.
const arrowScroll = 0.25

// Screen is How to play.
type Screen struct {
	host    *shell.Host
	keymap  *input.Keymap
	profile *profile.Profile
	page    *kit.Page
}

// New returns How to play.
func New(host *shell.Host, player *profile.Profile, keymap *input.Keymap) *Screen {
	return &Screen{host: host, profile: player, keymap: keymap}
}

// Build implements shell.Screen.
func (s *Screen) Build(b *kit.Builder) fyne.CanvasObject {
	s.page = b.Page()
	section := func(title text.Phrase, content fyne.CanvasObject) fyne.CanvasObject {
		return kit.OnPanel(kit.Caption(b.Say(title)), content)
	}
	paragraph := func(content text.Phrase) fyne.CanvasObject { return kit.Unpadded(b.Paragraph(b.Say(content))) }
	first, second := kit.VBox(section("THE AIM", paragraph(
		"Move and turn the falling pieces to fill whole rows. A full row clears. The game ends when the stack reaches the top."))), kit.VBox()
	gestures := input.GestureGuide(b.Words, engine.Modern.Traits(), s.profile.Settings())
	switch {
	case b.Touch && s.profile.Settings().Touch == storage.TouchButtons:
		first.Add(section("BUTTONS", input.ButtonGuide(b.Words)))
	case b.Touch:
		first.Add(section("GESTURES", gestures))
	case b.OnPad():
		first.Add(section("GAMEPAD", s.keys(b)))
		second.Add(section("OUTSIDE A GAME", steeringGuide(b)))
	default:
		first.Add(section("KEYS", s.keys(b)))
		second.Add(section("MOUSE", kit.VBox(gestures, kit.Unpadded(b.Note(b.Say("The mouse plays once you turn it on in Settings, under Touch."))))))
	}
	second.Add(section("SCORING MORE", kit.VBox(
		paragraph("Four rows at once pay far more than four singles. Keep one column open, and wait for the long piece."),
		paragraph("Under Modern rules, turning a T into a tight slot is a T-spin. Clearing with piece after piece is a combo."),
		paragraph("After a game, Review shows your costliest placements beside better ones. Step through both to see why, then try again."),
	)))
	return kit.Frame(b.Header(kit.WidePageWidth, b.Say("How to play"), s.host.Close), b.Scrolling(kit.WidePageWidth, kit.Columns(first, second)), nil)
}

func (s *Screen) keys(b *kit.Builder) fyne.CanvasObject {
	var rows []kit.TitleAndBlurb
	for _, named := range input.Actions() {
		keys := strings.Join(s.keymap.Labels(named.Action), " / ")
		rows = append(rows, kit.TitleAndBlurb{Title: cmp.Or(keys, text.NoValue), Blurb: b.Say(named.Name)})
	}
	return kit.Glossary(rows)
}

func steeringGuide(b *kit.Builder) fyne.CanvasObject {
	return kit.Glossary([]kit.TitleAndBlurb{
		{Title: "A", Blurb: b.Say("Choose")},
		{Title: "B", Blurb: b.Say("Back")},
		{Title: "Y", Blurb: b.Say("Menu")},
		{Title: "LB / RB", Blurb: b.Say("Next tab or control")},
		{Title: "LT / RT", Blurb: b.Say("Scroll")},
	})
}

// KeyDown scrolls with the arrows, as there are no controls for the focus to follow.
func (s *Screen) KeyDown(key storage.Key) bool {
	switch key {
	case keyboard.Up:
		return s.page.ScrollBy(-arrowScroll)
	case keyboard.Down:
		return s.page.ScrollBy(arrowScroll)
	}
	return false
}
