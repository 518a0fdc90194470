package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Settled is AtLeast for a whole window, which it lays out until it has settled.
func Settled(least func() fyne.Size, object fyne.CanvasObject) *fyne.Container {
	return container.New(arrangement{least, func(r Rect) {
		r.Place(object)
		Settle(object)
	}}, object)
}

// Settle lays an object out again, from the inside. Wrapped text and Tiles know
// their height only once they have their width. Fyne means to correct for that
// before it paints, but forgets one container's change when it meets another's.
func Settle(object fyne.CanvasObject) {
	switch object := object.(type) {
	case *fyne.Container:
		for _, child := range object.Objects {
			Settle(child)
		}
		if object.Layout != nil {
			object.Layout.Layout(object.Objects, object.Size())
		}
	case *container.Scroll:
		Settle(object.Content)
		object.Refresh() // which fits the content, and keeps the offset within it
	}
}
