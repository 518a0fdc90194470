package apptest

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/require"
)

// Home gives the test an empty home folder, which is where Fyne's file dialog opens.
func Home(t *testing.T) (dir string) {
	dir = t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "TMPDIR"} {
		t.Setenv(name, dir)
	}
	return dir
}

// SaveAsOffered presses Save in Fyne's file dialog.
func (d *Driver) SaveAsOffered() {
	d.TB.Helper()
	d.tapInFileDialog("Save")
}

// OpenFile picks a file in Fyne's file dialog.
func (d *Driver) OpenFile(name string) {
	d.TB.Helper()
	files := FindAll[*widget.List](d)
	list := files[0] // the other is the places at the side
	for _, other := range files {
		if other.Size().Width > list.Size().Width {
			list = other
		}
	}
	for row := 1; row < list.Length(); row++ { // the first row leads to the parent folder
		list.Select(row)
		if slices.ContainsFunc(FindAll[*widget.Label](d), func(l *widget.Label) bool { return l.Text == name }) {
			d.tapInFileDialog("Open")
			return
		}
	}
	require.FailNow(d.TB, "no such file", "%s in:\n%s", name, d.Text())
}

func (d *Driver) tapInFileDialog(label string) {
	d.TB.Helper()
	test.Tap(Find(d, func(b *widget.Button) bool { return b.Text == label }))
	d.Wait(Frame)
}
