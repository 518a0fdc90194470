package app

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// gap is the space between neighbours, and half that between groups.
const gap float32 = 8

// rect is a rectangle that a layout cuts its parts from.
type rect struct{ x, y, w, h float32 }

func rectOf(size fyne.Size) rect { return rect{w: size.Width, h: size.Height} }

func (r rect) inset(dx, dy float32) rect { return rect{r.x + dx, r.y + dy, r.w - 2*dx, r.h - 2*dy} }

// centre returns a rectangle of the size in the middle of this one.
func (r rect) centre(w, h float32) rect { return r.inset((r.w-w)/2, (r.h-h)/2) }

func (r *rect) cutTop(h float32) rect {
	part := rect{r.x, r.y, r.w, h}
	r.y, r.h = r.y+h, r.h-h
	return part
}

func (r *rect) cutBottom(h float32) rect {
	r.h -= h
	return rect{r.x, r.y + r.h, r.w, h}
}

func (r *rect) cutLeft(w float32) rect {
	part := rect{r.x, r.y, w, r.h}
	r.x, r.w = r.x+w, r.w-w
	return part
}

func (r *rect) cutRight(w float32) rect {
	r.w -= w
	return rect{r.x + r.w, r.y, w, r.h}
}

func floor(v float32) float32 { return float32(math.Floor(float64(v))) }

func (r rect) place(object fyne.CanvasObject) {
	object.Move(fyne.NewPos(floor(r.x), floor(r.y)))
	object.Resize(fyne.NewSize(max(r.w, 0), max(r.h, 0)))
}

// placeText also makes the text as large as fits.
func (r rect) placeText(t *canvas.Text, align fyne.TextAlign) {
	const lineHeight = 1.362
	size := max(floor(r.h/lineHeight), 1)
	if width := fyne.MeasureText(t.Text, size, t.TextStyle).Width; width > r.w {
		size = max(floor(size*r.w/width), 1)
	}
	if t.TextSize != size || t.Alignment != align {
		t.TextSize, t.Alignment = size, align
		t.Refresh()
	}
	r.place(t)
}

// arrangement is a fyne.Layout made of functions.
type arrangement struct {
	minSize func() fyne.Size
	arrange func(rect)
}

func (a arrangement) Layout(_ []fyne.CanvasObject, size fyne.Size) { a.arrange(rectOf(size)) }

func (a arrangement) MinSize([]fyne.CanvasObject) fyne.Size { return a.minSize() }

// arranged returns a container of a least size, whose objects a function places.
func arranged(least fyne.Size, arrange func(rect), objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(arrangement{func() fyne.Size { return least }, arrange}, objects...)
}

// atLeast gives an object a minimum size in place of its own, so that it cannot stretch the window.
func atLeast(size fyne.Size, object fyne.CanvasObject) *fyne.Container {
	return arranged(size, func(r rect) { r.place(object) }, object)
}

// column centres an object at a comfortable width, with a margin.
func column(width float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(arrangement{
		func() fyne.Size { return fyne.NewSize(0, object.MinSize().Height) },
		func(r rect) { r.centre(min(width, r.w-3*gap), r.h).place(object) },
	}, object)
}

// tiles lays objects out in as many equal columns as fit, up to a limit.
func tiles(leastWidth float32, most int, objects ...fyne.CanvasObject) *fyne.Container {
	columns := most
	height := func(row []fyne.CanvasObject) (tallest float32) {
		for _, object := range row {
			tallest = max(tallest, object.MinSize().Height)
		}
		return tallest
	}
	return container.New(arrangement{
		func() fyne.Size {
			total := -gap
			for row := range slices.Chunk(objects, columns) {
				total += height(row) + gap
			}
			return fyne.NewSize(0, total)
		},
		func(r rect) {
			columns = min(max(int((r.w+gap)/(leastWidth+gap)), 1), most)
			if len(objects) == 4 && columns == 3 {
				columns = 2 // two and two, not three and one
			}
			width := (r.w+gap)/float32(columns) - gap
			for row := range slices.Chunk(objects, columns) {
				strip := r.cutTop(height(row))
				r.cutTop(gap)
				for _, object := range row {
					strip.cutLeft(width).place(object)
					strip.cutLeft(gap)
				}
			}
		},
	}, objects...)
}

// row lays objects side by side, at equal widths.
func row(objects ...fyne.CanvasObject) *fyne.Container { return tiles(0, len(objects), objects...) }

func stacked(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap), objects...)
}

func tight(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(0), objects...)
}

func padded(vertical, horizontal float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), object)
}

// setShown tells a container to show or hide one of its objects.
func setShown(parent *fyne.Container, object fyne.CanvasObject, shown bool) {
	if object.Visible() == shown {
		return
	}
	if shown {
		object.Show()
	} else {
		object.Hide()
	}
	canvas.Refresh(parent)
}
