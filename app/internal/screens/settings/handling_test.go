package settings

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/engine"
)

// formScreen is a form that belongs to no player.
type formScreen struct {
	host     *shell.Host
	handling engine.Handling
	changes  int
}

func (s *formScreen) Build(b *kit.Builder) fyne.CanvasObject {
	return b.Scrolling(kit.PageWidth, newHandlingForm(b, s.host.Dialogs, s.handling, func(h engine.Handling) {
		s.handling = h
		s.changes++
	}))
}

func showForm(r *apptest.Rig) *formScreen {
	return apptest.Show(r, func(h *shell.Host) *formScreen { return &formScreen{host: h, handling: engine.DefaultHandling()} })
}

func entries(r *apptest.Rig) []*kit.Entry { return apptest.FindAll[*kit.Entry](r.Driver) }

func presetShown(r *apptest.Rig) string { return apptest.FindAll[*kit.Choice](r.Driver)[0].Selected }

func TestAValueIsTypedInEitherField(t *testing.T) {
	for _, device := range []apptest.Device{apptest.Desktop(), apptest.Phone()} {
		apptest.Run(t, device, func(r *apptest.Rig) {
			form := showForm(r)
			r.Tap("167 ms · 10 f")
			ms, frames := entries(r)[0], entries(r)[1]
			assert.Equal(t, []string{"167", "10"}, []string{ms.PlaceHolder, frames.PlaceHolder})
			test.Type(ms, "100")
			assert.Equal(t, "6", frames.PlaceHolder)
			test.Type(frames, "7,5")
			assert.Equal(t, []string{"", "125"}, []string{ms.Text, ms.PlaceHolder})
			assert.Zero(t, form.changes, "not until it is accepted")
			frames.OnSubmitted(frames.Text)
			assert.False(t, r.HasDialog())

			r.Tap("0 ms · 0 f")
			test.Type(entries(r)[0], "1f")
			r.Tap("OK")
			r.Tap("20×")
			test.Type(entries(r)[0], "0")
			r.Tap("OK")
			assert.Equal(t, engine.Handling{DAS: 125, ARR: 33, Guard: 133, Cut: 17}, form.handling)
			assert.Contains(t, r.Text(), "125 ms · 7.5 f")
			assert.Contains(t, r.Text(), "Instant")
			assert.EqualValues(t, 125, apptest.FindAll[*kit.Slider](r.Driver)[0].Value)
			assert.Equal(t, engine.DefaultHandling(), r.Profile.Settings().Handling)
		})
	}
}

func TestABadValueSaysTheRangeAndChangesNothing(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		form := showForm(r)
		r.Tap("33 ms · 2 f")
		test.Type(entries(r)[1], "13")
		r.Press(fyne.KeyReturn)
		assert.Contains(t, r.Text(), "That is out of range.\nType 0 to 200 ms, or 0 to 12 frames.")
		assert.Same(t, entries(r)[1], r.Window.Canvas().Focused())
		assert.Equal(t, "13", entries(r)[1].SelectedText())

		test.Type(entries(r)[1], "soon")
		r.Press(fyne.KeyReturn)
		assert.Contains(t, r.Text(), "That could not be read.\nType 0 to 200 ms")
		r.Press(fyne.KeyEscape)
		assert.False(t, r.HasDialog())
		assert.Zero(t, form.changes)
	})
}

func TestTheArrowsAloneWorkTheFormAndCustomIsKept(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		form := showForm(r)
		assert.Equal(t, "Standard", presetShown(r))
		r.Press(fyne.KeyDown)
		for range 5 {
			r.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyRight)
		}
		own := engine.Handling{DAS: 168, ARR: 34, SDF: 21, Guard: 134, Cut: 1}
		assert.Equal(t, own, form.handling)
		assert.Equal(t, "Custom", presetShown(r))

		r.Press(fyne.KeyDown)
		for _, preset := range presets() {
			r.Press(fyne.KeyRight)
			assert.Equal(t, preset.handling, form.handling)
			assert.EqualValues(t, preset.name, presetShown(r))
			assert.NoError(t, preset.handling.Check())
		}
		assert.Contains(t, r.Text(), "100 ms · 6 f")
		r.Press(fyne.KeyRight)
		assert.Equal(t, own, form.handling)
	})
}

func TestTheTabStoresAPreset(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		show(r)
		r.Tap("Handling")
		r.Choose("Expert")
		assert.Equal(t, engine.Handling{DAS: 100, Guard: 67, Cut: 17}, r.Store.Settings().Handling)
	})
}
