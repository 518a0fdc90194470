package apptest

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/text"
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

// showing returns the top dialog, or else the screen.
func (d *Driver) showing() fyne.CanvasObject {
	if d.HasDialog() {
		return d.Window.Canvas().Overlays().Top()
	}
	return d.Window.Content()
}

// FindAll returns the objects of a type that are showing.
func FindAll[T fyne.CanvasObject](d *Driver) (found []T) {
	Walk(d.showing(), fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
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
func (d *Driver) Text() string { return textOf(d.showing()) }

func textOf(root fyne.CanvasObject) string {
	var all strings.Builder
	Walk(root, fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
		switch o := object.(type) {
		case *widget.Label:
			all.WriteString("\n" + o.Text + "\n")
		case *canvas.Text:
			all.WriteString(o.Text)
		}
	})
	return strings.ReplaceAll(all.String(), text.LineBreakMark, "")
}
