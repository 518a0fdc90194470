package settings

import (
	"fyne.io/fyne/v2"

	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

func (s *Screen) touch(b *kit.Builder) fyne.CanvasObject {
	type settings = storage.Settings
	style := s.profile.Settings().Touch
	general := []fyne.CanvasObject{
		kit.Labelled(b.Say("Play by"), kit.NewChoice(b, []storage.TouchStyle{storage.TouchGestures, storage.TouchButtons},
			namedBy(b, map[storage.TouchStyle]text.Phrase{storage.TouchGestures: "Gestures", storage.TouchButtons: "Buttons"}),
			style, func(to storage.TouchStyle) { s.changeAndShow(func(s *settings) { s.Touch = to }) })),
	}
	if b.Touch {
		general = append(general, check(b, s.profile, "Haptics", func(s *settings) *bool { return &s.Haptics }))
	} else {
		general = append(general, check(b, s.profile, "Gestures with the mouse", func(s *settings) *bool { return &s.MousePlay }))
	}
	if style == storage.TouchButtons {
		return kit.Columns(kit.OnPanel(general...), s.buttons(b))
	}
	return kit.Columns(kit.OnPanel(general...), s.gestures(b))
}

// changeAndShow is for a setting that changes what else the tab shows.
func (s *Screen) changeAndShow(do func(*storage.Settings)) {
	s.profile.Change(do)
	s.host.Refresh()
}

func (s *Screen) gestures(b *kit.Builder) fyne.CanvasObject {
	now := s.profile.Settings()
	parts := []fyne.CanvasObject{
		kit.Caption(b.Say("GESTURES")),
		input.GestureGuide(b.Words, engine.Modern.Traits(), now),
		b.Check(b.Say("Every tap turns clockwise"), now.TapClockwise, func(on bool) {
			s.changeAndShow(func(s *storage.Settings) { s.TapClockwise = on })
		}),
		b.Check(b.Say("The piece keeps up with the finger"), !now.HasDragStep(), func(on bool) {
			s.changeAndShow(func(s *storage.Settings) { s.DragStep, s.DragStepChosen = storage.DefaultSettings().DragStep, !on })
		}),
	}
	if now.HasDragStep() {
		parts = append(parts, slider{
			name: "Drag for one column", about: "Shorter is more sensitive.",
			lowest: storage.MinDragStep, highest: storage.MaxDragStep, value: now.DragStep,
			format: percentOf(b, storage.DefaultSettings().DragStep),
			set:    func(dp int) { s.profile.Change(func(s *storage.Settings) { s.DragStep, s.DragStepChosen = dp, true }) },
		}.build(b))
	}
	return kit.OnPanel(parts...)
}

func (s *Screen) buttons(b *kit.Builder) fyne.CanvasObject {
	type settings = storage.Settings
	return kit.OnPanel(
		kit.Caption(b.Say("BUTTONS")),
		choice(b, s.profile, "Size", []storage.ButtonSize{storage.ButtonsSmall, storage.ButtonsMedium, storage.ButtonsLarge},
			namedBy(b, map[storage.ButtonSize]text.Phrase{storage.ButtonsSmall: "Small", storage.ButtonsMedium: "Medium", storage.ButtonsLarge: "Large"}),
			func(s *settings) *storage.ButtonSize { return &s.ButtonSize }),
		slider{
			name: "Height", about: "Raise them to where your thumbs rest. The board shrinks to make room.",
			highest: storage.MaxButtonHeight, value: s.profile.Settings().ButtonHeight, format: percentOf(b, storage.MaxButtonHeight),
			set: func(dp int) { s.profile.Change(func(s *settings) { s.ButtonHeight = dp }) },
		}.build(b),
		check(b, s.profile, "Left-handed buttons", func(s *settings) *bool { return &s.LeftHanded }),
		input.ButtonGuide(b.Words),
	)
}
