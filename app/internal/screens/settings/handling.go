package settings

import (
	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/engine"
	"minofall/storage"
)

// handling is the Handling tab: the current player's form, and a board to try it on.
func (s *Screen) handling(b *kit.Builder) fyne.CanvasObject {
	form := newHandlingForm(b, s.host.Dialogs, s.profile.Settings().Handling, func(handling engine.Handling) {
		s.profile.Change(func(s *storage.Settings) { s.Handling = handling })
		if s.preview != nil { // Fyne goes on dragging a slider whose screen has closed
			s.preview.applyHandling()
		}
	})
	s.preview = newHandlingPreview(b, s.profile, s.host.Presses)
	return kit.Tiles(280, 2, form, kit.VBox(s.preview.root))
}
