package settings

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

func (s *Screen) handling(b *kit.Builder) fyne.CanvasObject {
	now, most := s.profile.Settings().Handling, engine.MaxHandling()
	change := func(do func(*engine.Handling)) {
		s.profile.Change(func(s *storage.Settings) { do(&s.Handling) })
		if s.preview != nil { // Fyne goes on dragging a slider whose screen has closed
			s.preview.applyHandling()
		}
	}
	delay := func(name, about text.Phrase, pick func(*engine.Handling) *engine.Millis) fyne.CanvasObject {
		return slider{
			name: name, about: about, highest: int(*pick(&most)), value: int(*pick(&now)),
			format: func(ms int) string { return b.Say("%d ms", ms) },
			set:    func(ms int) { change(func(h *engine.Handling) { *pick(h) = engine.Millis(ms) }) },
		}.build(b)
	}
	// The engine's 0 is the fastest soft drop of all, so it stands at the top of the slider.
	instant := most.SDF + 1
	sliders := kit.OnPanel(
		delay("Repeat delay (DAS)", "How long you hold a direction before it repeats.",
			func(h *engine.Handling) *engine.Millis { return &h.DAS }),
		delay("Repeat interval (ARR)", "The time between repeats. 0 slides to the wall at once.",
			func(h *engine.Handling) *engine.Millis { return &h.ARR }),
		slider{
			name: "Soft drop", about: "How many times faster than gravity.",
			lowest: 1, highest: instant, value: cmp.Or(now.SDF, instant),
			format: func(factor int) string {
				if factor == instant {
					return b.Say("Instant")
				}
				return strconv.Itoa(factor) + "×"
			},
			set: func(factor int) { change(func(h *engine.Handling) { h.SDF = factor % instant }) },
		}.build(b),
		delay("Drop guard", "Ignores a hard drop this soon after a piece locked by itself.",
			func(h *engine.Handling) *engine.Millis { return &h.Guard }),
	)
	s.preview = newHandlingPreview(b, s.profile, s.host.Presses)
	return kit.Tiles(280, 2, sliders, s.preview.root)
}
