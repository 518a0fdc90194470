package widgets

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Series is what a Chart shows.
type Series struct {
	// Values run from 0 at the foot of the chart to Top.
	Values []float64
	Top    float64
	// Length, if more than there are Values, leaves room for those to come.
	Length int
	// Marks are the indices of values to single out.
	Marks []int
	// Rival, if it has any, is as many values more, drawn as a bare line in RivalColour.
	Rival []float64
}

// RivalColour is the colour of a Series' Rival. Its Values have the primary one.
const RivalColour = theme.ColorNameWarning

// Chart draws a series as a line over a shaded area.
type Chart struct {
	widget.BaseWidget
	series Series
}

// NewChart returns an empty Chart.
func NewChart() *Chart {
	c := &Chart{}
	c.ExtendBaseWidget(c)
	return c
}

// SetSeries changes what is shown.
func (c *Chart) SetSeries(series Series) {
	c.series = series
	c.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (c *Chart) CreateRenderer() fyne.WidgetRenderer {
	raster := canvas.NewRaster(c.paint)
	raster.SetMinSize(fyne.NewSize(120, 84))
	return widget.NewSimpleRenderer(raster)
}

func (c *Chart) paint(width, height int) image.Image {
	picture := blankImage(nil, image.Pt(width, height))
	background := themeColor(ColorNameWell, c)
	fill(picture, picture.Rect, background)
	for quarter := 1; quarter < 4; quarter++ {
		y := height * quarter / 4
		fill(picture, image.Rect(0, y, width, y+1), mix(background, themeColor(theme.ColorNameSeparator, c), 0.5))
	}
	if len(c.series.Values) == 0 || c.series.Top <= 0 {
		return picture
	}

	thickness := float64(pixelScale(c))
	// stride is the values that one column of pixels covers.
	stride := float64(max(c.series.Length, len(c.series.Values))-1) / float64(width)
	yOf := func(values []float64, x int) float64 {
		return 2*thickness + (float64(height)-4*thickness)*(1-clamp01(valueAt(values, x, stride)/c.series.Top))
	}
	plot := func(values []float64, ink color.NRGBA, shade float64) {
		for x := 0; x < width && float64(x)*stride <= float64(len(values)-1); x++ {
			from, to := yOf(values, x), yOf(values, x+1)
			top, bottom := min(from, to)-thickness, max(from, to)+thickness
			for y := max(int(top), 0); y < height; y++ {
				line := clamp01(min(float64(y)+1-top, bottom-float64(y)))
				under := color.NRGBA(picture.RGBAAt(x, y)) // it is opaque
				picture.Set(x, y, mix(under, ink, max(line, shade*clamp01(float64(y)+1-top))))
			}
		}
	}
	plot(c.series.Values, themeColor(theme.ColorNamePrimary, c), 0.22)
	plot(c.series.Rival, themeColor(RivalColour, c), 0)
	for _, i := range c.series.Marks {
		x := min(int(float64(i)/max(stride, math.SmallestNonzeroFloat32)), width-1)
		mark := image.Rect(x, 0, x, height).Inset(-int(math.Ceil(thickness)))
		fill(picture, mark, themeColor(theme.ColorNameError, c))
	}
	return picture
}

// valueAt returns a series at a column: between two values if they are sparse, their mean if dense.
func valueAt(values []float64, column int, stride float64) float64 {
	last := len(values) - 1
	at := float64(column) * stride
	first := min(int(at), last)
	if stride <= 1 {
		return values[first] + (values[min(first+1, last)]-values[first])*clamp01(at-float64(first))
	}
	covered := values[first:min(int(at+stride), last+1)]
	sum := 0.0
	for _, value := range covered {
		sum += value
	}
	return sum / float64(len(covered))
}
