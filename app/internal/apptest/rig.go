// Package apptest runs a screen by itself in Fyne's test driver, on a fake
// clock. Only tests import it. Routing by a real driver is left to app/e2e.
package apptest

import (
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/platform"
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/app/internal/text"
	"minofall/storage"
)

// Device is the window that a test runs in.
type Device struct {
	Width, Height float32
	Touch         bool
	Theme         storage.Theme
	Language      storage.Language
	// Change, if set, makes the device into that of one system.
	Change func(*platform.Device)
}

// Desktop is the default window.
func Desktop() Device {
	return Device{Width: 600, Height: 660, Theme: storage.ThemeDark, Language: storage.LanguageEnglish}
}

// Phone is a small phone, held upright.
func Phone() Device {
	d := Desktop()
	d.Width, d.Height, d.Touch = 360, 640, true
	return d
}

// Platform returns the device as the app would detect it.
func (d Device) Platform(keys *Modifiers, system *System) platform.Device {
	device := platform.Device{
		Touch: d.Touch, FreezeTime: time.Second, System: system, Modifiers: func() fyne.KeyModifier { return keys.held },
	}
	if !d.Touch {
		device.Gamepads = system.gamepads
	}
	if d.Change != nil {
		d.Change(&device)
	}
	return device
}

// OpenStore returns an empty store with the device's settings, whose player needs no hints.
func (d Device) OpenStore(tb testing.TB, dir string) *storage.Store {
	store := storage.Open(dir)
	tb.Cleanup(store.Close)
	settings := store.Settings()
	settings.Theme, settings.Language, settings.Memory.HintsUsed = d.Theme, d.Language, storage.AllHints
	store.SetSettings(settings)
	return store
}

// Rig is a shell with a blank first screen, and all that a screen may ask for.
type Rig struct {
	*Driver
	// Dir is the Store's folder.
	Dir     string
	Store   *storage.Store
	Profile *profile.Profile
	Words   *text.Catalogue
	Keymap  *input.Keymap
}

// The routes of a Rig's screens.
const (
	BlankRoute  shell.Route = "blank"
	TestedRoute shell.Route = "tested"
)

type blank struct{}

func (blank) Build(*kit.Builder) fyne.CanvasObject { return container.NewStack() }

// Run runs a test on a fake clock.
func Run(t *testing.T, d Device, body func(*Rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { body(NewRig(t, d)) })
}

// NewRig is for a benchmark, which cannot have a fake clock and so must not Wait.
func NewRig(tb testing.TB, d Device) *Rig {
	app := test.NewTempApp(tb)
	r := &Rig{Dir: tb.TempDir(), Words: text.New(d.Language, "")}
	app.Settings().SetTheme(look.New(r.Words.Language(), d.Theme, d.Touch))
	r.Store = d.OpenStore(tb, r.Dir)
	r.Profile = profile.New(r.Store)
	r.Keymap = input.NewKeymap(r.Profile, r.Words)

	window, queue, keys, system := app.NewWindow("Minofall"), new(Queue), new(Modifiers), new(System)
	window.SetPadded(false)
	config := shell.Config{Window: window, Device: d.Platform(keys, system), Words: r.Words, Keymap: r.Keymap, Post: queue.Post}
	s := shell.New(config, BlankRoute, func(*shell.Host) shell.Screen { return blank{} })
	tb.Cleanup(s.Close)
	window.Resize(fyne.NewSize(d.Width, d.Height))
	s.ReturnTo(BlankRoute)
	r.Driver = &Driver{TB: tb, Window: window, Shell: s, Queue: queue, Modifiers: keys, System: system, Tick: s.Tick}
	return r
}

// Show opens a screen, and returns it.
func Show[S shell.Screen](r *Rig, newScreen func(*shell.Host) S) (screen S) {
	r.Shell.Push(TestedRoute, func(h *shell.Host) shell.Screen {
		screen = newScreen(h)
		return screen
	})
	return screen
}

// IsOpen reports whether the screen under test is still showing.
func (r *Rig) IsOpen() bool { return r.Shell.Showing() == TestedRoute }
