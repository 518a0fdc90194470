package shell

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
)

func TestTheZoomFollowsTheWindowOnceItsSizeHasSettled(t *testing.T) {
	d := newDesk(t)
	for size, factor := range map[image.Point]float32{
		{360, 640}: 1, {960, 700}: 1, {1280, 800}: 1.1, {1920, 1080}: 1.5, {2560, 1440}: 2, {3840, 2160}: 3, {3440, 700}: 1, {1080, 1920}: 1.8,
	} {
		before := d.scale
		d.moveTo(image.Rectangle{Max: size})
		d.frame()
		assert.Equal(t, before, d.scale, "the window may still be on its way to %v", size)
		d.frame()
		assert.Equal(t, factor, d.scale, size)
		assert.InDelta(t, size.X, d.shell.WindowedSize().Width, 1, "what is remembered is not zoomed")
		assert.InDelta(t, MinWidth, d.shell.zoom.leastSize().Width*d.scale, 0.01)
	}
}

func TestTheZoomForAFullScreenIsSetBeforeIt(t *testing.T) {
	d := newDesk(t)
	d.Monitors = []image.Rectangle{image.Rect(0, 0, 1000, 800), image.Rect(1000, 0, 4840, 2160)}
	windowed := d.Placement.Window
	d.toggle()
	d.frame()
	assert.Equal(t, float32(3), d.scale)
	d.toggle()
	d.frame()
	assert.Equal(t, float32(1), d.scale)
	assert.Equal(t, windowed, d.Placement.Window)
}

func TestTheDefaultWindowSuitsTheDesktop(t *testing.T) {
	for desktop, want := range map[fyne.Size]fyne.Size{
		fyne.NewSize(800, 600): fyne.NewSize(752, 552), fyne.NewSize(1366, 728): fyne.NewSize(960, 680),
		fyne.NewSize(1920, 1040): fyne.NewSize(1141, 832), fyne.NewSize(3840, 2160): fyne.NewSize(2369, 1728),
		{}: fyne.NewSize(960, 700),
	} {
		assert.Equal(t, want, DefaultSize(desktop), desktop)
	}
}
