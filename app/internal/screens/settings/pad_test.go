package settings

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/app/internal/input/gamepad"
	"minofall/storage"
)

func TestAPadRebindsItself(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		show(r)
		r.Tap("Gamepad")
		assert.Contains(t, r.Text(), "No gamepad is plugged in.")
		pad := r.PlugIn()
		assert.Contains(t, r.Text(), "Gamepad 1: Test pad")

		pad.Press(gamepad.Down, gamepad.A, gamepad.B)
		assert.Contains(t, r.Text(), "B is the button for “Turn clockwise”")
		pad.Press(gamepad.A)
		assert.Equal(t, storage.ActionLeft, r.Keymap.ActionOf(gamepad.B))
		assert.Zero(t, r.Store.Settings().Pad[storage.ActionClockwise])

		pad.Press(gamepad.X)
		assert.Empty(t, r.Keymap.ActionOf(gamepad.B))
		assert.Equal(t, storage.DefaultSettings().Keys, r.Store.Settings().Keys)
	})
}

func TestKeysAndButtonsStayInTheirOwnTables(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		show(r)
		pad := r.PlugIn()
		r.Tap("Keys")
		r.Tap("←")
		pad.Press(gamepad.B)
		assert.False(t, r.HasDialog())

		pad.Press(gamepad.RB)
		r.Tap("Start")
		r.Press(fyne.KeyJ)
		r.Tap("Start")
		r.Wait(4 * time.Second)
		assert.True(t, r.HasDialog())
		r.Wait(2 * time.Second)
		assert.False(t, r.HasDialog(), "waiting cancels")
		assert.Equal(t, storage.DefaultSettings().Keys, r.Profile.Settings().Keys)
		assert.Equal(t, storage.DefaultSettings().Pad, r.Profile.Settings().Pad)
	})
}

func TestThePreviewTakesAPadUntilStart(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		screen, pad := show(r), r.PlugIn()
		pad.Press(gamepad.RB, gamepad.RB)
		screen.preview.toggle.OnTapped()
		pad.Press(gamepad.Left, gamepad.B, gamepad.RT)
		assert.Equal(t, 1, screen.preview.view.Player.Shifts)
		assert.True(t, screen.InPlay())
		pad.Press(gamepad.Start)
		assert.False(t, screen.InPlay())
		assert.True(t, r.IsOpen())
	})
}
