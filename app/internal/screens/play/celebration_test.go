package play

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/engine"
)

func TestAClearIsCelebratedOnceAndNotAgainByRedo(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game := start(r, apptest.Seeded(engine.Zen))
		for game.view.Player.Lines == 0 {
			apptest.Aim(game.Session)
			r.Press(fyne.KeySpace)
		}
		assert.Contains(t, r.Text(), "+100")
		r.Press(fyne.KeyU)
		assert.NotContains(t, r.Text(), "+100")
		r.Press(fyne.KeyY)
		assert.Equal(t, 1, game.view.Player.Lines)
		assert.NotContains(t, r.Text(), "+100")
	})
}
