package app

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
	"minofall/storage"
)

func middleOf(object fyne.CanvasObject) fyne.Position {
	return object.Position().AddXY(object.Size().Width/2, object.Size().Height/2)
}

func fingerAt(id int, at fyne.Position) *mobile.TouchEvent {
	return &mobile.TouchEvent{ID: id, PointEvent: fyne.PointEvent{Position: at}}
}

func (r *rig) touchTap(game *playScreen, at fyne.Position) {
	game.touch.surface.TouchDown(fingerAt(0, at))
	game.touch.surface.TouchUp(fingerAt(0, at))
	r.wait(50 * time.Millisecond)
}

func TestTheFirstTouchGameExplainsTheGestures(t *testing.T) {
	onDevice(t, phone(), func(r *rig) {
		r.settings.Memory.GesturesExplained = false
		game := r.play(seeded(engine.Marathon))
		assert.Contains(t, r.text(), "Flick down")
		assert.Equal(t, engine.Paused, game.view.Phase)
		r.tap("Play")
		assert.Equal(t, engine.CountingDown, game.view.Phase)

		assert.Equal(t, engine.Running, r.play(seeded(engine.Sprint)).view.Phase, "only the first")
	})
}

func TestTapsTurnHoldAndPressButtons(t *testing.T) {
	onDevice(t, phone(), func(r *rig) {
		game := r.play(seeded(engine.Marathon))
		assert.False(t, game.session.Replay().Summary().Touch)
		r.touchTap(game, middleOf(game.stage.board))
		r.touchTap(game, middleOf(game.stage.hold.root))
		r.touchTap(game, middleOf(game.stage.pause))

		assert.Equal(t, 1, game.view.Player.Turns)
		assert.Equal(t, 1, game.view.Player.Holds)
		assert.Equal(t, engine.Paused, game.view.Phase)
		assert.True(t, r.store.Unfinished()[0].Touch)
		assert.Nil(t, r.window.Canvas().Focused(), "the focus would open the soft keyboard")
	})
}

func TestOnScreenButtonsAreLargeAndUseThePlayersHandling(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 320, Height: 568}, {Width: 640, Height: 360}, {Width: 800, Height: 1280}} {
		for _, leftHanded := range []bool{false, true} {
			d := phone()
			d.width, d.height = size.Width, size.Height
			onDevice(t, d, func(r *rig) {
				r.settings.Touch, r.settings.LeftHanded, r.settings.Handling.ARR = storage.TouchButtons, leftHanded, 0
				game := r.play(seeded(engine.Zen))
				at := make(map[engine.Button]fyne.Position)
				for _, key := range game.touch.pad.keys() {
					assert.GreaterOrEqual(t, min(key.root.Size().Width, key.root.Size().Height), fingertip)
					at[key.button] = middleOf(key.root)
				}
				require.Len(t, at, 8)
				assert.Less(t, at[engine.Left].X, at[engine.Right].X)
				assert.Equal(t, leftHanded, at[engine.Left].X > size.Width/2)

				game.touch.surface.TouchDown(fingerAt(0, at[engine.Left]))
				game.touch.surface.TouchDown(fingerAt(1, at[engine.SoftDrop]))
				r.wait(200 * time.Millisecond)
				assert.GreaterOrEqual(t, game.view.Player.Shifts, 3)
				assert.EqualValues(t, 5, game.view.Player.Score)
			})
		}
	}
}

func TestASwipeOverASliderScrollsThePage(t *testing.T) {
	onDevice(t, phone(), func(r *rig) {
		r.showSettings()
		r.tap("Handling")
		r.settle()
		das := findAll[*slider](r)[0]
		drag := func(dx, dy float32) {
			das.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(250, 10)}, Dragged: fyne.NewDelta(dx, dy)})
			das.DragEnd()
		}
		drag(2, -30)
		assert.EqualValues(t, 30, r.focus.scroll.Offset.Y)
		assert.Equal(t, engine.DefaultHandling(), r.settings.Handling)

		r.back() // a drag outlives its screen
		drag(30, 2)
		assert.Greater(t, r.settings.Handling.DAS, engine.DefaultHandling().DAS)
	})
}

func TestBackPausesThenStepsBack(t *testing.T) {
	onDevice(t, phone(), func(r *rig) {
		game := r.play(seeded(engine.Marathon))
		back := func() {
			r.window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: mobile.KeyBack})
			r.wait(50 * time.Millisecond)
		}
		back()
		assert.Equal(t, engine.Paused, game.view.Phase)
		r.tap("Settings")
		back()
		assert.Same(t, game, r.top())
		back()
		assert.IsType(t, &homeScreen{}, r.top())
	})
}

func TestGoingToTheBackgroundPausesAndSaves(t *testing.T) {
	onDevice(t, phone(), func(r *rig) {
		game := r.play(seeded(engine.Marathon))
		time.Sleep(123 * time.Millisecond)
		r.leaveForeground()
		assert.Equal(t, engine.Paused, game.view.Phase)
		assert.Equal(t, game.view.Time, r.store.Unfinished()[0].Time)
	})
}

func TestAPhoneShowsNothingOfTheKeyboard(t *testing.T) {
	onDevice(t, phone(), func(r *rig) {
		r.play(seeded(engine.Zen))
		assert.NotContains(t, r.text(), "(U)")
		r.showSettings()
		assert.NotContains(t, r.text(), "Keys")
		r.tap("Handling")
		assert.NotContains(t, r.text(), "keys")
		r.showHelp()
		assert.NotContains(t, r.text(), "Space")
	})
}
