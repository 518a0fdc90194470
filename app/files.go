package app

import (
	"encoding/json"
	"errors"
	"io"
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/lang"

	"minofall/engine"
	"minofall/storage"
)

const replayExtension = ".minofall"

// translateFileDialogs overwrites Fyne's words for the system's language, which
// is the only one that it will use, with those of the player's.
func (u *ui) translateFileDialogs() {
	words, err := json.Marshal(map[string]string{
		"Open": u.say("Open"), "Save": u.say("Save"), "Cancel": u.say("Cancel"), "File": u.say("File"),
		"New Folder": u.say("New folder"), "Create Folder": u.say("Create folder"), "file.name": u.say("Name"),
		"Enter filename": u.say("File name"), "Show Hidden Files": u.say("Show hidden files"), "file.parent": u.say("Parent"),
	})
	if err == nil {
		err = lang.AddTranslationsForLocale(words, lang.SystemLocale())
	}
	if err != nil {
		fyne.LogError("Leaving the file dialog in the system's language", err)
	}
}

func (u *ui) showFileDialog(d *dialog.FileDialog) {
	if runtime.GOOS == "android" || runtime.GOOS == "ios" {
		// The system's picker takes over. Fyne never reports its closing, and panics if it is resized.
		u.top().suspend()
		d.Show()
		return
	}
	u.translateFileDialogs()
	d.SetView(dialog.ListView) // the grid cuts off the date that tells replays apart
	d.SetOnClosed(func() { u.untrack(d) })
	u.track(d)
	d.Resize(u.window.Canvas().Size().SubtractWidthHeight(4*gap, 4*gap).Min(fyne.NewSize(760, 560)))
}

// saveFile asks where to save, and writes there off the UI thread.
func (u *ui) saveFile(name string, write func(io.Writer) error) {
	d := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if err == nil && file == nil {
			return // cancelled
		}
		u.background(func() func() {
			if err == nil {
				err = errors.Join(write(file), file.Close())
			}
			if err != nil {
				return func() { u.fail(u.say("Could not save the file"), err) }
			}
			return func() { u.inform(u.say("Saved"), file.URI().Name()) }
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
		case err != nil: // a phone's picker calls from a thread of its own
			u.do(func() { u.fail(u.say("Could not open the replay"), err) })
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
