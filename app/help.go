package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/input/keyboard"
	"minofall/storage"
)

// helpScreen is How to play, with the controls as they are now set.
type helpScreen struct {
	still
	ui *ui
}

func (u *ui) showHelp() { visit(u, &helpScreen{ui: u}) }

func (h *helpScreen) build() fyne.CanvasObject {
	u := h.ui
	section := func(title string, content fyne.CanvasObject) fyne.CanvasObject {
		return onPanel(caption(title), content)
	}
	body := stacked(section(u.say("THE AIM"), flush(u.paragraph(
		u.say("Move and turn the falling pieces to fill whole rows. A full row clears. The game ends when the stack reaches the top.")))))
	if u.touchOnly {
		body.Add(section(u.say("GESTURES"), u.gestureGuide()))
	} else {
		var keys []described
		for _, named := range u.actions() {
			keys = append(keys, described{u.keyLabels(named.action), named.name})
		}
		body.Add(section(u.say("KEYS"), glossary(keys)))
		body.Add(section(u.say("MOUSE"), u.gestureGuide()))
	}
	body.Add(section(u.say("SCORING MORE"), stacked(
		flush(u.paragraph(u.say("Four rows at once pay far more than four singles. Keep one column open, and wait for the long piece."))),
		flush(u.paragraph(u.say("Under Modern rules, turning a T into a tight slot is a T-spin. Clearing with piece after piece is a combo."))),
		flush(u.paragraph(u.say("After a game, Review shows your costliest placements and lets you try them again."))),
	)))
	return page(u.header(pageWidth, u.say("How to play")), u.scrolling(pageWidth, body), nil)
}

// keyDown scrolls with the arrows, as there are no controls for the focus to follow.
func (h *helpScreen) keyDown(key storage.Key) bool {
	switch key {
	case keyboard.Up:
		h.ui.scrollPages(-0.25)
	case keyboard.Down:
		h.ui.scrollPages(0.25)
	default:
		return false
	}
	return true
}

// glossary returns a table of terms and what they do.
func glossary(entries []described) *fyne.Container {
	table := container.New(layout.NewGridLayoutWithColumns(2))
	for _, e := range entries {
		table.Add(boldText(e.name, theme.TextSize(), theme.ColorNameForeground))
		table.Add(padded(0, gap/2, newText(e.about, theme.TextSize(), theme.ColorNameForeground)))
	}
	return table
}
