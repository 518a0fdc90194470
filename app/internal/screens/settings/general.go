package settings

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/engine"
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
	return kit.VBox(
		kit.OnPanel(
			choice(b, s.profile, "Language", slices.Insert(text.Languages(), 0, storage.LanguageSystem), languageName,
				func(s *settings) *storage.Language { return &s.Language }),
			choice(b, s.profile, "Theme", []storage.Theme{storage.ThemeDark, storage.ThemeLight, storage.ThemeSystem},
				namedBy(b, map[storage.Theme]text.Phrase{storage.ThemeDark: "Dark", storage.ThemeLight: "Light", storage.ThemeSystem: "System"}),
				func(s *settings) *storage.Theme { return &s.Theme }),
			choice(b, s.profile, "Previews", kit.Span(0, engine.MaxPreviews), strconv.Itoa, func(s *settings) *int { return &s.Previews }),
		),
		kit.OnPanel(kit.TightVBox(
			check(b, s.profile, "Ghost piece", func(s *settings) *bool { return &s.Ghost }),
			check(b, s.profile, "Grid", func(s *settings) *bool { return &s.Grid }),
			check(b, s.profile, "Colour-blind patterns", func(s *settings) *bool { return &s.ColourBlind }),
			check(b, s.profile, "Reduce motion", func(s *settings) *bool { return &s.ReduceMotion }),
		)),
		s.volumes(b),
	)
}
