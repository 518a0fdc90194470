package replay

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/app/internal/shell"
	"minofall/engine"
)

func TestAClearIsCelebratedWhenPlayedButNotWhenSoughtOrSteppedTo(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game := apptest.Play(r.TB, apptest.Seeded(engine.Marathon), apptest.ClearLines(1))
		viewer := apptest.Show(r, func(h *shell.Host) *Screen {
			return New(h, Config{Replay: game, Profile: r.Profile, Keymap: r.Keymap})
		})
		for viewer.view.Player.Lines == 0 {
			r.Press(fyne.KeyRight)
		}
		assert.NotContains(t, r.Text(), "+100")

		r.Press(fyne.KeyLeft)
		viewer.seek.SetValue(seekSteps)
		r.Wait(apptest.Frame)
		assert.NotContains(t, r.Text(), "+100")

		r.Press(fyne.KeySpace)
		for r.Wait(apptest.Frame); viewer.view.Player.Lines == 0; {
			r.Wait(apptest.Frame)
		}
		assert.Contains(t, r.Text(), "+100")
	})
}
