package settings

import (
	"strconv"

	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/app/internal/sound"
	"minofall/storage"
)

func (s *Screen) volumes(b *kit.Builder) fyne.CanvasObject {
	type settings = storage.Settings
	return kit.OnPanel(kit.TightVBox(
		slider{
			name: "Volume", highest: storage.MaxVolume, value: s.profile.Settings().Volume,
			format: func(percent int) string { return strconv.Itoa(percent) + "%" },
			set: func(percent int) {
				s.profile.Change(func(s *settings) { s.Volume = percent })
				s.sound.Play(sound.Rotate)
			},
		}.build(b),
		check(b, s.profile, "Mute", func(s *settings) *bool { return &s.Muted }),
	))
}
