package shell

import (
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"minofall/app/internal/platform"
)

// lookEvery is how often a full screen is checked: a monitor can go without a resize.
const lookEvery = 500 * time.Millisecond

// fullScreen keeps Fyne in step with the window system. Fyne knows only what it has
// asked for, not that a window manager has filled the screen or given it back, or that a monitor has gone.
type fullScreen struct {
	window fyne.Window
	zoom   *zoom
	// locate is platform.Device.Locate, and may be nil.
	locate func(fyne.Window) platform.Placement

	placement platform.Placement
	size      fyne.Size
	lookedAt  time.Time
	// windowed and windowedSize are the window as it last was while it filled no monitor.
	windowed     image.Rectangle
	windowedSize fyne.Size
	// monitors is how many there were when Fyne's own request filled one; 0 until it has.
	monitors int
}

// ToggleFullScreen fills the display, or gives it back.
func (s *Shell) ToggleFullScreen() {
	f := &s.fullScreen
	f.look(time.Now())
	switch {
	case f.window.FullScreen():
		f.leave()
	case f.placement.FillsMonitor():
		// The window manager did it. Fyne can end only its own, and has forgotten the size.
		f.window.SetFullScreen(true)
		f.leave()
		f.window.CenterOnScreen()
	default:
		f.zoom.fit(f.monitorSize())
		f.window.SetFullScreen(true)
	}
}

// monitorSize returns the size that the window would have if it filled its monitor.
func (f *fullScreen) monitorSize() fyne.Size {
	monitor := f.placement.Monitor().Size()
	unit := f.zoom.size().Width / float32(max(f.placement.Window.Dx(), 1))
	return fyne.NewSize(unit*float32(monitor.X), unit*float32(monitor.Y))
}

// WindowedSize returns the size that the window last had while it did not fill a screen, whatever its zoom.
func (s *Shell) WindowedSize() fyne.Size { return s.fullScreen.windowedSize }

func (f *fullScreen) tick(now time.Time) {
	if f.window.Canvas().Size() != f.size || f.window.FullScreen() && now.Sub(f.lookedAt) >= lookEvery {
		f.look(now)
	}
}

func (f *fullScreen) look(now time.Time) {
	if f.size, f.lookedAt = f.window.Canvas().Size(), now; f.locate != nil {
		f.placement = f.locate(f.window)
	}
	switch asked, fills := f.window.FullScreen(), f.placement.FillsMonitor(); {
	case !asked && !fills:
		f.windowed, f.windowedSize = f.placement.Window, f.zoom.size()
	case asked && f.monitors > 0 && (!fills || len(f.placement.Monitors) < f.monitors):
		f.leave()
	case asked && fills:
		f.monitors = len(f.placement.Monitors)
	}
}

func (f *fullScreen) leave() {
	f.window.SetFullScreen(false) // this puts the window back where it was
	f.monitors = 0
	if !f.windowedSize.IsZero() {
		f.zoom.resize(f.windowedSize) // Fyne forgets it at a new theme
	}
	if !slices.ContainsFunc(f.placement.Monitors, f.windowed.Overlaps) {
		f.window.CenterOnScreen()
	}
}
