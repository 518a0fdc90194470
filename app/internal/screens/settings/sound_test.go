package settings

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/app/internal/kit"
	"minofall/storage"
)

func TestTheMusicHasItsOwnVolumeAndAChoiceOfTunes(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		r.Profile.Change(func(s *storage.Settings) { s.Volume, s.MusicVolume = 61, 47 })
		show(r)
		apptest.Find(r.Driver, func(s *kit.Slider) bool { return s.Value == 47 }).SetValue(20)
		r.Choose("Night Train")
		settings := r.Store.Settings()
		assert.Equal(t, 61, settings.Volume)
		assert.Equal(t, 20, settings.MusicVolume)
		assert.Equal(t, storage.TuneNightTrain, settings.Tune)
	})
}
