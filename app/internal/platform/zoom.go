package platform

import (
	"cmp"
	"os"
	"strconv"

	"fyne.io/fyne/v2"
)

// Zoomer makes everything in a desktop window larger, Fyne's own menus and dialogs too.
type Zoomer interface {
	// Preset gives the factor that the window is to open with.
	Preset(factor float32)
	// Zoom changes the factor of an open window, which keeps its size on the screen.
	// Call it before the window goes full screen, where Fyne would stretch its old text.
	Zoom(window fyne.Window, factor float32)
}

// PixelSlack is taken off a size that is whole in pixels, as Fyne would round any error up to one more.
const PixelSlack = 0.05

// scaleVariable is the only way to give Fyne a scale. It reads it for a new window, and at each new theme.
const scaleVariable = "FYNE_SCALE"

// fyneScale is a Zoomer that multiplies any scale that the player has given Fyne.
type fyneScale struct{ players, factor float32 }

func newFyneScale() *fyneScale {
	z := &fyneScale{players: cmp.Or(fyne.CurrentApp().Settings().Scale(), 1), factor: 1}
	if given, err := strconv.ParseFloat(os.Getenv(scaleVariable), 32); err == nil && given > 0 {
		z.players = float32(given)
	}
	return z
}

func (z *fyneScale) Preset(factor float32) {
	z.factor = factor
	if err := os.Setenv(scaleVariable, strconv.FormatFloat(float64(z.players*factor), 'f', 2, 32)); err != nil {
		fyne.LogError("Keeping the window's scale", err)
	}
}

func (z *fyneScale) Zoom(window fyne.Window, factor float32) {
	canvas, settings := window.Canvas(), fyne.CurrentApp().Settings()
	size, before := canvas.Size(), canvas.Scale()
	sizeAt := func(scale float32) fyne.Size {
		return fyne.NewSize((size.Width*before-PixelSlack)/scale, (size.Height*before-PixelSlack)/scale)
	}
	// At a new scale Fyne keeps the canvas's size and resizes the window, so the canvas goes first.
	if canvas, ok := canvas.(interface{ Resize(fyne.Size) }); ok {
		canvas.Resize(sizeAt(before * factor / z.factor))
	}
	z.Preset(factor)
	settings.SetTheme(settings.Theme())
	window.Resize(sizeAt(canvas.Scale())) // Fyne has rounded the scale to a tenth
}
