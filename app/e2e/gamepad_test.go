//go:build linux

package e2e

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

// control is a button or an axis, by its numbers in linux/input.h.
type control struct{ kind, code uint16 }

func buttonA() control      { return control{1, 0x130} }
func buttonB() control      { return control{1, 0x131} }
func buttonStart() control  { return control{1, 0x13b} }
func stickAcross() control  { return control{3, 0} }
func stickDown() control    { return control{3, 1} }
func rightTrigger() control { return control{3, 5} }
func leftTrigger() control  { return control{3, 2} }
func dPadDown() control     { return control{3, 0x11} }

const fullTilt = 32767

// The stand-in makes the device at unlistedPad a model that GLFW has no layout for.
const listedPad, unlistedPad = "event0", "event9"

// newDesktopWithPads has every program load testdata/gamepad.c, which stands in for the kernel's devices.
func newDesktopWithPads(t *testing.T) *machine {
	m := newDesktop(t)
	source, err := os.ReadFile("testdata/gamepad.c")
	require.NoError(t, err)
	m.write(filepath.Join(m.home, "gamepad.c"), source)
	m.run("gcc", "-shared", "-fPIC", "-o", "gamepad.so", "gamepad.c", "-ldl")
	require.NoError(t, os.Mkdir(filepath.Join(m.home, "input"), 0o700))
	m.env = append(m.env, "LD_PRELOAD="+filepath.Join(m.home, "gamepad.so"), "PAD_FOLDER="+filepath.Join(m.home, "input"))
	return m
}

type pad struct {
	t      *testing.T
	path   string
	events *os.File
}

// plugIn opens the pipe before it shows, as one with no writer is a pad that has gone.
func (m *machine) plugIn(device string) *pad {
	hidden, path := filepath.Join(m.t.TempDir(), device), filepath.Join(m.home, "input", device)
	require.NoError(m.t, syscall.Mkfifo(hidden, 0o600))
	events, err := os.OpenFile(hidden, os.O_RDWR, 0)
	require.NoError(m.t, err)
	m.t.Cleanup(func() { assert.NoError(m.t, events.Close()) })
	require.NoError(m.t, os.Link(hidden, path))
	return &pad{m.t, path, events}
}

func (p *pad) unplug() { require.NoError(p.t, os.Remove(p.path)) }

// set moves controls to a value, in one report.
func (p *pad) set(value int32, controls ...control) {
	type event struct {
		_ syscall.Timeval
		control
		value int32
	}
	var report []event
	for _, c := range controls {
		report = append(report, event{control: c, value: value})
	}
	require.NoError(p.t, binary.Write(p.events, binary.NativeEndian, append(report, event{})))
}

func TestAPadStartsAGamePlaysItAndPausesItByLeaving(t *testing.T) {
	m := newDesktopWithPads(t)
	p := m.plugIn(listedPad)
	w := m.open()
	w.see("Home", picture.home)
	p.set(1, buttonA())
	assert.Equal(t, engine.Marathon, w.running().Mode)
	turned := w.afterKeys(1) // A is also a turn, and was held through the countdown
	assert.Equal(t, 1, turned.board.Turns)
	p.set(0, buttonA())

	p.set(-fullTilt/3, stickAcross())
	time.Sleep(time.Second)
	p.set(-fullTilt, stickAcross(), stickDown())
	game := w.saved("the piece at the wall", func(s save) bool { return leftColumn(s.board.Falling) == 0 })
	assert.Equal(t, turned.Keys+1, game.Keys, "neither a slight tilt nor the diagonal's Up is a press")
	assert.Zero(t, game.Pieces)

	p.set(0, stickAcross(), stickDown())
	p.set(-1, dPadDown())
	w.saved("a hard drop", func(s save) bool { return s.Pieces == 1 })
	p.unplug()
	w.see("the pause screen", picture.paused)
}

func TestAPadThatGLFWDoesNotListWorksWhenPluggedIntoARunningGame(t *testing.T) {
	m := newDesktopWithPads(t)
	w, _ := m.play("zen")
	p := m.plugIn(unlistedPad)
	w.press("x")
	w.afterKeys(1) // by when the game has seen the pad, with nothing down
	p.set(-1, dPadDown())
	w.saved("a hard drop", func(s save) bool { return s.Pieces == 1 })
	p.set(255, leftTrigger())
	w.saved("an undo", func(s save) bool { return s.board.Pieces == 0 })
	p.set(255, rightTrigger())
	w.saved("a redo", func(s save) bool { return s.board.Pieces == 1 })
	p.set(1, buttonStart())
	w.see("the pause screen", picture.paused)
}

func TestAPadTakesItsLayoutFromTheEnvironmentPastAMalformedLine(t *testing.T) {
	m := newDesktopWithPads(t)
	p := m.plugIn(listedPad)
	m.env = append(m.env, "SDL_GAMECONTROLLERCONFIG=abc,malformed\n030000005e0400008e02000010010000,Swapped,a:b1,b:b0,")
	game := spawn(t, m.command(desktop.path()), syscall.SIGKILL) // open would fail the test for the line that is logged
	waitFor(t, "the malformed line to be named", func() bool {
		game.requireRunning()
		return strings.Contains(game.stderr.String(), "Skipping a line of SDL_GAMECONTROLLERCONFIG")
	})
	w := &window{machine: m, process: game}
	w.waitFor("the window", func() bool { return len(m.windows()) > 0 })
	w.id = m.windows()[0]
	w.see("Home", picture.home)
	p.set(1, buttonB())
	w.running()
}

func TestAPadWaitsForItsWindowToHaveTheFocus(t *testing.T) {
	m := newDesktopWithPads(t)
	p := m.plugIn(listedPad)
	w, _ := m.play("zen")
	w.xdotool("windowminimize %s", w.id)
	w.waitFor("the window to hide", func() bool { return w.hasState("HIDDEN") })
	time.Sleep(time.Second)
	p.set(1, buttonStart())
	time.Sleep(2 * time.Second)
	w.activate()
	w.see("the pause screen", picture.paused)
	w.resume(func() { p.set(1, buttonA()) })
}
