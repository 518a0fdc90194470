//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/storage"
	"minofall/widgets"
)

func TestNoDisplayIsOneClearLine(t *testing.T) {
	for name, display := range map[string]func(*machine) []string{
		"unset": func(*machine) []string { return nil },
		// A number might be that of another test's display by now. A path cannot.
		"dead": func(m *machine) []string { return []string{"DISPLAY=" + filepath.Join(m.home, "gone")} },
	} {
		t.Run(name, func(t *testing.T) {
			m := newHeadlessMachine(t, desktop)
			m.env = append(m.env, display(m)...)
			for _, args := range [][]string{nil, {"play", "marathon"}} {
				stdout, stderr, err := m.try(desktop.path(), args...)
				var exit *exec.ExitError
				require.ErrorAs(t, err, &exit)
				assert.Positive(t, exit.ExitCode())
				assert.Empty(t, stdout)
				assert.Regexp(t, `^minofall: .*display.*\n$`, string(stderr))
			}
			assert.Empty(t, m.scores().Unfinished)
		})
	}
}

func TestWindowSizeIsRememberedAndFullScreenIsNot(t *testing.T) {
	screen, chosen := image.Pt(900, 800), image.Pt(520, 610)
	m := newMachine(t, desktop, screen)
	w := m.open()
	w.see("Home", picture.home)
	w.resizeAndRemember(chosen)
	for _, size := range []image.Point{screen, chosen, screen} {
		w.press("F11")
		w.waitFor("the window manager to follow", func() bool { return w.hasState("FULLSCREEN") == (size == screen) })
		w.see(fmt.Sprint("Home in the middle of ", size), homeCentredIn(size))
	}
	w.quit()

	w = m.open()
	w.see("Home", picture.home)
	assert.Equal(t, chosen, w.size())
}

func TestF11StaysInStepWithTheWindowManager(t *testing.T) {
	screen, chosen := image.Pt(900, 800), image.Pt(520, 610)
	w := newMachine(t, desktop, screen).open()
	w.see("Home", picture.home)
	w.resizeAndRemember(chosen)
	manager := func(change string) func() {
		return func() { w.run("wmctrl", "-i", "-r", w.id, "-b", change+",fullscreen") }
	}
	for i, step := range []func(){manager("add"), w.pressing("F11"), w.pressing("F11"), manager("remove"), w.pressing("F11")} {
		size := []image.Point{screen, chosen}[i%2]
		step()
		w.waitFor(fmt.Sprint("step ", i), func() bool { return w.hasState("FULLSCREEN") == (size == screen) })
		w.see(fmt.Sprint("Home in the middle of ", size), homeCentredIn(size))
	}
	w.quit()
	assert.Equal(t, chosen, rememberedSize(w.settings()))
}

func homeCentredIn(size image.Point) func(picture) bool {
	return func(p picture) bool {
		offCentre := centre(p.extent(p.bounds(), themed(theme.ColorNameButton))).X - size.X/2
		return p.size == size && p.home() && max(offCentre, -offCentre) < 20
	}
}

func TestEverythingGrowsWithTheWindow(t *testing.T) {
	screen := image.Pt(2560, 1440)
	w := newMachine(t, desktop, screen).open()
	first := w.see("Home", picture.home).size
	assert.InDelta(t, 0.8*float64(screen.Y), first.Y, 1, "the first window goes by the screen")

	cardHeightAt := func(size image.Point, change func(), want int) {
		change()
		w.see(fmt.Sprint("cards ", want, " high in ", size), func(p picture) bool {
			return p.size == size && p.home() && max(p.cards()[1].Dy()-want, want-p.cards()[1].Dy()) <= 3
		})
	}
	w.resize(image.Pt(960, 700))
	var height int
	w.waitFor("the zoom to follow", func() bool {
		p := w.see("Home", func(p picture) bool { return p.size.X == 960 && p.home() })
		height = p.cards()[1].Dy()
		return !p.mainButton().Empty() && p.mainButton().Dy() < 50 && height > 80
	})
	cardHeightAt(screen, w.pressing("F11"), 2*height)
	cardHeightAt(image.Pt(960, 700), w.pressing("F11"), height)
	cardHeightAt(image.Pt(1921, 1083), func() { w.resizeAndRemember(image.Pt(1921, 1083)) }, height*3/2)
	w.quit()
	assert.Equal(t, image.Pt(1921, 1083), w.machine.open().see("Home", picture.home).size)
}

func TestWholeBoardShowsWithSquareCells(t *testing.T) {
	small, large := image.Pt(360, 640), image.Pt(3840, 2160)
	m := newMachine(t, desktop, large)
	m.chooseSettings(func(s *storage.Settings) {
		s.Memory.WindowWidth, s.Memory.WindowHeight, s.Memory.HintsUsed = 600, 600, storage.AllHints // hints in the well would pass for cells
	})
	w, _ := m.play("zen")
	w.press("Left space")
	w.afterKeys(2)
	w.press("Right space")
	board := w.afterKeys(4).board
	for _, size := range []image.Point{small, large} {
		w.resize(size)
		p := w.see(fmt.Sprint("the board to fill ", size), func(p picture) bool {
			if p.paused() { // a busy machine can take a second over so large a frame
				w.press("p")
			}
			well := p.well()
			return p.size == size && well.In(p.bounds().Inset(1)) && well.Dy() > size.Y*6/10 && showing(board)(p)
		})
		well := p.well()
		cell := well.Dx() / board.Width
		assert.Equal(t, image.Pt(board.Width, board.Height).Mul(cell), well.Size())
		assert.GreaterOrEqual(t, well.Min.Y, widgets.RowsAboveRim*cell, "room above the rim")
	}
}

// A tablet's seat has no keyboard, and so no keymap to name the pause button's key by.
func TestAGameRunsUnderWaylandWithNoKeyboard(t *testing.T) {
	m := newDesktop(t)
	compositor := spawn(t, m.command("weston", "--backend=x11-backend.so", "--no-input", "--use-pixman", "--no-config", "--socket=wayland"), syscall.SIGTERM)
	waitFor(t, "weston to start", func() bool {
		compositor.requireRunning()
		return exists(filepath.Join(m.home, "wayland"))
	})
	m.env = append(m.env, "DISPLAY=", "WAYLAND_DISPLAY=wayland")
	game := spawn(t, m.command(desktop.path(), "play", "marathon"), syscall.SIGKILL)
	waitFor(t, "the game's first save", func() bool {
		game.requireRunning()
		_, saved := m.latestSave()
		return saved
	})
}
