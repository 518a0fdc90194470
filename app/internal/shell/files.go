package shell

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"minofall/app/internal/text"
	"minofall/app/internal/wholefile"
)

// SaveFile asks where to save, and writes there off the UI thread. The write
// goes on if the screen closes, and the player is told how it ended.
func (d *Dialogs) SaveFile(name string, write func(io.Writer) error) {
	if !d.shell.config.Device.SystemFilePicker {
		d.picker.askToSave(name, func(path string) {
			d.saveInBackground(filepath.Base(path), func() error {
				var content bytes.Buffer
				if err := write(&content); err != nil {
					return err
				}
				return wholefile.Write(path, content.Bytes())
			})
		})
		return
	}
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if err != nil {
			d.shell.Post(func() { d.Fail(saveFailed, err) })
		} else if file != nil {
			d.saveInBackground(file.URI().Name(), func() error { return errors.Join(write(file), file.Close()) })
		}
	}, d.shell.config.Window)
	picker.SetFileName(name)
	d.shell.Suspend()
	picker.Show()
}

const saveFailed text.Phrase = "Could not save the file"

func (d *Dialogs) saveInBackground(name string, save func() error) {
	d.shell.NewJob().Start(func(context.Context) func() {
		if err := save(); err != nil {
			return func() { d.Fail(saveFailed, err) }
		}
		return func() { d.Inform("Saved", name) }
	})
}

// OpenFile asks for a file, and gives it to use on the UI thread, which must
// close it. A file that cannot be opened gets a message under the title.
func (d *Dialogs) OpenFile(failed text.Phrase, use func(io.ReadCloser)) {
	opened := func(file io.ReadCloser, err error) {
		if err != nil {
			d.Fail(failed, err)
		} else if file != nil {
			use(file)
		}
	}
	if !d.shell.config.Device.SystemFilePicker {
		d.picker.askToOpen(func(path string) { opened(os.Open(path)) })
		return
	}
	d.shell.Suspend()
	dialog.ShowFileOpen(func(file fyne.URIReadCloser, err error) {
		d.shell.Post(func() { opened(file, err) }) // a phone's picker calls from a thread of its own
	}, d.shell.config.Window)
}
