package app

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
	"minofall/storage"
)

func TestAKeyIsReboundByPressingIt(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		r.showSettings()
		r.tap("Keys")
		r.tap("←")
		r.press(fyne.KeyJ)
		assert.Equal(t, [2]storage.Key{"J"}, r.store.Settings().Keys[storage.ActionLeft])

		r.tap("J")
		r.press(fyne.KeyEscape)
		assert.Equal(t, [2]storage.Key{"J"}, r.settings.Keys[storage.ActionLeft], "Escape cancels")

		r.showHelp()
		assert.Contains(t, r.text(), "JMove left")
		game := r.play(seeded(engine.Zen))
		r.press(fyne.KeyJ, fyne.KeyLeft)
		assert.Equal(t, 1, game.view.Player.Shifts)
	})
}

func TestAClashIsCaught(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		r.showSettings()
		r.tap("Keys")
		r.tap("A")
		r.press(fyne.KeyZ)
		assert.Contains(t, r.text(), "Z is the key for “Turn anticlockwise”")
		r.tap("Cancel")
		assert.Equal(t, storage.DefaultSettings().Keys, r.settings.Keys)

		r.tap("A")
		r.press(fyne.KeyZ, fyne.KeyReturn)
		assert.Equal(t, storage.ActionHalfTurn, r.actionOf("Z"))
		assert.Equal(t, [2]storage.Key{}, r.settings.Keys[storage.ActionAnticlockwise])
	})
}

func TestHandlingChangedInAPauseIsPartOfTheReplay(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		game := r.play(seeded(engine.Zen))
		r.press(fyne.KeyP)
		r.tap("Settings")
		r.tap("Handling")
		sliders := findAll[*slider](r)
		sliders[2].SetValue(sliders[2].Max)
		assert.Zero(t, r.store.Settings().Handling.SDF, "the top of the slider is instant")
		r.press(fyne.KeyEscape, fyne.KeyP)
		r.wait(countdownTime)
		r.press(fyne.KeyDown)

		assert.Equal(t, game.view.Player.Ghost, game.view.Player.Falling)
		assert.NoError(t, game.session.Replay().Verify())
	})
}

func TestTheTrialBoardTakesTheKeysUntilEscape(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		r.showSettings()
		r.tap("Handling")
		findAll[*slider](r)[0].SetValue(500)
		r.tap("Try it with your keys")
		trial := r.top().(*settingsScreen).trial
		r.down(fyne.KeyRight)
		r.wait(450 * time.Millisecond)
		assert.Equal(t, 1, trial.view.Player.Shifts, "the new DAS has not run out")
		r.wait(100 * time.Millisecond)
		assert.Greater(t, trial.view.Player.Shifts, 1)

		r.press(fyne.KeyEscape)
		assert.IsType(t, &settingsScreen{}, r.top())
		assert.Equal(t, engine.Paused, trial.view.Phase)
	})
}

func TestLanguageSwitchesAtOnceAndResetKeepsTheMemory(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		r.choose("Tall")
		r.showSettings()
		r.choose("Light")
		r.choose("简体中文")
		assert.Contains(t, r.text(), "设置")
		assert.Equal(t, "游戏", r.window.MainMenu().Items[0].Label)

		r.tap("恢复默认")
		require.Equal(t, storage.ThemeLight, r.settings.Theme, "it asks first")
		r.tap("恢复")
		assert.Equal(t, storage.ThemeDark, r.store.Settings().Theme)
		assert.Equal(t, engine.Tall, r.store.Settings().Memory.Rules)
	})
}

func TestTheArrowsReachEveryControl(t *testing.T) {
	short := desktopWindow()
	short.height = 500
	onDevice(t, short, func(r *rig) {
		r.showSettings()
		r.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyLeft, fyne.KeyDown, fyne.KeyReturn)
		assert.Equal(t, 4, r.settings.Previews)
		assert.False(t, r.settings.Ghost)
		rings := slices.DeleteFunc(findAll[*canvas.Rectangle](r), func(r *canvas.Rectangle) bool { return r.StrokeWidth != 2 })
		assert.Len(t, rings, 1, "only the focused control is ringed")

		r.tap("Keys")
		for range r.actions() {
			r.press(fyne.KeyDown)
		}
		focused := r.window.Canvas().Focused().(*button)
		assert.LessOrEqual(t, r.app.Driver().AbsolutePositionForObject(focused).Y+focused.Size().Height,
			r.window.Canvas().Size().Height, "the last row has scrolled into view")
		assert.Positive(t, r.focus.scroll.Offset.Y)
	})
}
