//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"minofall/engine"
	"minofall/storage"
)

func TestLeavingLosesNothingAndContinueReturnsPaused(t *testing.T) {
	for name, leave := range map[string]func(*window){
		"SIGTERM":            func(w *window) { w.process.signal(syscall.SIGTERM) },
		"Ctrl+Q":             func(w *window) { w.press("ctrl+q") },
		"closing the window": func(w *window) { w.run("wmctrl", "-i", "-c", w.id) },
	} {
		t.Run(name, func(t *testing.T) {
			m := newDesktop(t)
			w, _ := m.play("zen")
			w.press("Left Down space c x Right")
			before := w.afterKeys(6)
			// From here on, only a save on the way out has the right time.
			const rounding = 3
			clock := before.clockAt(time.Now()) - rounding
			leave(w)
			w.waitForCleanExit()
			left, whole := m.latestSave()
			require.True(t, whole)
			assert.GreaterOrEqual(t, left.Time, clock)
			assert.Equal(t, before.board, left.board)

			w = m.open()
			w.see("Home with Continue", func(p picture) bool {
				return p.home() && p.has(image.Rect(0, 0, p.size.X/2, p.cards()[0].Min.Y-8), themed(theme.ColorNamePrimary))
			})
			w.press("Return")
			w.see("the pause screen", picture.paused)
			waiting := w.saved("the continued game", func(save) bool { return true })
			assert.Equal(t, left.Summary, waiting.Summary)

			running := w.resume(w.pressing("Return"))
			assert.Equal(t, before.ID, running.ID)
			assert.Equal(t, before.board, running.board)
			w.see("the same board", showing(before.board))
		})
	}
}

// newRegular returns a machine on which a game has been finished and a window size chosen.
func newRegular(t *testing.T) (*machine, storage.Record) {
	m := newDesktop(t)
	w, _ := m.play("marathon")
	w.resizeAndRemember(image.Pt(520, 610))
	game := w.topOut()
	w.quit()
	return m, game
}

// preferences is the part of Fyne's file that shows it to be whole.
type preferences struct {
	Settings string
	History  []string
}

func (m *machine) preferences() (p preferences) {
	m.t.Helper()
	require.NoError(m.t, json.Unmarshal(m.read(m.stored("preferences.json")), &p))
	return p
}

func TestDamagedPreferencesAreRestored(t *testing.T) {
	m, game := newRegular(t)
	path, settings := m.stored("preferences.json"), m.settings()
	whole, good := m.read(path), m.preferences()
	require.Len(t, good.History, 1)

	for _, damage := range []struct {
		name string
		// content is nil for no file.
		content []byte
	}{
		{"missing", nil},
		{"empty", []byte{}},
		{"cut short", whole[:len(whole)/2]},
		{"a list of mixed types", []byte(`{"format":1,"history":["a",2,true]}`)},
		{"not an object", []byte(`[1,2,3]`)},
	} {
		t.Log("preferences.json is", damage.name)
		require.NoError(t, os.Remove(path))
		if damage.content != nil {
			m.write(path, damage.content)
		}
		w := m.open()
		w.see("the notice", picture.dialog)
		w.press("Return")
		w.see("Home, with no second notice", picture.home)
		assert.Equal(t, rememberedSize(settings), w.size())
		w.quit()

		assert.Equal(t, good, m.preferences())
		assert.Equal(t, settings, m.settings())
		assert.Equal(t, []storage.Record{game}, m.scores().Games)
		if damage.content != nil {
			kept := m.keptAside()
			require.Len(t, kept, 1)
			assert.Equal(t, string(damage.content), string(m.read(kept[0])))
			require.NoError(t, os.Remove(kept[0]))
		}
	}

	w := m.open()
	w.see("Home", picture.home)
	assert.False(t, within(time.Second, func() bool { return w.screenshot().dimmed() }), "the player is told only once")
}

func TestQuittingLeavesPreferencesAlone(t *testing.T) {
	m, _ := newRegular(t)
	written := func() time.Time {
		info, err := os.Stat(m.stored("preferences.json"))
		require.NoError(t, err)
		return info.ModTime()
	}
	before := written()
	// Whether Fyne gets to its own last write is a race, which it wins about every other time.
	for range 5 {
		w := m.open()
		w.see("Home", picture.home)
		w.quit()
		require.Equal(t, before, written())
	}
}

func TestASecondLaunchHandsItsGameToTheOpenWindow(t *testing.T) {
	m := newDesktop(t)
	w, _ := m.play("zen")
	w.press("space")
	zen := w.afterKeys(1)

	_, stderr, err := m.try(m.build.path(), "play", "marathon")
	require.NoError(t, err)
	assert.Equal(t, "minofall: handed over to the window that is already open\n", string(stderr))
	w.saved("the new game, running", func(s save) bool { return s.Mode == engine.Marathon && s.Time > 0 })
	assert.Equal(t, engine.Marathon, w.topOut().Mode)
	w.quit()
	left := m.scores().Unfinished
	require.Len(t, left, 1)
	assert.Equal(t, zen.ID, left[0].ID)
}

func TestASecondWindowHarmsNothing(t *testing.T) {
	m, game := newRegular(t)
	first, _ := m.play("zen")
	first.press("space")
	mine := first.afterKeys(1)

	require.NoError(t, os.Remove(m.stored("instance", "lock"))) // as if the first were of a release that takes no requests
	second := m.open("play", "marathon")
	second.see("the notice", picture.dialog)
	second.press("Return")
	second.see("the pause screen", picture.paused)
	second.resize(image.Pt(480, 560))
	second.press("p")
	second.see("a whole game in the second window", func(p picture) bool {
		if !p.result() {
			second.mashSpace()
		}
		return p.result()
	})
	time.Sleep(time.Second) // until then the keys are the game's
	second.press("ctrl+q")
	second.see("the question at quit", func(p picture) bool { return p.dimmed() })
	second.press("Left Return")
	second.waitForCleanExit()

	first.activate()
	first.resume(first.pressing("p"))
	first.press("space")
	assert.Equal(t, mine.ID, first.afterKeys(2).ID)
	first.quit()

	list := m.scores()
	assert.Equal(t, []storage.Record{game}, list.Games)
	assert.Len(t, list.Unfinished, 1)
	assert.Len(t, m.preferences().History, 1)
	assert.Equal(t, image.Pt(520, 610), rememberedSize(m.settings()))
	assert.Empty(t, m.keptAside())
}

// limitFileSize stands in for a full disk, which permissions cannot for root.
func (w *window) limitFileSize(size uint64) {
	w.t.Helper()
	require.NoError(w.t, unix.Prlimit(w.process.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
}

func TestAFullDiskDoesNotStopPlayAndQuittingAsks(t *testing.T) {
	m := newDesktop(t)
	m.chooseSettings(func(*storage.Settings) {})
	m.env = append(m.env, "MESA_SHADER_CACHE_DISABLE=true") // the limit is on its files too
	w, start := m.play("zen")
	w.waitFor("the settings to reach Preferences", func() bool { return bytes.Contains(m.read(m.stored("preferences.json")), []byte("zen")) })
	w.limitFileSize(0)
	w.press("space")
	w.see("the warning", picture.warned)
	w.see("the dropped piece", showing(afterButtons(t, start.Setup, engine.HardDrop)))
	old := w.saved("the last good save", func(save) bool { return true })
	assert.Zero(t, old.Pieces)
	w.verify(old.Record)

	w.run("wmctrl", "-i", "-c", w.id)
	w.see("the question", picture.dimmed)
	w.press("Escape")
	w.limitFileSize(unix.RLIM_INFINITY)
	assert.Equal(t, 1, w.afterKeys(1).Pieces)
	w.quit()
}

func TestReplayOpensAndChangesNothing(t *testing.T) {
	m := newDesktop(t)
	w, _ := m.play("zen")
	w.press("Left space x")
	w.afterKeys(3)
	w.press("Right space")
	game := w.afterKeys(5)
	w.quit()
	file := filepath.Join(m.home, "shared.minofall")
	m.write(file, m.read(game.ReplayPath))
	// The viewer's handling differs from the player's, and must neither be used nor replaced.
	m.chooseSettings(func(s *storage.Settings) { s.Handling.DAS, s.Handling.ARR = 0, 0 })
	content, settings, list := m.read(file), m.settings(), m.scores()

	w = m.open("replay", file)
	w.see("the replay to reach its last board", showing(game.board))
	w.see("the replay to step back to its start", func(p picture) bool {
		w.press("Left")
		return showing(game.boardAt(0))(p)
	})
	w.quit()
	assert.Equal(t, content, m.read(file))
	assert.Equal(t, settings, m.settings())
	assert.Equal(t, list, m.scores())
}
