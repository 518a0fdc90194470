package play

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/haptic"
	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

func middleOf(object fyne.CanvasObject) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(object).AddXY(object.Size().Width/2, object.Size().Height/2)
}

// touchDown puts a finger on the surface, which takes positions within itself.
func touchDown(r *apptest.Rig, finger int, at fyne.Position) (lift func()) {
	surface := apptest.FindAll[*widgets.Surface](r.Driver)[0]
	event := &mobile.TouchEvent{ID: finger}
	event.Position = at.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(surface))
	surface.TouchDown(event)
	return func() { surface.TouchUp(event) }
}

func touchTap(r *apptest.Rig, object fyne.CanvasObject) {
	touchDown(r, 0, middleOf(object))()
	r.Wait(apptest.Frame)
}

func screenButton(r *apptest.Rig, icon look.Icon) *widget.Icon {
	return apptest.Find(r.Driver, func(i *widget.Icon) bool { return i.Resource.Name() == icon.Resource().Name() })
}

func TestTapsTurnHoldAndPressButtons(t *testing.T) {
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		game := start(r, apptest.Seeded(engine.Marathon))
		assert.False(t, game.Session.Replay().Summary().Touch)
		touchTap(r, apptest.FindAll[*widgets.Board](r.Driver)[0])
		touchTap(r, apptest.FindAll[*widgets.Preview](r.Driver)[0])
		touchTap(r, apptest.Find(r.Driver, func(b *kit.Button) bool { return b.Icon == theme.MediaPauseIcon() }))

		assert.Equal(t, 1, game.view.Player.Turns)
		assert.Equal(t, 1, game.view.Player.Holds)
		assert.Equal(t, engine.Paused, game.view.Phase)
		assert.True(t, r.Store.Unfinished()[0].Touch)
		assert.Nil(t, r.Window.Canvas().Focused(), "the focus would open the soft keyboard")
	})
}

func TestOnScreenButtonsAreHeldTogetherWithThePlayersHandling(t *testing.T) {
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		r.Profile.Change(func(s *storage.Settings) { s.Touch, s.Handling.ARR = storage.TouchButtons, 0 })
		game := start(r, apptest.Seeded(engine.Zen))
		for finger, icon := range []look.Icon{look.IconLeft, look.IconSoftDrop} {
			touchDown(r, finger, middleOf(screenButton(r, icon)))
		}
		r.Wait(200 * time.Millisecond)
		assert.GreaterOrEqual(t, game.view.Player.Shifts, 3)
		assert.EqualValues(t, 5, game.view.Player.Score)
	})
}

func TestBackPausesThenLeaves(t *testing.T) {
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		game := start(r, apptest.Seeded(engine.Zen))
		assert.NotContains(t, r.Text(), "(U)", "a phone has no keys")
		r.Back()
		assert.Equal(t, engine.Paused, game.view.Phase)
		assert.True(t, r.IsOpen())
		r.Back()
		assert.False(t, r.IsOpen())
	})
}

func TestTheMousePlaysOnlyWhenItIsTurnedOn(t *testing.T) {
	for _, on := range []bool{false, true} {
		apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
			require.False(t, r.Profile.Settings().MousePlay)
			r.Profile.Change(func(s *storage.Settings) { s.MousePlay = on })
			game := start(r, apptest.Seeded(engine.Marathon))
			for _, surface := range apptest.FindAll[*widgets.Surface](r.Driver) {
				click := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
				surface.MouseDown(click)
				surface.MouseUp(click)
			}
			assert.Equal(t, on, game.Session.Replay().Summary().Touch)
		})
	}
}

func TestAPhoneTapsForAShiftALockAndAClear(t *testing.T) {
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		game := start(r, apptest.Seeded(engine.Marathon))
		r.Press(fyne.KeyUp, fyne.KeyLeft, fyne.KeySpace)
		assert.Equal(t, []haptic.Pulse{haptic.Light, haptic.Medium}, r.System.Pulses)
		clearLines(r, game, 1)
		assert.Equal(t, len(r.System.Pulses)-1, slices.Index(r.System.Pulses, haptic.Heavy))

		r.System.Pulses = nil
		start(r, apptest.Seeded(engine.Demo))
		r.Wait(3 * time.Second)
		r.Profile.Change(func(s *storage.Settings) { s.Haptics = false })
		clearLines(r, start(r, apptest.Seeded(engine.Marathon)), 1)
		assert.Empty(t, r.System.Pulses, "neither for the bot, nor once switched off")
	})
}
