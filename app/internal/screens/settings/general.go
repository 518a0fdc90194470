package settings

import (
	"slices"

	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/storage"
)

func (s *Screen) general(b *kit.Builder) fyne.CanvasObject {
	type settings = storage.Settings
	languageName := func(l storage.Language) string {
		if l == storage.LanguageSystem {
			return b.Say("System")
		}
		return text.NativeName(l)
	}
	return kit.VBox(kit.Columns(
		kit.OnPanel(
			choice(b, s.profile, "Language", slices.Insert(text.Languages(), 0, storage.LanguageSystem), languageName,
				func(s *settings) *storage.Language { return &s.Language }),
			kit.Unpadded(b.Note(b.Say("Translations are made by an AI model."))),
		),
		s.volumes(b),
	), b.Button(b.Say("Reset to defaults"), s.askReset))
}
