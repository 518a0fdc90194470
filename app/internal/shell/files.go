package shell

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"

	"minofall/app/internal/text"
	"minofall/app/internal/wholefile"
	"minofall/engine"
)

const saveFailed text.Phrase = "Could not save the file"

// SaveFile asks where to save, and writes there off the UI thread. The write
// goes on if the screen closes, and the player is told how it ended.
func (d *Dialogs) SaveFile(name string, write func(io.Writer) error) {
	if d.shell.config.Device.FilePicker != nil {
		d.prepare(write, func(content []byte) func() { return func() { d.saveOnPhone(name, content) } })
		return
	}
	d.picker.askToSave(name, func(path string) {
		d.prepare(write, func(content []byte) func() {
			if err := wholefile.Write(path, content); err != nil {
				return func() { d.Fail(saveFailed, err) }
			}
			return func() { d.Inform("Saved", filepath.Base(path)) }
		})
	})
}

// SaveReplay is SaveFile for a game or a puzzle, which is named by its mode and the time.
func (d *Dialogs) SaveReplay(game *engine.Replay) {
	d.SaveFile(string(game.Summary().Mode)+time.Now().Format("-20060102-150405")+".minofall", func(w io.Writer) error {
		data, err := game.MarshalBinary()
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	})
}

// SavePuzzle is SaveReplay for a puzzle that is there to be played.
func (d *Dialogs) SavePuzzle(puzzle engine.Setup) {
	if unplayed, err := puzzle.Unplayed(); err != nil {
		d.Fail(saveFailed, err)
	} else {
		d.SaveReplay(unplayed)
	}
}

// prepare makes a file's whole content off the UI thread, before any file is touched, and goes on there with next.
func (d *Dialogs) prepare(write func(io.Writer) error, next func(content []byte) (deliver func())) {
	d.shell.NewJob().Start(func(context.Context) func() {
		var content bytes.Buffer
		if err := write(&content); err != nil {
			return func() { d.Fail(saveFailed, err) }
		}
		return next(content.Bytes())
	})
}

// saveOnPhone names no file afterwards, as all that Android gives for a name is a document's
// ID. The system's picker has shown the player where it went.
func (d *Dialogs) saveOnPhone(name string, content []byte) {
	d.shell.Suspend()
	d.shell.config.Device.FilePicker.Save(d.shell.config.Window, name, func(file io.WriteCloser, err error) {
		if err == nil && file != nil {
			_, err = file.Write(content)
			err = errors.Join(err, file.Close())
		}
		if err != nil {
			d.shell.Post(func() { d.Fail(saveFailed, err) })
		}
	})
}

// FileReader takes all that it needs from a file, on any goroutine, and returns the work that is left.
type FileReader func(io.Reader) (Work, error)

// OpenFile asks for a file, reads it, and gives the job what is left to do.
// A file that cannot be read gets a message under the title.
func (d *Dialogs) OpenFile(job *Job, failed text.Phrase, read FileReader) {
	picker := d.shell.config.Device.FilePicker
	if picker == nil {
		d.picker.askToOpen(func(path string) { d.ReadFile(job, path, failed, read) })
		return
	}
	d.shell.Suspend()
	picker.Open(d.shell.config.Window, func(file io.ReadCloser, err error) {
		if err != nil || file != nil {
			work := d.readOpened(file, err, failed, read)
			d.shell.Post(func() { job.Start(work) })
		}
	})
}

// ReadFile is OpenFile for a file that has been named already.
func (d *Dialogs) ReadFile(job *Job, path string, failed text.Phrase, read FileReader) {
	job.Start(func(ctx context.Context) func() {
		file, err := os.Open(path)
		return d.readOpened(file, err, failed, read)(ctx)
	})
}

// readOpened reads and closes a file, given how opening it went.
func (d *Dialogs) readOpened(file io.ReadCloser, err error, failed text.Phrase, read FileReader) (work Work) {
	if err == nil {
		work, err = read(file)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return func(context.Context) func() { return func() { d.Fail(failed, err) } }
	}
	return work
}
