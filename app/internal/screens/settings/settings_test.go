package settings

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

func show(r *apptest.Rig) *Screen {
	return apptest.Show(r, func(h *shell.Host) *Screen { return New(h, r.Profile, r.Keymap, nil) })
}

func TestAKeyIsReboundByPressingIt(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		show(r)
		r.Tap("Keys")
		r.Tap("←")
		r.Press(fyne.KeyJ)
		assert.Equal(t, [2]storage.Key{"J"}, r.Store.Settings().Keys[storage.ActionLeft])

		r.Tap("J")
		r.Press(fyne.KeyEscape)
		assert.Equal(t, [2]storage.Key{"J"}, r.Profile.Settings().Keys[storage.ActionLeft], "Escape cancels")

		r.Tap("J")
		r.Press(fyne.KeyDelete)
		assert.Zero(t, r.Profile.Settings().Keys[storage.ActionLeft])
	})
}

func TestAClashIsCaught(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		show(r)
		r.Tap("Keys")
		r.Tap("A")
		r.Press(fyne.KeyZ)
		assert.Contains(t, r.Text(), "Z is the key for “Turn anticlockwise”")
		r.Tap("Cancel")
		assert.Equal(t, storage.DefaultSettings().Keys, r.Profile.Settings().Keys)

		r.Tap("A")
		r.Press(fyne.KeyZ, fyne.KeyReturn)
		assert.Equal(t, storage.ActionHalfTurn, r.Keymap.ActionOf("Z"))
		assert.Equal(t, [2]storage.Key{}, r.Profile.Settings().Keys[storage.ActionAnticlockwise])
	})
}

func TestOneShiftIsTakenFromABindingOfBothUnasked(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		show(r)
		r.Tap("Keys")
		r.Tap("A")
		r.Press(desktop.KeyShiftRight)
		assert.False(t, r.HasDialog())
		assert.Equal(t, storage.ActionHalfTurn, r.Keymap.ActionOf("RightShift"))
		assert.Equal(t, [2]storage.Key{"C", "LeftShift"}, r.Store.Settings().Keys[storage.ActionHold])

		r.Tap("Z")
		r.Press(desktop.KeyShiftLeft)
		assert.Contains(t, r.Text(), "Left Shift is the key for “Hold”")
		r.Tap("Cancel")
		r.Tap("Z")
		r.Press(desktop.KeyControlRight)
		assert.Contains(t, r.Text(), "Right Ctrl")
	})
}

func TestThePreviewTakesTheKeysUntilEscape(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		screen := show(r)
		r.Tap("Handling")
		apptest.FindAll[*kit.Slider](r.Driver)[0].SetValue(500)
		r.Tap("Try it with your keys")
		preview := screen.preview
		r.Down(fyne.KeyRight)
		r.Wait(450 * time.Millisecond)
		assert.Equal(t, 1, preview.view.Player.Shifts, "the new DAS has not run out")
		r.Wait(100 * time.Millisecond)
		assert.Greater(t, preview.view.Player.Shifts, 1)

		r.Press(fyne.KeyEscape)
		assert.True(t, r.IsOpen())
		assert.Equal(t, engine.Paused, preview.view.Phase)
	})
}

func TestThePreviewTakesFingersOnAPhone(t *testing.T) {
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		screen := show(r)
		assert.NotContains(t, r.Text(), "Keys")
		r.Tap("Handling")
		assert.NotContains(t, r.Text(), "keys")
		r.Settle()
		left := &mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: screen.preview.buttons.Objects()[0].Position().AddXY(10, 10)}}
		apptest.FindAll[*widgets.Surface](r.Driver)[0].TouchDown(left)
		r.Wait(apptest.Frame)
		assert.Equal(t, 1, screen.preview.view.Player.Shifts)
	})
}

func TestTheArrowsReachEveryControl(t *testing.T) {
	short := apptest.Desktop()
	short.Height = 500
	apptest.Run(t, short, func(r *apptest.Rig) {
		show(r)
		r.Press(fyne.KeyRight, fyne.KeyReturn, fyne.KeyDown, fyne.KeyDown, fyne.KeyRight, fyne.KeyReturn)
		r.Press(fyne.KeyDown, fyne.KeyLeft, fyne.KeyDown, fyne.KeyRight, fyne.KeyDown, fyne.KeyReturn)
		r.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyLeft, fyne.KeyDown, fyne.KeyReturn)
		want := storage.DefaultSettings()
		want.Skin, want.GhostStrength, want.GridStrength = storage.SkinEightBit, 45, 55
		want.ColourBlind, want.Previews, want.ReduceMotion, want.Language = true, 4, true, short.Language
		got := r.Profile.Settings()
		got.Memory = want.Memory
		assert.Equal(t, want, got)
		rings := slices.DeleteFunc(apptest.FindAll[*canvas.Rectangle](r.Driver), func(r *canvas.Rectangle) bool { return r.StrokeWidth != 2 })
		assert.Len(t, rings, 1, "only the focused control is ringed")

		r.Tap("Keys")
		for range input.Actions() {
			r.Press(fyne.KeyDown)
		}
		focused := r.Window.Canvas().Focused().(*kit.Button)
		assert.LessOrEqual(t, fyne.CurrentApp().Driver().AbsolutePositionForObject(focused).Y+focused.Size().Height,
			r.Window.Canvas().Size().Height, "the last row has scrolled into view")
		assert.Positive(t, apptest.FindAll[*container.Scroll](r.Driver)[0].Offset.Y)
	})
}

func TestASwipeOverASliderScrollsThePage(t *testing.T) {
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		show(r)
		r.Tap("Handling")
		r.Settle()
		das := apptest.FindAll[*kit.Slider](r.Driver)[0]
		drag := func(dx, dy float32) {
			das.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(250, 10)}, Dragged: fyne.NewDelta(dx, dy)})
			das.DragEnd()
		}
		drag(2, -30)
		assert.EqualValues(t, 30, apptest.FindAll[*container.Scroll](r.Driver)[0].Offset.Y)
		assert.Equal(t, engine.DefaultHandling(), r.Profile.Settings().Handling)

		r.Back() // a drag outlives its screen
		drag(30, 2)
		assert.Greater(t, r.Profile.Settings().Handling.DAS, engine.DefaultHandling().DAS)
	})
}
