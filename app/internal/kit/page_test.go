package kit_test

import (
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
)

// form is a screen whose controls are made in the opposite order to that in which they stand.
type form struct {
	extraButton bool
	pressed     string
	upper       *kit.Choice
	lower       *kit.Choice
}

func (f *form) Build(b *kit.Builder) fyne.CanvasObject {
	start := b.MainButton("Start", func() { f.pressed = "Start" })
	f.lower = kit.NewChoice(b, kit.Span(1, 3), strconv.Itoa, 1, func(int) {})
	f.upper = kit.NewChoice(b, kit.Span(4, 6), strconv.Itoa, 4, func(int) {})
	column := kit.VBox(f.upper, f.lower, start)
	if f.extraButton {
		column = kit.VBox(b.Button("Extra", func() { f.pressed = "Extra" }), column)
	}
	return b.Scrolling(kit.PageWidth, column)
}

func TestTheFocusFollowsThePageAndOutlastsARebuild(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		f := apptest.Show(r, func(*shell.Host) *form { return new(form) })
		r.Press(fyne.KeyUp)
		require.Same(t, f.lower, r.Window.Canvas().Focused())

		f.extraButton = true
		r.Shell.Refresh()
		assert.Same(t, f.lower, r.Window.Canvas().Focused())
		r.Press(fyne.KeyReturn)
		assert.Equal(t, "Start", f.pressed, "Enter on a drop-down is the main button")
		r.Press(fyne.KeyUp, fyne.KeyUp, fyne.KeySpace)
		assert.Equal(t, "Extra", f.pressed)
	})
}

func TestNothingTakesTheFocusOnAPhone(t *testing.T) {
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		apptest.Show(r, func(*shell.Host) *form { return new(form) })
		assert.Nil(t, r.Window.Canvas().Focused(), "the focus would open the soft keyboard")
	})
}
