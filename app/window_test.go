package app

import (
	"testing"
	"time"

	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/engine"
	"minofall/storage"
)

func TestLanguageSwitchesAtOnceAndResetKeepsTheMemory(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.Choose("Tall")
		r.Tap("Settings")
		r.Choose("Light")
		r.Choose("简体中文")
		assert.Contains(t, r.Text(), "设置")
		assert.Equal(t, "游戏", r.Window.MainMenu().Items[0].Label)

		r.Tap("恢复默认")
		require.Equal(t, storage.ThemeLight, r.profile.Settings().Theme, "it asks first")
		r.Tap("恢复")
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

func TestGoingToTheBackgroundPausesAndSaves(t *testing.T) {
	run(t, apptest.Phone(), func(r *rig) {
		r.play(apptest.Seeded(engine.Marathon))
		time.Sleep(123 * time.Millisecond)
		r.leaveForeground()
		assert.Equal(t, engine.Paused, r.view().Phase)
		assert.Equal(t, r.view().Time, r.store.Unfinished()[0].Time)
	})
}
