package settings

import (
	"strconv"

	"fyne.io/fyne/v2"

	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

func (s *Screen) touch(b *kit.Builder) fyne.CanvasObject {
	type settings = storage.Settings
	choices := []fyne.CanvasObject{
		choice(b, s.profile, "Play by", []storage.TouchStyle{storage.TouchGestures, storage.TouchButtons},
			namedBy(b, map[storage.TouchStyle]text.Phrase{storage.TouchGestures: "Gestures", storage.TouchButtons: "Buttons"}),
			func(s *settings) *storage.TouchStyle { return &s.Touch }),
		slider{
			name: "Drag for one column", about: "Shorter is more sensitive.",
			lowest: storage.MinDragStep, highest: storage.MaxDragStep, value: s.profile.Settings().DragStep,
			format: func(dp int) string { return strconv.Itoa(dp) + " dp" },
			set:    func(dp int) { s.profile.Change(func(s *settings) { s.DragStep = dp }) },
		}.build(b),
		check(b, s.profile, "Left-handed buttons", func(s *settings) *bool { return &s.LeftHanded }),
	}
	if !b.Touch {
		choices = append(choices, check(b, s.profile, "Gestures with the mouse", func(s *settings) *bool { return &s.MousePlay }))
	}
	return kit.VBox(kit.OnPanel(choices...), kit.OnPanel(kit.Caption(b.Say("GESTURES")), input.GestureGuide(b.Words, engine.Modern.Traits())))
}
