package settings

import (
	"strings"

	"fyne.io/fyne/v2"

	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/storage"
)

// pad returns the table of the buttons, under the names of the pads that are plugged in.
func (s *Screen) pad(b *kit.Builder) fyne.CanvasObject {
	s.pads = s.host.Presses.Pads()
	var lines []string
	for _, pad := range s.pads {
		lines = append(lines, b.Say("Gamepad %d: %s", pad, s.host.Presses.PadName(pad)))
	}
	if len(lines) == 0 {
		lines = append(lines, b.Say("No gamepad is plugged in."))
	}
	set := keySet{bindings: func(s *storage.Settings) *storage.Bindings { return &s.Pad }}
	return kit.VBox(
		kit.OnPanel(
			kit.Unpadded(b.Paragraph(strings.Join(lines, "\n"))),
			kit.Unpadded(b.Note(b.Say("Buttons are named by their places on an Xbox pad. Here A changes one, and X clears it."))),
		),
		keyTable{base: s.base, set: set, actions: input.Actions(), ofPad: true, clearers: s.clearers}.build(b),
	)
}
