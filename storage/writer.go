package storage

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"
	"syscall"

	"minofall/storage/internal/mirror"
	"minofall/storage/internal/safefile"
)

// writer brings the files into line with the settings, the players, the history, the reviews and practice,
// on its own goroutine: first the safe copy, then Preferences. Nothing else writes once
// Open has returned. The writer of a read-only Store is never started.
type writer struct {
	settings    *settingsStore
	players     *playerStore
	history     *history
	reviews     *Reviews
	practice    *practiceStore
	notices     *notifier
	lock        safefile.Lock
	preferences mirror.File
	schedule    *scheduler

	app       atomic.Pointer[mirror.App]
	closeOnce sync.Once
	// Each of these is set while that part cannot be written.
	settingsStuck, playersStuck, practiceStuck atomic.Bool

	// These belong to the goroutine while it runs.
	mirror      *mirror.Mirror
	mirrorDirty bool
	failing     bool
}

func (w *writer) start() { w.schedule.start(w.write) }

// giveUp says that nothing more will be written.
func (w *writer) giveUp() {
	w.history.keepInMemory()
	w.markStuck()
}

func (w *writer) markStuck() {
	w.settingsStuck.Store(true)
	w.playersStuck.Store(true)
	w.practiceStuck.Store(true)
}

func (w *writer) attach(app mirror.App) {
	if app.Preferences != nil {
		w.app.Store(&app)
		w.schedule.wake()
	}
}

// close makes the last write, and releases the folder.
func (w *writer) close() {
	w.closeOnce.Do(func() {
		w.schedule.stop()
		w.giveUp()
		var mirrorErr error
		if w.mirror != nil {
			mirrorErr = w.mirror.Stop()
		}
		if err := cmp.Or(mirrorErr, w.lock.Release()); err != nil {
			w.notices.writeFailed(err)
		}
	})
}

// write writes all that has changed, and tells the player if it cannot.
func (w *writer) write(flushing bool) (ok bool) {
	err := w.lock.Acquire()
	if err == nil {
		err = w.writeFiles(flushing)
	} else {
		w.history.markUnsaved(w.history.backlog())
		w.markStuck()
	}
	if err != nil {
		w.notices.writeFailed(err)
	} else if w.failing {
		w.notices.resolve(NoticeWriteFailed)
	}
	w.failing = err != nil
	return !w.failing
}

// writeFiles tries each file, whichever others fail.
func (w *writer) writeFiles(flushing bool) error {
	games, practice := w.history.backlog(), w.practice.backlog() // taken first, so that the player of each is written before it
	errs := []error{
		w.writePlayers(), w.history.writeGames(games, flushing), w.writeSettings(), w.history.writeIndex(flushing),
		w.writePractice(practice), w.reviews.write(),
	}
	w.notices.gamesFound(w.history.takeFound())
	// Fyne empties its file before it writes, which on a full disk would do harm.
	if w.history.unsaved.count.Load() == 0 && !errors.Is(errors.Join(errs...), syscall.ENOSPC) {
		errs = append(errs, w.updateMirror())
	}
	return cmp.Or(errs...)
}

func (w *writer) writePlayers() error {
	wrote, err := w.players.write()
	w.playersStuck.Store(err != nil)
	if wrote {
		w.settings.markDirty() // as for a game: Preferences get the settings too
	}
	return err
}

func (w *writer) writePractice(backlog []practiceWrite) error {
	err := w.practice.write(backlog)
	w.practiceStuck.Store(err != nil)
	return err
}

func (w *writer) writeSettings() error {
	// Preferences get the settings with any game, and must never have what the safe copy lacks.
	if w.history.takeChanged() {
		w.settings.markDirty()
	}
	wrote, err := w.settings.write()
	w.settingsStuck.Store(err != nil)
	w.mirrorDirty = w.mirrorDirty || wrote
	return err
}

// updateMirror waits for a moment at which the safe copy has all that Preferences would get.
func (w *writer) updateMirror() error {
	app := w.app.Load()
	settings, settingsWritten := w.settings.written()
	players, playersWritten := w.players.written()
	ix, gamesWritten := w.history.writtenIndex()
	if !w.mirrorDirty || app == nil || !settingsWritten || !playersWritten || !gamesWritten {
		return nil
	}
	values, err := preferencesOf(settings, players, ix)
	if err != nil {
		return err
	}
	if w.mirror == nil {
		w.mirror = mirror.Start(*app, w.preferences, values, w.schedule.closing)
	} else {
		w.mirror.Update(values)
	}
	w.mirrorDirty = false
	return nil
}
