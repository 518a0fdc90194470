package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// disc is a round badge with a character or two on it. It is as large as fits where it is placed.
type disc struct {
	circle *canvas.Circle
	label  *canvas.Text
	root   *fyne.Container
}

// discInk can be read on the colour of any disc, in both themes.
func discInk() color.Color { return rgb(0x0b1020) }

func rgb(hex uint32) color.Color {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func newDisc(side float32) disc {
	d := disc{circle: &canvas.Circle{}, label: &canvas.Text{TextStyle: fyne.TextStyle{Bold: true}}}
	d.root = Arranged(fyne.NewSquareSize(side), func(r Rect) {
		side := floor(min(r.W, r.H))
		r.Centre(side, side).Place(d.circle)
		r.Centre(0.8*side, 0.72*side).PlaceText(d.label, fyne.TextAlignCenter)
	}, d.circle, d.label)
	return d
}

func (d disc) show(label string, fill, ink color.Color) {
	d.circle.FillColor, d.label.Text, d.label.Color = fill, label, ink
	d.root.Refresh()
}
