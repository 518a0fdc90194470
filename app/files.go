package app

import (
	"errors"
	"io"
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"minofall/engine"
	"minofall/storage"
)

const replayExtension = ".minofall"

func (u *ui) showFileDialog(d *dialog.FileDialog) {
	if runtime.GOOS == "android" || runtime.GOOS == "ios" {
		// The system's picker takes over. Fyne never reports its closing, and panics if it is resized.
		u.top().suspend()
		d.Show()
		return
	}
	u.track(d)
	d.Resize(u.window.Canvas().Size().SubtractWidthHeight(4*gap, 4*gap).Min(fyne.NewSize(760, 560)))
}

// saveFile asks where to save, and writes there off the UI thread.
func (u *ui) saveFile(name string, write func(io.Writer) error) {
	d := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if err != nil {
			u.fail(u.say("Could not save the file"), err)
		}
		if err != nil || file == nil {
			return
		}
		u.background(func() func() {
			err := errors.Join(write(file), file.Close())
			return func() {
				if err != nil {
					u.fail(u.say("Could not save the file"), err)
					return
				}
				u.banner.show(u.say("Saved as %s", file.URI().Name()))
			}
		})
	}, u.window)
	d.SetFileName(name)
	u.showFileDialog(d)
}

func (u *ui) exportHistory() {
	u.saveFile("minofall-scores.csv", func(w io.Writer) error { return storage.WriteCSV(w, u.store.History()) })
}

func (u *ui) saveReplay(replay *engine.Replay) {
	name := string(replay.Summary().Mode) + time.Now().Format("-20060102-150405") + replayExtension
	u.saveFile(name, func(w io.Writer) error {
		data, err := replay.MarshalBinary()
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	})
}

func (u *ui) openReplayFile() {
	u.showFileDialog(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		switch {
		case err != nil:
			u.fail(u.say("Could not open the replay"), err)
		case file != nil:
			u.watchFile(file)
		}
	}, u.window))
}

// watchFile checks a replay off the UI thread, and opens the viewer on it.
func (u *ui) watchFile(file io.ReadCloser) {
	u.background(func() func() {
		replay, err := engine.ReadReplay(file)
		if err = errors.Join(err, file.Close()); err == nil {
			err = replay.Verify()
		}
		return func() {
			if err != nil {
				u.fail(u.say("Could not open the replay"), err)
				return
			}
			u.push(newReplayScreen(u, replay))
		}
	})
}
