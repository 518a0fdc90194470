package replay

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/shell"
	"minofall/engine"
)

func show(r *apptest.Rig, practise func(*engine.Replay)) *Screen {
	game := apptest.Play(r.TB, apptest.Seeded(engine.Marathon), nil)
	return apptest.Show(r, func(h *shell.Host) *Screen {
		return New(h, Config{Replay: game, Practise: practise, ShowReview: func() {}, Profile: r.Profile, Keymap: r.Keymap})
	})
}

func TestTheViewerEndsOnTheResultAfterAnySeeking(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		settings := r.Store.Settings()
		viewer := show(r, nil)

		viewer.seek.SetValue(seekSteps * 0.8)
		viewer.seek.SetValue(0)
		r.Press(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyLeft)
		assert.Equal(t, 2, viewer.view.Player.Pieces)
		from := viewer.playback.Position()
		r.Choose("¼×")
		r.Press(fyne.KeySpace)
		r.Wait(350 * time.Millisecond)
		assert.Equal(t, from+100, viewer.playback.Position())

		r.Choose("8×")
		r.Wait(time.Second)
		assert.False(t, viewer.playing)
		assert.Equal(t, engine.Ended, viewer.view.Phase)
		assert.Equal(t, viewer.Replay.Summary().Score, viewer.view.Player.Score)
		assert.Equal(t, settings, r.Store.Settings())
	})
}

func TestPlayFromHereTakesTheMomentThatShows(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		var from engine.Summary
		show(r, func(game *engine.Replay) { from = game.Summary() })
		r.Press(fyne.KeyRight, fyne.KeyRight)
		r.Tap("Play from here")
		assert.Equal(t, 2, from.Pieces)
		assert.True(t, from.Practice)
	})
}

func TestSaveWritesAFileThatVerifies(t *testing.T) {
	home := apptest.Home(t)
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		viewer := show(r, nil)
		r.TapIcon(theme.DocumentSaveIcon())
		r.SaveAsOffered()
		assert.Contains(t, r.Text(), "Saved")

		paths, err := filepath.Glob(filepath.Join(home, "marathon-*.minofall"))
		require.NoError(t, err)
		require.Len(t, paths, 1)
		data, err := os.ReadFile(paths[0])
		require.NoError(t, err)
		saved, err := engine.ReadReplay(bytes.NewReader(data))
		require.NoError(t, err)
		assert.NoError(t, saved.Verify())
		assert.Equal(t, viewer.Replay.Summary(), saved.Summary())
	})
}
