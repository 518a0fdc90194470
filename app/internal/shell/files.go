package shell

import (
	"context"
	"errors"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"minofall/app/internal/kit"
	"minofall/app/internal/platform"
	"minofall/app/internal/text"
)

// SaveFile asks where to save, and writes there off the UI thread. The write
// goes on if the screen closes, and the player is told how it ended.
func (d *Dialogs) SaveFile(name string, write func(io.Writer) error) {
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if err == nil && file == nil {
			return // cancelled
		}
		d.shell.NewJob().Start(func(context.Context) func() {
			if err == nil {
				err = errors.Join(write(file), file.Close())
			}
			if err != nil {
				return func() { d.Fail("Could not save the file", err) }
			}
			return func() { d.Inform("Saved", file.URI().Name()) }
		})
	}, d.shell.config.Window)
	picker.SetFileName(name)
	d.showPicker(picker)
}

// OpenFile asks for a file, and gives it to use on the UI thread, which must
// close it. A file that cannot be opened gets a message under the title.
func (d *Dialogs) OpenFile(failed text.Phrase, use func(io.ReadCloser)) {
	d.showPicker(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		d.shell.Post(func() { // a phone's picker calls from a thread of its own
			if err != nil {
				d.Fail(failed, err)
			} else if file != nil {
				use(file)
			}
		})
	}, d.shell.config.Window))
}

func (d *Dialogs) showPicker(picker *dialog.FileDialog) {
	d.shell.Suspend()
	if d.shell.config.Device.SystemFilePicker {
		picker.Show() // Fyne never reports its closing, and panics if it is resized
		return
	}
	d.translatePicker()
	picker.SetView(dialog.ListView) // the grid cuts off the date that tells replays apart
	m := &modal{hide: picker.Hide}
	picker.SetOnClosed(func() { d.forget(m) })
	d.open = append(d.open, m)
	picker.Show()
	picker.Resize(d.shell.config.Window.Canvas().Size().SubtractWidthHeight(4*kit.Gap, 4*kit.Gap).Min(fyne.NewSize(760, 560)))
}

func (d *Dialogs) translatePicker() {
	say := d.words.Say
	err := platform.TranslateFileDialog(platform.FileDialogWords{
		Open: say("Open"), Save: say("Save"), Cancel: say("Cancel"), File: say("File"),
		NewFolder: say("New folder"), CreateFolder: say("Create folder"), Name: say("Name"),
		FileName: say("File name"), ShowHidden: say("Show hidden files"), Parent: say("Parent"),
	})
	if err != nil {
		fyne.LogError("Leaving the file dialog in the system's language", err)
	}
}
