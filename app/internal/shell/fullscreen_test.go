package shell

import (
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/platform"
)

// desk is a window on two monitors, which acts as Fyne's does over GLFW.
type desk struct {
	fyne.Window
	platform.Placement
	shell *Shell
	now   time.Time
	asked bool
	scale float32
	tb    testing.TB
	// restore is where Fyne last saw the window while it had not asked for full screen.
	restore image.Rectangle
}

func newDesk(t *testing.T) *desk {
	d := &desk{Window: test.NewTempApp(t).NewWindow(""), scale: 1, tb: t}
	d.Monitors = []image.Rectangle{image.Rect(0, 0, 1000, 800), image.Rect(1000, 0, 2000, 800)}
	d.shell = &Shell{zoom: &zoom{window: d, zoomer: d, factor: 1}}
	d.shell.fullScreen = fullScreen{window: d, zoom: d.shell.zoom, locate: func(fyne.Window) platform.Placement { return d.Placement }}
	d.moveTo(image.Rect(1200, 100, 1800, 700))
	d.frame()
	return d
}

func (d *desk) frame() {
	d.now = d.now.Add(lookEvery)
	d.shell.zoom.tick(d.now)
	d.shell.fullScreen.tick(d.now)
}

func (d *desk) moveTo(area image.Rectangle) {
	d.Placement.Window = area
	d.Window.Resize(fyne.NewSize(float32(area.Dx())/d.scale, float32(area.Dy())/d.scale))
	if !d.asked {
		d.restore = area
	}
}

func (d *desk) FullScreen() bool { return d.asked }

func (d *desk) SetFullScreen(full bool) {
	if d.asked = full; full {
		d.moveTo(d.Monitors[len(d.Monitors)-1])
	} else {
		d.moveTo(d.restore)
	}
}

func (d *desk) Resize(size fyne.Size) {
	d.moveTo(image.Rect(0, 0, int(size.Width*d.scale+0.5), int(size.Height*d.scale+0.5)).Add(d.restore.Min))
}
func (d *desk) CenterOnScreen() { d.moveTo(d.restore.Sub(d.restore.Min).Add(image.Pt(200, 100))) }

func (d *desk) Preset(factor float32) { d.scale = factor }

func (d *desk) Zoom(_ fyne.Window, factor float32) {
	assert.False(d.tb, d.asked, "Fyne would stretch its old text")
	d.scale = factor
	d.moveTo(d.Placement.Window)
}

func (d *desk) toggle() {
	d.shell.ToggleFullScreen()
	d.shell.fullScreen.lookedAt = d.now
	d.frame()
}

func TestFullScreenStaysInStepWithTheWindowManager(t *testing.T) {
	d := newDesk(t)
	windowed := d.Placement.Window
	d.toggle()
	d.moveTo(windowed)
	d.frame()
	d.toggle()
	assert.True(t, d.FillsMonitor(), "it was ended by the manager, so the key starts it again")
	d.toggle()
	assert.Equal(t, windowed, d.Placement.Window)

	d.moveTo(d.Monitors[1])
	d.frame()
	assert.Equal(t, fyne.NewSize(600, 600), d.shell.WindowedSize())
	d.toggle()
	assert.Equal(t, windowed.Size(), d.Placement.Window.Size(), "it was started by the manager, so the key ends it")
	assert.False(t, d.asked)
}

func TestAWindowWhoseMonitorIsUnpluggedComesBackOnTheOther(t *testing.T) {
	d := newDesk(t)
	d.toggle()
	d.Monitors = d.Monitors[:1]
	d.frame()
	assert.False(t, d.asked)
	assert.Equal(t, image.Rect(200, 100, 800, 700), d.Placement.Window)
}
