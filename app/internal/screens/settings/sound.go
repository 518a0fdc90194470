package settings

import (
	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/app/internal/sound"
	"minofall/app/internal/text"
	"minofall/storage"
)

// volumes lets the player hear each change as it is made.
func (s *Screen) volumes(b *kit.Builder) fyne.CanvasObject {
	type settings = storage.Settings
	inPercent := percentOf(b, storage.MaxVolume)
	tunes := []storage.Tune{storage.TuneAny, storage.TuneDaybreak, storage.TunePaperBoats, storage.TuneNightTrain}
	tuneName := namedBy(b, map[storage.Tune]text.Phrase{
		storage.TuneAny: "Each in turn", storage.TuneDaybreak: "Daybreak", storage.TunePaperBoats: "Paper Boats", storage.TuneNightTrain: "Night Train",
	})
	return kit.OnPanel(kit.TightVBox(
		slider{
			name: "Sound effects", highest: storage.MaxVolume, value: s.profile.Settings().Volume, format: inPercent,
			set: func(percent int) {
				s.profile.Change(func(s *settings) { s.Volume = percent })
				s.sound.Play(sound.Rotate)
			},
		}.build(b),
		slider{
			name: "Music", highest: storage.MaxVolume, value: s.profile.Settings().MusicVolume, format: inPercent,
			set: func(percent int) { s.changeMusic(func(s *settings) { s.MusicVolume = percent }) },
		}.build(b),
		kit.Labelled(b.Say("Tune"), kit.NewChoice(b, tunes, tuneName, s.profile.Settings().Tune, func(tune storage.Tune) {
			s.changeMusic(func(s *settings) { s.Tune = tune })
		})),
		check(b, s.profile, "Mute", func(s *settings) *bool { return &s.Muted }),
	))
}

func (s *Screen) changeMusic(change func(*storage.Settings)) {
	s.profile.Change(change)
	s.sound.PreviewMusic(s.profile.Settings().Tune)
}
