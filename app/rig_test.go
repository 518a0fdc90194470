package app

import (
	"os"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/cli"
	"minofall/app/internal/look"
	"minofall/app/internal/stage"
	"minofall/engine"
)

func TestMain(m *testing.M) {
	time.Local = time.UTC // the golden images show dates
	look.DropEmoji()
	os.Exit(m.Run())
}

// endingTime is how long after a game's end its result shows.
const endingTime = 1300 * time.Millisecond

// rig is the whole app, for the tests of what leads from one screen to another.
// Each screen's own tests build it alone.
type rig struct {
	*apptest.Driver
	*window
	// dir is the store's folder.
	dir string
}

func run(t *testing.T, d apptest.Device, body func(*rig)) {
	t.Helper()
	runIn(t, t.TempDir(), d, body)
}

// runIn starts the app on a folder that may hold stored data.
func runIn(t *testing.T, dir string, d apptest.Device, body func(*rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		app, queue, keys, system := test.NewTempApp(t), new(apptest.Queue), new(apptest.Modifiers), new(apptest.System)
		w := newWindow(app, d.OpenStore(t, dir), nil, d.Platform(keys, system), queue.Post)
		defer w.shell.Close()
		if d.Width > 0 {
			w.native.Resize(fyne.NewSize(d.Width, d.Height))
		}
		w.start(cli.Launch{})
		body(&rig{&apptest.Driver{TB: t, Window: w.native, Shell: w.shell, Queue: queue, Modifiers: keys, System: system, Tick: w.tick}, w, dir})
	})
}

// play starts a game, and waits out its countdown.
func (r *rig) play(setup engine.Setup) {
	r.router.StartGame(setup)
	r.Wait(stage.CountdownTime + apptest.Frame)
}

// view returns the open game as it stands.
func (r *rig) view() (view engine.View) {
	r.router.game.Session.View(&view)
	return view
}

func (r *rig) clearALine() {
	for r.view().Player.Lines == 0 {
		require.Equal(r.TB, engine.Running, r.view().Phase)
		apptest.Aim(r.router.game.Session)
		r.Press(fyne.KeySpace)
	}
}

// topOut drops pieces until the game ends, waits for its result, and returns it.
func (r *rig) topOut() *engine.Replay {
	for r.view().Phase != engine.Ended {
		r.Press(fyne.KeySpace)
	}
	game := r.router.game.Session.Replay()
	r.Wait(endingTime)
	return game
}

// chooseFromMenu takes an item of the desktop's menu bar.
func (r *rig) chooseFromMenu(label string) {
	r.TB.Helper()
	for _, menu := range r.native.MainMenu().Items {
		for _, item := range menu.Items {
			if item.Label == label {
				require.False(r.TB, item.Disabled, "%s is greyed out", label)
				item.Action()
				r.Wait(apptest.Frame)
				return
			}
		}
	}
	require.FailNow(r.TB, "no menu item "+label)
}
