package app

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/engine"
)

// countsQuits is an app whose Quit only counts.
type countsQuits struct {
	fyne.App
	quits int
}

func (a *countsQuits) Quit() { a.quits++ }

func TestAWarningLastsAndQuitAsksWhileGamesAreUnsaved(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		app := &countsQuits{App: r.app}
		r.app = app
		r.store.Flush()
		// Permissions do not stop root, but nobody can write where a folder or a file is in the way.
		obstacles := []string{filepath.Join(r.dir, "data", "history.jsonl"), filepath.Join(r.dir, "data", "saves", "writing.tmp")}
		for _, obstacle := range obstacles {
			require.NoError(t, os.MkdirAll(filepath.Join(obstacle, "full"), 0o700))
		}
		for range 2 {
			r.play(apptest.Seeded(engine.Marathon))
			r.topOut()
		}
		r.Wait(time.Minute)
		assert.Contains(t, r.Text(), "2 games are not saved")

		r.quit()
		r.quit()
		assert.Contains(t, r.Text(), "Quit without saving?")
		r.Press(fyne.KeyReturn)
		require.False(t, r.HasDialog(), "Enter cancels, and it was asked once")
		require.Zero(t, app.quits)
		r.quit()
		r.Tap("Quit")
		require.Equal(t, 1, app.quits)

		for _, obstacle := range obstacles {
			require.NoError(t, os.RemoveAll(obstacle))
		}
		r.Wait(3 * time.Second)
		assert.NotContains(t, r.Text(), "not saved")
		r.quit()
		assert.Equal(t, 2, app.quits)
	})
}
