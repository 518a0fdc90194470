package apptest

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/kit"
)

// Home gives the test an empty home folder, which is where the file dialog opens.
func Home(t *testing.T) (dir string) {
	dir = t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "TMPDIR"} {
		t.Setenv(name, dir)
	}
	return dir
}

// SaveAsOffered presses Save in the file dialog.
func (d *Driver) SaveAsOffered() {
	d.TB.Helper()
	d.Tap("Save")
}

// OpenFile picks a row of the file dialog.
func (d *Driver) OpenFile(name string) {
	d.TB.Helper()
	list := Find(d, func(*kit.List) bool { return true })
	for row := range list.Length() {
		item := list.CreateItem()
		list.UpdateItem(row, item)
		if item.(*fyne.Container).Objects[0].(*widget.Label).Text == name {
			list.Select(row)
			d.Wait(Frame)
			return
		}
	}
	require.FailNow(d.TB, "no such file", "%s in:\n%s", name, d.Text())
}
