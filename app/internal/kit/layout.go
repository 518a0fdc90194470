package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

const (
	// Gap is the space between neighbours, and half that between groups.
	Gap float32 = 8
	// Fingertip is the least size of anything that a finger must hit.
	Fingertip float32 = 48
	// PageWidth is the most that a page of text and controls spreads to.
	PageWidth float32 = 620
	// WidePageWidth is the same for a page with a table or a board.
	WidePageWidth float32 = 900
)

// arrangement is a fyne.Layout made of functions.
type arrangement struct {
	minSize func() fyne.Size
	arrange func(Rect)
}

func (a arrangement) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	a.arrange(Rect{W: size.Width, H: size.Height})
}

func (a arrangement) MinSize([]fyne.CanvasObject) fyne.Size { return a.minSize() }

// Arranged returns a container of a least size, whose objects a function places.
func Arranged(least fyne.Size, arrange func(Rect), objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(arrangement{func() fyne.Size { return least }, arrange}, objects...)
}

// AtLeast gives an object a minimum size in place of its own, so that it cannot stretch the window.
func AtLeast(size fyne.Size, object fyne.CanvasObject) *fyne.Container {
	return Arranged(size, func(r Rect) { r.Place(object) }, object)
}

// Column centres an object at a comfortable width, with a margin.
func Column(width float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(arrangement{
		func() fyne.Size { return fyne.NewSize(0, object.MinSize().Height) },
		func(r Rect) { r.Centre(min(width, r.W-3*Gap), r.H).Place(object) },
	}, object)
}

// Tiles lays objects out in as many equal columns as fit, up to a limit.
func Tiles(leastWidth float32, most int, objects ...fyne.CanvasObject) *fyne.Container {
	columns := most
	height := func(line []fyne.CanvasObject) (tallest float32) {
		for _, object := range line {
			tallest = max(tallest, object.MinSize().Height)
		}
		return tallest
	}
	return container.New(arrangement{
		func() fyne.Size {
			total := -Gap
			for line := range slices.Chunk(objects, columns) {
				total += height(line) + Gap
			}
			return fyne.NewSize(0, total)
		},
		func(r Rect) {
			columns = min(max(int((r.W+Gap)/(leastWidth+Gap)), 1), most)
			if len(objects) == 4 && columns == 3 {
				columns = 2 // two and two, not three and one
			}
			width := (r.W+Gap)/float32(columns) - Gap
			for line := range slices.Chunk(objects, columns) {
				strip := r.CutTop(height(line))
				r.CutTop(Gap)
				for _, object := range line {
					strip.CutLeft(width).Place(object)
					strip.CutLeft(Gap)
				}
			}
		},
	}, objects...)
}

// Columns puts two parts of a page side by side, or one under the other where they would be narrow.
func Columns(first, second fyne.CanvasObject) *fyne.Container { return Tiles(380, 2, first, second) }

// Row lays objects side by side, at equal widths.
func Row(objects ...fyne.CanvasObject) *fyne.Container { return Tiles(0, len(objects), objects...) }

// VBox puts objects one under another, a Gap apart.
func VBox(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(Gap), objects...)
}

// TightVBox is VBox with no space between.
func TightVBox(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(0), objects...)
}

// Padded puts space round an object.
func Padded(vertical, horizontal float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), object)
}

// SetShown shows or hides an object, and repaints its container only if that changed anything.
func SetShown(parent *fyne.Container, object fyne.CanvasObject, shown bool) {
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
