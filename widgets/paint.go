package widgets

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// pixelScale returns the device pixels in one of Fyne's units where the object
// is shown. Cells are laid out in whole pixels, which is what keeps them crisp.
func pixelScale(object fyne.CanvasObject) float32 {
	driver := fyne.CurrentApp().Driver()
	on := driver.CanvasForObject(object)
	if windows := driver.AllWindows(); on == nil && len(windows) > 0 {
		on = windows[0].Canvas() // an object joins its canvas only when first painted
	}
	if on == nil {
		return 1
	}
	// Canvas.Scale leaves out the factor of a Retina display; this has both.
	const far = 10_000
	x, _ := on.PixelCoordinateForPosition(fyne.NewPos(far, 0))
	return float32(x) / far
}

// placePixels lays an object over a rectangle of device pixels.
func placePixels(object fyne.CanvasObject, pixels image.Rectangle, scale float32) {
	object.Move(fyne.NewPos(float32(pixels.Min.X)/scale, float32(pixels.Min.Y)/scale))
	object.Resize(fyne.NewSize(float32(pixels.Dx())/scale, float32(pixels.Dy())/scale))
}

// newBitmap returns a raster that shows an image pixel for pixel.
func newBitmap(picture func() *image.RGBA) *canvas.Raster {
	raster := canvas.NewRaster(func(_, _ int) image.Image { return picture() })
	raster.ScaleMode = canvas.ImageScalePixels
	return raster
}

// blankImage returns a transparent image of the size, reusing old if it fits.
func blankImage(old *image.RGBA, size image.Point) *image.RGBA {
	bounds := image.Rect(0, 0, max(size.X, 1), max(size.Y, 1))
	const bytesPerPixel = 4
	stride := bytesPerPixel * bounds.Dx()
	if old == nil || cap(old.Pix) < stride*bounds.Dy() {
		return image.NewRGBA(bounds)
	}
	old.Pix, old.Stride, old.Rect = old.Pix[:stride*bounds.Dy()], stride, bounds
	clear(old.Pix)
	return old
}

func fill(dst *image.RGBA, area image.Rectangle, c color.Color) {
	draw.Draw(dst, area, image.NewUniform(c), image.Point{}, draw.Src)
}

// drawTile copies where it could blend, which is much faster: tiles never overlap.
func drawTile(dst *image.RGBA, at image.Point, tile *image.RGBA) {
	draw.Draw(dst, tile.Rect.Add(at), tile, image.Point{}, draw.Src)
}

func themeColor(name fyne.ThemeColorName, w fyne.Widget) color.NRGBA {
	r, g, b, _ := theme.ColorForWidget(name, w).RGBA()
	return color.NRGBA{R: uint8(r >> 8), G: uint8(g >> 8), B: uint8(b >> 8), A: math.MaxUint8}
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: math.MaxUint8}
}

// mix returns the colour that lies a share of the way from one to another.
func mix(from, to color.NRGBA, share float64) color.NRGBA {
	between := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.NRGBA{R: between(from.R, to.R), G: between(from.G, to.G), B: between(from.B, to.B), A: from.A}
}

func lighter(c color.NRGBA, share float64) color.NRGBA { return mix(c, rgb(0xffffff), share) }

func darker(c color.NRGBA, share float64) color.NRGBA { return mix(c, rgb(0x000000), share) }

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(math.MaxUint8*clamp01(opacity) + 0.5)
	return c
}

// clamp01 keeps a number between 0 and 1.
func clamp01(v float64) float64 { return min(max(v, 0), 1) }

func isLight(c color.NRGBA) bool { return int(c.R)+int(c.G)+int(c.B) > 3*128 }

// setVisible reports whether it changed anything.
func setVisible(object fyne.CanvasObject, visible bool) bool {
	switch {
	case object.Visible() == visible:
		return false
	case visible:
		object.Show()
	default:
		object.Hide()
	}
	return true
}
