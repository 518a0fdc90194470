package widgets

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// lineHeight is the height of a line of the theme's font, in text sizes.
const lineHeight = 1.362

// Readout shows a number that changes often, as large as its size allows.
//
// Fyne keeps a texture of every string that it has drawn for a minute, so a
// running clock in one canvas.Text grows by megabytes a second. A Readout has
// one text object for each character, and so needs a dozen textures in all.
type Readout struct {
	widget.BaseWidget
	Alignment fyne.TextAlign
	ColorName fyne.ThemeColorName
	text      string
}

// NewReadout returns an empty Readout in the foreground colour.
func NewReadout() *Readout {
	r := &Readout{ColorName: theme.ColorNameForeground}
	r.ExtendBaseWidget(r)
	return r
}

// SetText changes what is shown.
func (r *Readout) SetText(text string) {
	if r.text != text {
		r.text = text
		r.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (r *Readout) CreateRenderer() fyne.WidgetRenderer {
	renderer := &readoutRenderer{readout: r}
	renderer.Layout(r.Size())
	return renderer
}

type readoutRenderer struct {
	readout *Readout
	// glyphs only grows; objects is the part of it that is in use.
	glyphs  []*canvas.Text
	objects []fyne.CanvasObject
}

func (r *readoutRenderer) Destroy() {}

func (r *readoutRenderer) MinSize() fyne.Size { return fyne.NewSquareSize(1) }

func (r *readoutRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *readoutRenderer) Refresh() {
	r.Layout(r.readout.Size())
	canvas.Refresh(r.readout)
}

func (r *readoutRenderer) Layout(size fyne.Size) {
	r.objects = r.objects[:0]
	colour := theme.ColorForWidget(r.readout.ColorName, r.readout)
	for _, character := range r.readout.text {
		if len(r.objects) == len(r.glyphs) {
			r.glyphs = append(r.glyphs, &canvas.Text{TextStyle: fyne.TextStyle{Bold: true}})
		}
		glyph := r.glyphs[len(r.objects)]
		glyph.Text, glyph.Color = string(character), colour
		r.objects = append(r.objects, glyph)
	}

	textSize := size.Height / lineHeight
	width := r.setTextSize(textSize)
	if width > size.Width {
		width = r.setTextSize(textSize * size.Width / width)
	}
	var x float32
	switch r.readout.Alignment {
	case fyne.TextAlignCenter:
		x = (size.Width - width) / 2
	case fyne.TextAlignTrailing:
		x = size.Width - width
	}
	for _, glyph := range r.objects {
		extent := glyph.MinSize()
		glyph.Resize(extent)
		glyph.Move(fyne.NewPos(x, (size.Height-extent.Height)/2))
		x += extent.Width
	}
}

// setTextSize rounds the size down, so that few sizes are cached, and returns the text's width.
func (r *readoutRenderer) setTextSize(size float32) (width float32) {
	for _, glyph := range r.glyphs[:len(r.objects)] {
		glyph.TextSize = max(float32(math.Floor(float64(size))), 1)
		width += glyph.MinSize().Width
	}
	return width
}
