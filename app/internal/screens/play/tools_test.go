package play

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/engine"
)

func TestZenUndoesRedoesAndHints(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game := start(r, apptest.Seeded(engine.Zen))
		r.Press(fyne.KeySpace, fyne.KeySpace)
		stack := game.view.Player.Stack
		r.Press(fyne.KeyU)
		r.Tap("Undo (U)")
		assert.Zero(t, game.view.Player.Pieces)
		r.Press(fyne.KeyY)
		r.Tap("Redo (Y)")
		assert.Equal(t, stack, game.view.Player.Stack)

		before := r.Window.Canvas().Capture()
		r.Press(fyne.KeyH)
		assert.NotEqual(t, before, r.Window.Canvas().Capture(), "the hint is outlined")
	})
}

func TestAHintThatComesAfterItsBoardHasChangedIsDropped(t *testing.T) {
	for name, change := range map[string]func(*apptest.Rig){
		"the piece has locked, with no frame since": func(r *apptest.Rig) { r.Strike(fyne.KeySpace) },
		"the piece before was placed anew":          func(r *apptest.Rig) { r.Press(fyne.KeyU, fyne.KeyLeft, fyne.KeySpace) },
	} {
		apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
			start(r, apptest.Seeded(engine.Zen))
			r.Press(fyne.KeySpace)
			r.Strike(fyne.KeyH, fyne.KeyH)
			late := r.Queue.Take()
			require.Len(t, late, 1, "one search serves both presses")
			change(r)

			before := r.Window.Canvas().Capture()
			late[0]()
			assert.True(t, assert.ObjectsAreEqual(before, r.Window.Canvas().Capture()), name)
		})
	}
}
