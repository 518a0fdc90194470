package apptest

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/require"
)

// Walk visits every visible object, with its place in the window.
func Walk(object fyne.CanvasObject, origin fyne.Position, visit func(fyne.CanvasObject, fyne.Position)) {
	if !object.Visible() {
		return
	}
	at := origin.Add(object.Position())
	visit(object, at)
	var children []fyne.CanvasObject
	switch parent := object.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	for _, child := range children {
		Walk(child, at, visit)
	}
}

// FindAll returns the objects of a type that are showing: in the top dialog, or else on the screen.
func FindAll[T fyne.CanvasObject](d *Driver) (found []T) {
	showing := d.Window.Content()
	if d.HasDialog() {
		showing = d.Window.Canvas().Overlays().Top()
	}
	Walk(showing, fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
		if match, ok := object.(T); ok {
			found = append(found, match)
		}
	})
	return found
}

// Find returns the first of them that matches, and fails the test if none does.
func Find[T fyne.CanvasObject](d *Driver, matches func(T) bool) T {
	d.TB.Helper()
	all := FindAll[T](d)
	i := slices.IndexFunc(all, matches)
	if i < 0 {
		require.FailNow(d.TB, "nothing matches", "among %T in:\n%s", all, d.Text())
	}
	return all[i]
}

// Text returns all the words that are showing.
func (d *Driver) Text() string {
	var all strings.Builder
	for _, object := range FindAll[fyne.CanvasObject](d) {
		switch o := object.(type) {
		case *widget.Label:
			all.WriteString("\n" + o.Text + "\n")
		case *canvas.Text:
			all.WriteString(o.Text)
		}
	}
	return all.String()
}
