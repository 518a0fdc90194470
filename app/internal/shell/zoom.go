package shell

import (
	"math"
	"time"

	"fyne.io/fyne/v2"

	"minofall/app/internal/platform"
)

// The screens are designed for a window of about this size, or for an upright one. A larger window zooms them.
const (
	designWidth, designHeight   = 960, 700
	uprightWidth, uprightHeight = 600, 1000
)

// resizeTime is how long a new size must last before the zoom follows, which parses the fonts again.
const resizeTime = 120 * time.Millisecond

// zoom keeps everything in proportion to a large window. Its sizes are Fyne's at a factor of 1.
type zoom struct {
	window fyne.Window
	// zoomer is platform.Device.Zoomer, and may be nil.
	zoomer platform.Zoomer
	factor float32

	// seen is the canvas's size in the last frame, and resizedAt when it changed, until the zoom has followed.
	seen      fyne.Size
	resizedAt time.Time
}

// zoomFor goes in tenths, as Fyne's scale does.
func zoomFor(size fyne.Size) float32 {
	fit := max(min(size.Width/designWidth, size.Height/designHeight), min(size.Width/uprightWidth, size.Height/uprightHeight), 1)
	return float32(math.Floor(float64(fit)*10+0.01)) / 10
}

// DefaultSize returns the window for a player who has chosen none, given the size of their desktop.
func DefaultSize(desktop fyne.Size) fyne.Size {
	if desktop.IsZero() {
		return fyne.NewSize(designWidth, designHeight)
	}
	const share, titleBar = 0.8, 48
	height := min(max(share*desktop.Height, designHeight), desktop.Height-titleBar)
	width := min(max(height*designWidth/designHeight, designWidth), desktop.Width-titleBar)
	return fyne.NewSize(float32(int(width)), float32(int(height))).Max(fyne.NewSize(MinWidth, MinHeight))
}

// SetSize gives a window that is not yet open its size, as WindowedSize told it.
func (s *Shell) SetSize(size fyne.Size) {
	if z := s.zoom; z.zoomer != nil {
		z.factor = zoomFor(size)
		z.zoomer.Preset(z.factor)
	}
	s.zoom.resize(size)
}

func (z *zoom) size() fyne.Size {
	size := z.window.Canvas().Size()
	return fyne.NewSize(size.Width*z.factor, size.Height*z.factor)
}

func (z *zoom) onCanvas(size fyne.Size) fyne.Size {
	return fyne.NewSize(size.Width/z.factor, size.Height/z.factor)
}

func (z *zoom) resize(size fyne.Size) {
	if z.factor != 1 {
		size = size.SubtractWidthHeight(platform.PixelSlack, platform.PixelSlack)
	}
	z.window.Resize(z.onCanvas(size))
}

// leastSize lets a zoomed window be made small in one go.
func (z *zoom) leastSize() fyne.Size { return z.onCanvas(fyne.NewSize(MinWidth, MinHeight)) }

func (z *zoom) tick(now time.Time) {
	switch size := z.window.Canvas().Size(); {
	case size != z.seen:
		z.seen, z.resizedAt = size, now
	case !z.resizedAt.IsZero() && now.Sub(z.resizedAt) >= resizeTime && !z.window.FullScreen():
		z.fit(z.size())
	}
}

// fit zooms for a size that the window has, or is about to have.
func (z *zoom) fit(size fyne.Size) {
	if factor := zoomFor(size); factor != z.factor && z.zoomer != nil {
		z.factor = factor
		z.zoomer.Zoom(z.window, factor)
	}
	z.seen, z.resizedAt = z.window.Canvas().Size(), time.Time{}
}
