package play

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/sound"
	"minofall/app/internal/stage"
	"minofall/engine"
	"minofall/storage"
)

// fakeMusic notes what a game asks to hear.
type fakeMusic struct {
	loaded  []storage.Tune
	playing *sound.Track
	hurried bool
}

func (f *fakeMusic) NewTrack(tune storage.Tune) *sound.Track {
	f.loaded = append(f.loaded, tune)
	return new(sound.Track)
}
func (f *fakeMusic) PlayMusic(track *sound.Track, hurried bool) {
	f.playing, f.hurried = track, hurried
}
func (f *fakeMusic) StopMusic() { f.playing = nil }

func startWithMusic(r *apptest.Rig, mode engine.Mode) (*Screen, *fakeMusic) {
	game, heard := open(r, apptest.Seeded(mode)), new(fakeMusic)
	game.music.player = heard
	r.Wait(stage.CountdownTime / 2)
	assert.Nil(r.TB, heard.playing, "the countdown has no music")
	r.Wait(stage.CountdownTime)
	return game, heard
}

func TestTheMusicStopsInAPauseAndGoesOnAfterIt(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game, heard := startWithMusic(r, engine.Marathon)
		track := heard.playing
		require.NotNil(t, track)

		r.Shell.Suspend()
		assert.Nil(t, heard.playing, "without waiting for a frame")
		r.Wait(time.Second)
		assert.Nil(t, heard.playing)
		game.Resume()
		r.Wait(2 * stage.CountdownTime)
		assert.Same(t, track, heard.playing)

		r.Shell.Suspend()
		r.Profile.Change(func(s *storage.Settings) { s.Tune = storage.TunePaperBoats })
		game.Resume()
		r.Wait(2 * stage.CountdownTime)
		assert.NotSame(t, track, heard.playing)
		assert.Equal(t, []storage.Tune{storage.TuneAny, storage.TunePaperBoats}, heard.loaded)

		r.Shell.ReturnTo(apptest.BlankRoute)
		assert.Nil(t, heard.playing)
	})
}

func TestAWatchedGameHasMusic(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		_, heard := startWithMusic(r, engine.Demo)
		assert.NotNil(t, heard.playing)
	})
}

func TestATuneThatCannotBeHeardIsNotLoaded(t *testing.T) {
	for _, silence := range []func(*storage.Settings){
		func(s *storage.Settings) { s.Muted = true },
		func(s *storage.Settings) { s.MusicVolume = 0 },
	} {
		apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
			r.Profile.Change(silence)
			_, heard := startWithMusic(r, engine.Marathon)
			assert.Empty(t, heard.loaded)
		})
	}
}

func TestTheMusicQuickensAsTheStackRisesAndStopsAtTheEnd(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game, heard := startWithMusic(r, engine.Marathon)
		for game.view.Phase == engine.Running {
			require.NotNil(t, heard.playing)
			assert.Equal(t, game.stage.InDanger(), heard.hurried)
			if game.view.Player.StackHeight < 10 {
				assert.False(t, heard.hurried)
			}
			r.Press(fyne.KeySpace)
		}
		assert.True(t, heard.hurried)
		assert.Nil(t, heard.playing)
	})
}

func TestTheMusicCalmsOnlyAWhileAfterTheDanger(t *testing.T) {
	heard := new(fakeMusic)
	m := music{player: heard}
	for _, moment := range []struct {
		at                engine.Millis
		inDanger, hurried bool
	}{
		{0, false, false}, {1000, true, true}, {3999, false, true}, {4000, false, false},
		{60_000, true, true}, {20_000, false, true}, {23_000, false, false}, // an undo
	} {
		m.play(moment.at, moment.inDanger)
		assert.Equal(t, moment.hurried, heard.hurried, "at %d", moment.at)
	}
}
