package storage

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
	"minofall/storage/internal/mirror"
)

func TestSettings(t *testing.T) {
	run(t, "last through a restart", func(t *testing.T) {
		want := Settings{
			Handling: engine.MaxHandling(), Keys: DefaultSettings().Keys, ReduceMotion: true, ColourBlind: true,
			Theme: ThemeLight, Language: LanguageChinese, Muted: true, Touch: TouchButtons, DragStep: MaxDragStep,
			DragStepChosen: true, TapClockwise: true, ButtonSize: ButtonsLarge, ButtonHeight: MaxButtonHeight,
			LeftHanded: true, MousePlay: true, Memory: Memory{
				360, 640, engine.Dig, engine.Console, 3, true, 5, 3, 5, 4, 30,
				engine.Goal{Kind: engine.GoalLines, Amount: 20}, engine.CustomRules{Previews: engine.Chosen(1)}, HintHold, true,
			},
			Skin: SkinJoined, GhostStrength: 1, GridStrength: MaxStrength, MusicVolume: 7, Tune: TuneNightTrain,
			Pad: defaultPad(), Seats: defaultSeats(), SwapPads: true, ShowKeys: true, HiddenGauges: []Gauge{GaugeScore, GaugeTime},
		}
		want.Pad[ActionHardDrop], want.Seats[1].Keys[ActionHold] = [2]Key{"Pad Up", "Pad X"}, [2]Key{"RightShift"}
		want.Pad[ActionHint], want.Seats[0].Player, want.Seats[0].Handicap, want.Seats[1].Handling = [2]Key{}, "ann", 4, engine.MaxHandling()
		want.Keys[ActionHold], want.Keys[ActionLeft] = [2]Key{}, [2]Key{"", "J"}
		app := start(t, t.TempDir())
		app.SetSettings(want)
		app.Close()
		assert.Equal(t, want, start(t, app.folder.dir).Settings())
	})
	run(t, "share no map with the caller", func(t *testing.T) {
		app, mine := start(t, t.TempDir()), loudSettings()
		app.SetSettings(mine)
		clear(mine.Keys)
		clear(app.Settings().Keys)
		assert.Equal(t, loudSettings(), app.Settings())
	})
	run(t, "that change quickly share their writes", func(t *testing.T) {
		app, settings := start(t, t.TempDir()), DefaultSettings()
		versions := map[int]bool{}
		for settings.Volume = range MaxVolume + 1 {
			app.SetSettings(settings)
			time.Sleep(10 * time.Millisecond)
			if stored, err := app.folder.readSettings(); err == nil {
				versions[stored.Volume] = true
			}
		}
		app.Finish("a", finished(t, engine.Marathon, 1))
		time.Sleep(time.Minute)
		assert.InDelta(t, 20, len(versions), 3)

		// Any closer, and Fyne would write on the UI thread.
		writes := app.prefs.writeTimes()
		for i := 1; i < len(writes); i++ {
			assert.GreaterOrEqual(t, writes[i].Sub(writes[i-1]), mirror.WriteGap)
		}
		mirrored, err := app.folder.preferencesFile().Read()
		require.NoError(t, err)
		assert.Contains(t, mirrored.Settings, `"volume":100`)
		assert.Equal(t, []GameID{"a", "a"}, ids(cloneAll(recordsIn(mirrored))))
	})
	run(t, "reach Preferences at Close, even if a late write of Fyne's undoes the first try", func(t *testing.T) {
		f := folderAt(t.TempDir())
		write(t, f.preferences(), `{"fyne:theirs":1}`)
		s, prefs := Open(f.dir), &filePreferences{t: t}
		s.attach(mirror.App{Preferences: prefs, Do: func(func()) {}}, func(n Notice) { t.Error(n) })
		s.SetSettings(loudSettings())
		began := time.Now()
		time.AfterFunc(100*time.Millisecond, func() { write(t, f.preferences(), `{"fyne:theirs":1}`) })
		s.Close()
		assert.Equal(t, 2*mirror.WriteGap, time.Since(began))
		assert.Empty(t, prefs.writeTimes())
		assert.Regexp(t, `"fyne:theirs":1.*volume\\":100`, string(read(t, f.preferences())))
	})
}
