package app

import (
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	fynestorage "fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/platform"
	"minofall/app/internal/stage"
	"minofall/engine"
	"minofall/storage"
)

func TestLanguageSwitchesAtOnceAndResetKeepsTheMemory(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.Choose("Tall")
		r.Tap("Settings")
		r.Tap("Look")
		r.Choose("Light")
		r.Tap("General")
		r.Choose("简体中文")
		assert.Contains(t, r.Text(), "设置")
		assert.Equal(t, "游戏", r.Window.MainMenu().Items[0].Label)

		r.Tap("恢复默认")
		require.Equal(t, storage.ThemeLight, r.profile.Settings().Theme, "it asks first")
		r.Tap("重置")
		assert.Equal(t, storage.ThemeDark, r.store.Settings().Theme)
		assert.Equal(t, engine.Tall, r.store.Settings().Memory.Rules)
	})
}

func TestAPhonesMenuPausesAndBackStepsBack(t *testing.T) {
	run(t, apptest.Phone(), func(r *rig) {
		r.play(apptest.Seeded(engine.Marathon))
		r.TapIcon(theme.MenuIcon())
		assert.Equal(t, engine.Paused, r.view().Phase)
		assert.Contains(t, r.Text(), "How to play")
		r.Back()
		r.Tap("Settings")
		r.Back()
		assert.Equal(t, playRoute, r.shell.Showing())
		r.Back()
		assert.Equal(t, homeRoute, r.shell.Showing())
	})
}

func TestAPhonePausesAndSavesAtOnceWhenItIsPutAwayCalledOrTurned(t *testing.T) {
	for cause, happen := range map[string]func(*rig){
		"put away": (*rig).interrupt,
		"called": func(r *rig) {
			r.System.Interruption = true
			r.Tick()
		},
		"turned": func(r *rig) {
			r.native.Resize(fyne.NewSize(640, 360))
			r.Tick()
		},
	} {
		run(t, apptest.Phone(), func(r *rig) {
			r.play(apptest.Seeded(engine.Marathon))
			r.native.Resize(fyne.NewSize(360, 600))
			r.Wait(apptest.Frame)
			require.True(t, r.System.Running, "a change of size alone is no turn")
			time.Sleep(123 * time.Millisecond)
			happen(r)
			assert.Equal(t, engine.Paused, r.view().Phase, cause)
			assert.False(t, r.System.Running, cause)

			_, onDisk, err := storage.Read(r.dir)
			require.NoError(t, err)
			assert.Equal(t, r.view().Time, onDisk[0].Time, cause)
		})
	}
}

func TestADesktopWindowPlaysOnInAnyShape(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(apptest.Seeded(engine.Marathon))
		r.native.Resize(fyne.NewSize(900, 500))
		r.Wait(apptest.Frame)
		assert.Equal(t, engine.Running, r.view().Phase)
	})
}

// On macOS no frame comes while the menu is open, nor between its closing and the item's action.
func TestResumeFromAMenuThatHasStoppedTheFrames(t *testing.T) {
	for _, open := range []time.Duration{100 * time.Millisecond, 5 * time.Second} {
		run(t, apptest.Desktop(), func(r *rig) {
			r.play(apptest.Seeded(engine.Marathon))
			time.Sleep(open)
			r.chooseFromMenu("Resume")
			r.Wait(stage.CountdownTime)
			assert.Equal(t, engine.Running, r.view().Phase, open)
			assert.NotContains(t, r.Text(), "Paused")

			time.Sleep(open)
			r.chooseFromMenu("Pause")
			assert.Equal(t, engine.Paused, r.view().Phase, open)
			assert.Equal(t, r.view().Time, r.store.Unfinished()[0].Time)
		})
	}
}

func TestTheSystemIsToldWhileAGameOrAReplayRuns(t *testing.T) {
	run(t, apptest.Phone(), func(r *rig) {
		r.Wait(apptest.Frame)
		assert.False(t, r.System.Running)
		r.play(apptest.Seeded(engine.Marathon))
		assert.True(t, r.System.Running)
		game := r.topOut()
		assert.False(t, r.System.Running)

		r.router.ShowReplay(game)
		r.Wait(apptest.Frame)
		assert.True(t, r.System.Running)
		r.Back()
		assert.False(t, r.System.Running)
	})
}

func TestADroppedFileOpensOverTheGame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "我的 game.minofall")
	run(t, apptest.Desktop(), func(r *rig) {
		drop := func() {
			r.openDropped(fyne.Position{}, []fyne.URI{fynestorage.NewFileURI(path)})
			r.Wait(apptest.Frame)
		}
		r.play(apptest.Seeded(engine.Marathon))
		drop()
		assert.Contains(t, r.Text(), "Could not open the replay")
		assert.Equal(t, engine.Paused, r.view().Phase)

		writeReplay(r.TB, path, engine.Sprint, nil)
		drop()
		assert.Equal(t, replayRoute, r.shell.Showing())
		assert.False(t, r.HasDialog())
	})
}

func TestTheWindowGoesByTheDesktopUntilThePlayerResizesIt(t *testing.T) {
	dir, d := t.TempDir(), apptest.Desktop()
	d.Width = 0
	on := func(width, height float32, body func(*rig)) {
		d.Change = func(device *platform.Device) {
			device.DesktopSize = func() fyne.Size { return fyne.NewSize(width, height) }
		}
		runIn(t, dir, d, func(r *rig) {
			r.Wait(apptest.Frame)
			body(r)
			r.Wait(apptest.Frame)
		})
	}
	on(1920, 1040, func(r *rig) { assert.Equal(t, fyne.NewSize(1141, 832), r.native.Canvas().Size()) })
	on(1366, 728, func(r *rig) {
		assert.Equal(t, fyne.NewSize(960, 680), r.native.Canvas().Size())
		r.native.Resize(fyne.NewSize(500, 640))
	})
	on(1920, 1040, func(r *rig) { assert.Equal(t, fyne.NewSize(500, 640), r.native.Canvas().Size()) })
}
