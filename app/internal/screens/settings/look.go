package settings

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// strengthStep lets the arrow keys cross a slider in twenty presses.
const strengthStep = 5

// look is the Look tab. Only its controls scroll, so that the sample board stays in sight.
func (s *Screen) look(b *kit.Builder) fyne.CanvasObject {
	type settings = storage.Settings
	sample := newSampleBoard(s.profile.Settings())
	strength := func(name text.Phrase, on field[bool], level field[int]) fyne.CanvasObject {
		value := 0
		if on.get(s.profile) {
			value = level.get(s.profile)
		}
		return slider{
			name: name, highest: storage.MaxStrength, step: strengthStep, value: value,
			format: func(percent int) string {
				if percent == 0 {
					return b.Say("Off")
				}
				return percentOf(b, storage.MaxStrength)(percent)
			},
			set: func(percent int) {
				s.profile.Change(func(s *settings) {
					if *on(s) = percent > 0; *on(s) {
						*level(s) = percent
					}
				})
				sample.restyle(s.profile.Settings())
			},
		}.build(b)
	}
	controls := b.Scrolling(kit.WidePageWidth, kit.VBox(
		s.skins(b),
		kit.OnPanel(kit.TightVBox(
			strength("Ghost piece", func(s *settings) *bool { return &s.Ghost }, func(s *settings) *int { return &s.GhostStrength }),
			strength("Grid", func(s *settings) *bool { return &s.Grid }, func(s *settings) *int { return &s.GridStrength }),
			b.Check(b.Say("Colour-blind patterns"), s.profile.Settings().ColourBlind, func(on bool) {
				s.changeAndShow(func(s *settings) { s.ColourBlind = on })
			}),
		)),
		kit.OnPanel(
			choice(b, s.profile, "Theme", []storage.Theme{storage.ThemeDark, storage.ThemeLight, storage.ThemeSystem},
				namedBy(b, map[storage.Theme]text.Phrase{storage.ThemeDark: "Dark", storage.ThemeLight: "Light", storage.ThemeSystem: "System"}),
				func(s *settings) *storage.Theme { return &s.Theme }),
			choice(b, s.profile, "Previews", kit.Span(0, engine.MaxPreviews), strconv.Itoa, func(s *settings) *int { return &s.Previews }),
			check(b, s.profile, "Reduce motion", func(s *settings) *bool { return &s.ReduceMotion }),
			check(b, s.profile, "Show the keys pressed", func(s *settings) *bool { return &s.ShowKeys }),
		),
		gaugeChecks(b, s.profile),
	))
	return kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		// The scrolling column brings a margin of its own.
		const margin, leastBeside = 1.5 * kit.Gap, 540
		r = r.Centre(min(r.W, kit.WidePageWidth+2*margin), r.H)
		if r.W >= leastBeside {
			r.CutLeft(margin)
			side := r.CutLeft(0.39*r.W).Inset(0, kit.Gap/2)
			side.CutTop(min(side.H, controls.Content.MinSize().Height-kit.Gap)).Place(sample.root)
		} else {
			r.CutTop(min(0.36*r.H, 0.6*r.W)).Inset(margin, kit.Gap/2).Place(sample.root)
		}
		r.Place(controls)
	}, sample.root, controls)
}

// skins offers each skin as a tile that shows a piece in it.
func (s *Screen) skins(b *kit.Builder) fyne.CanvasObject {
	var tiles []fyne.CanvasObject
	for _, skin := range []struct {
		id   storage.Skin
		name text.Phrase
	}{
		{storage.SkinSoft, "Soft"}, {storage.SkinFlat, "Flat"}, {storage.SkinBevelled, "Bevelled"},
		{storage.SkinJoined, "Joined"}, {storage.SkinEightBit, "8-bit"}, {storage.SkinNeon, "Neon"},
	} {
		button := b.Button("", func() { s.changeAndShow(func(s *storage.Settings) { s.Skin = skin.id }) })
		settings := s.profile.Settings()
		if settings.Skin == skin.id {
			button.As(widget.HighImportance)
		}
		settings.Skin = skin.id
		tiles = append(tiles, skinTile(button, b.Say(skin.name), stage.BoardStyle(settings)))
	}
	return kit.Tiles(0, 3, tiles...)
}

func skinTile(button *kit.Button, name string, style widgets.Style) fyne.CanvasObject {
	ink := theme.ColorNameForeground
	if button.Importance == widget.HighImportance {
		ink = theme.ColorNameForegroundOnPrimary
	}
	title, well, piece := kit.BoldText(name, 0, ink), canvas.NewRectangle(theme.Color(widgets.ColorNameWell)), widgets.NewPreview(style)
	well.CornerRadius = 5
	piece.SetFigure(sampleT(engine.Point{}))
	return kit.Arranged(fyne.NewSize(0, 80), func(r kit.Rect) {
		r.Place(button)
		r = r.Inset(kit.Gap/2, kit.Gap/2)
		r.CutBottom(20).PlaceText(title, fyne.TextAlignCenter)
		r.CutBottom(2)
		r.Place(well)
		r.Inset(0, 5).Place(piece)
	}, button, title, well, piece)
}
