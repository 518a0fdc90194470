//go:build linux

package e2e

import (
	"fmt"
	"image"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/stage"
	"minofall/storage"
)

// harmless matches the two errors that Fyne may log. The machine has no session bus to ask for
// its theme; and if it stalls during a write, Fyne's watcher may read the file just emptied.
var harmless = regexp.MustCompile(`Fyne error: +(failed to watch theme settings|Preferences load error:\n.*Cause: (unexpected )?EOF)`)

// window is one run of the game.
type window struct {
	*machine
	process *process
	id      string
}

// open starts the game and waits until its window has the focus.
// The test fails if the game ever panics or Fyne logs an error.
func (m *machine) open(args ...string) *window {
	m.t.Helper()
	earlier := m.windows()
	w := &window{machine: m, process: spawn(m.t, m.command(m.build.path(), args...), syscall.SIGKILL)}
	m.t.Cleanup(func() {
		log := harmless.ReplaceAllString(w.process.stderr.String(), "")
		assert.NotRegexp(m.t, `panic|fatal error|SIG[A-Z]+:|Fyne error|Error in Fyne call thread`, log)
		if m.t.Failed() && w.id != "" && !w.process.ended() {
			w.keepScreenshot()
		}
	})
	w.waitFor("the window", func() bool {
		all := m.windows()
		if len(all) > len(earlier) {
			w.id = all[len(all)-1]
		}
		return w.id != "" && w.focused()
	})
	return w
}

// openAnother opens a second window, with a folder of its own so that it does not hand over.
func (w *window) openAnother() {
	other := *w.machine
	other.env = append(slices.Clone(w.env), "XDG_CONFIG_HOME="+w.t.TempDir())
	other.open()
}

// play opens a new game with fixed pieces, and waits out the countdown.
func (m *machine) play(args ...string) (*window, save) {
	m.t.Helper()
	w := m.open(slices.Concat([]string{"play"}, args, []string{"--seed", "1"})...)
	return w, w.running()
}

// windows returns the IDs that the window manager knows, oldest first.
func (m *machine) windows() []string {
	return regexp.MustCompile(`0x[0-9a-f]+`).FindAllString(string(m.run("xprop", "-root", "_NET_CLIENT_LIST")), -1)
}

func (w *window) focused() bool {
	focus, err := strconv.Atoi(strings.TrimSpace(w.xdotool("getwindowfocus -f")))
	require.NoError(w.t, err)
	return fmt.Sprintf("%#x", focus) == w.id
}

// waitFor gives up at once if the game has died.
func (w *window) waitFor(what string, condition func() bool) {
	w.t.Helper()
	waitFor(w.t, what, func() bool {
		w.process.requireRunning()
		return condition()
	})
}

// waitForGone waits for the window manager too, so that the next window is not mistaken for this one.
func (w *window) waitForGone() {
	w.t.Helper()
	waitFor(w.t, "the window to go", func() bool { return !slices.Contains(w.windows(), w.id) })
}

func (w *window) waitForCleanExit() {
	w.t.Helper()
	w.process.waitForCleanExit()
	w.waitForGone()
}

func (w *window) quit() {
	w.t.Helper()
	w.press("ctrl+q")
	w.waitForCleanExit()
}

// inOneFrame runs an xdotool script while the game stands still, so that the game finds
// all of it at once. Otherwise a busy machine could stretch a tap into a held key.
// Keep the script short, as a second's freeze pauses a game.
func (w *window) inOneFrame(format string, values ...any) {
	w.t.Helper()
	w.process.signal(syscall.SIGSTOP)
	defer w.process.signal(syscall.SIGCONT)
	w.xdotool(format, values...)
}

// press taps keys, named as xdotool names them and parted by spaces. The game
// would take a key that comes twice for a bounce.
func (w *window) press(keys string) {
	w.t.Helper()
	w.inOneFrame("key %s", keys)
}

// click presses the left button, which the mobile driver takes for a finger.
func (w *window) click(at image.Point) {
	w.t.Helper()
	w.inOneFrame("mousemove --window %s %d %d mousedown 1 mouseup 1 mousemove 0 0", w.id, at.X, at.Y)
}

func (w *window) size() (size image.Point) {
	w.t.Helper()
	geometry := w.xdotool("getwindowgeometry %s", w.id)
	_, dimensions, _ := strings.Cut(geometry, "Geometry: ")
	_, err := fmt.Sscanf(dimensions, "%dx%d", &size.X, &size.Y)
	require.NoError(w.t, err, geometry)
	return size
}

func (w *window) waitForSize(size image.Point) {
	w.t.Helper()
	w.waitFor(fmt.Sprint("a window of ", size), func() bool { return w.size() == size })
}

func (w *window) resize(size image.Point) {
	w.t.Helper()
	w.xdotool("windowmove %[1]s 0 0 windowsize %[1]s %d %d", w.id, size.X, size.Y)
	w.waitForSize(size)
}

// resizeAndRemember waits until the size is among the stored settings.
func (w *window) resizeAndRemember(size image.Point) {
	w.t.Helper()
	w.resize(size)
	w.waitFor("the size to be stored", func() bool { return rememberedSize(w.settings()) == size })
}

func rememberedSize(s storage.Settings) image.Point {
	return image.Pt(s.Memory.WindowWidth, s.Memory.WindowHeight)
}

// saved waits for a save of the unfinished game that meets a condition.
func (w *window) saved(what string, condition func(save) bool) (latest save) {
	w.t.Helper()
	w.waitFor(what, func() (whole bool) {
		latest, whole = w.latestSave()
		return whole && condition(latest)
	})
	return latest
}

// running waits for a game's board, and out any countdown, which goes by the wall
// clock. A save would not tell, as an idle Zen game writes none.
func (w *window) running() save {
	w.t.Helper()
	w.see("a game", func(p picture) bool { return !p.well().Empty() && p.mainButton().Empty() })
	time.Sleep(stage.CountdownTime)
	return w.saved("the game's save", func(save) bool { return true })
}

// afterKeys waits until the game has taken that many presses in all.
func (w *window) afterKeys(count int) save {
	w.t.Helper()
	s := w.saved(fmt.Sprint(count, " presses"), func(s save) bool { return s.Keys >= count })
	require.Equal(w.t, count, s.Keys, "presses taken")
	return s
}

// aWhileAfter gives any held key the time to show, then turns the piece so that Zen saves.
func (w *window) aWhileAfter(earlier save) save {
	w.t.Helper()
	time.Sleep(time.Second)
	w.press("x")
	return w.afterKeys(earlier.Keys + 1)
}

// resume waits for the pause screen, leaves it in the way given, and waits out the countdown.
func (w *window) resume(leave func()) save {
	w.t.Helper()
	w.see("the pause screen", picture.paused)
	leave()
	return w.running()
}

// pressing returns a way to pause or resume.
func (w *window) pressing(keys string) func() { return func() { w.press(keys) } }

// mashSpace drops a few pieces, too slowly for a bounce.
func (w *window) mashSpace() { w.xdotool("key --repeat 5 --repeat-delay 50 space") }

// topOut mashes Space until a game has gone into the history, and returns it.
func (w *window) topOut() storage.Record {
	w.t.Helper()
	before := len(w.scores().Games)
	w.waitFor("the game to end", func() bool {
		w.mashSpace()
		return len(w.scores().Games) > before
	})
	return w.finished(before + 1)
}

// finished waits until the history holds that many games, and returns the newest.
func (w *window) finished(count int) storage.Record {
	w.t.Helper()
	var games []storage.Record
	w.waitFor("the game to be in the history", func() bool {
		games = w.scores().Games
		return len(games) >= count && filepath.Base(filepath.Dir(games[0].ReplayPath)) == "replays" && exists(games[0].ReplayPath)
	})
	require.Len(w.t, games, count)
	return games[0]
}

// hasState asks the window manager, about a state such as HIDDEN or FULLSCREEN.
func (w *window) hasState(state string) bool {
	return strings.Contains(string(w.run("xprop", "-id", w.id, "_NET_WM_STATE")), "_NET_WM_STATE_"+state)
}

// activate brings the window back to the front.
func (w *window) activate() {
	w.t.Helper()
	w.run("wmctrl", "-i", "-a", w.id)
	w.waitFor("the focus to come back", func() bool { return w.focused() && !w.hasState("HIDDEN") })
}
