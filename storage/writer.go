package storage

import (
	"cmp"
	"time"

	"minofall/storage/internal/mirror"
)

const (
	// restTime follows each round of writing, so that quick changes share the next.
	restTime = 50 * time.Millisecond
	// retryTime follows a round that failed.
	retryTime = 2 * time.Second
)

// chore is one step on the disk. Chores run in order, each until it succeeds.
type chore func() error

func (s *Store) queue(c chore) { s.chores = append(s.chores, c) }

// write is the Store's goroutine, and all that writes to the safe copy once Open has returned.
func (s *Store) write() {
	defer close(s.stopped)
	w := writer{Store: s}
	defer w.stopMirror()

	for {
		w.round()
		if !w.rest() {
			w.round()
			return
		}
	}
}

// rest waits until the next round is due, and reports false once the Store is closing.
func (w *writer) rest() bool {
	rested := time.After(restTime)
	if w.failing {
		rested = time.After(retryTime)
	}
	var wake <-chan struct{}
	for {
		select {
		case <-rested:
			if w.failing {
				return true
			}
			wake = w.wake
		case <-wake:
			return true
		case w.flushed = <-w.flushes:
			return true
		case <-w.closing:
			return false
		}
	}
}

// writer is the Store as its goroutine sees it.
type writer struct {
	*Store
	mirror  *mirror.Mirror
	failing bool
	// flushed is closed after the next round, if Flush is waiting.
	flushed chan struct{}
}

// round writes all that has changed. One failure does not hold up the rest.
func (w *writer) round() {
	err := w.lock.Acquire()
	if err == nil {
		err = cmp.Or(w.doChores(), w.writeSaves(), w.writeSettings(), w.writeIndex())
	}
	// Fyne empties its file before it writes, which on a full disk would do harm.
	if err == nil {
		err = w.updateMirror()
	}
	if err != nil {
		w.writeFailed(err)
	} else if w.failing {
		w.notices.resolve(NoticeWriteFailed)
	}
	w.failing = err != nil
	if w.flushed != nil {
		close(w.flushed)
		w.flushed = nil
	}
}

func (w *writer) doChores() error {
	for do := w.nextChore(); do != nil; do = w.nextChore() {
		if err := do(); err != nil {
			return err
		}
		w.locked(func() { w.chores[0], w.chores = nil, w.chores[1:] })
	}
	return nil
}

func (w *writer) nextChore() chore {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.chores) == 0 {
		return nil
	}
	return w.chores[0]
}

func (w *writer) writeSaves() (err error) {
	var due []*autosave
	w.locked(func() {
		for _, save := range w.slots {
			if !save.written {
				due = append(due, save)
			}
		}
	})
	for _, save := range due {
		saveErr := w.folder.writeSave(save.savedGame)
		w.locked(func() { save.written = saveErr == nil })
		err = cmp.Or(err, saveErr)
	}
	return err
}

func (w *writer) writeSettings() error {
	return w.refresh(&w.settingsStale, func() bool { return true }, func(settings Settings, _ digest) error {
		return w.folder.writeSettings(settings)
	})
}

// writeIndex waits for a moment at which the digest is that of the file.
func (w *writer) writeIndex() error {
	ready := func() bool { return len(w.chores) == 0 && !w.unsure }
	return w.refresh(&w.indexStale, ready, func(_ Settings, d digest) error { return w.folder.writeIndex(d) })
}

// updateMirror waits for a moment at which the safe copy has all that it would show.
func (w *writer) updateMirror() error {
	var app mirror.App
	ready := func() bool {
		app = w.app
		return app.Preferences != nil && len(w.chores) == 0 && !w.settingsStale
	}
	return w.refresh(&w.mirrorStale, ready, func(settings Settings, d digest) error {
		p, err := preferencesOf(settings, d)
		if err != nil {
			return err
		}
		if w.mirror == nil {
			w.mirror = mirror.Start(app, w.folder.preferencesFile(), p, w.closing)
		} else {
			w.mirror.Update(p)
		}
		return nil
	})
}

func (w *writer) stopMirror() {
	if w.mirror == nil {
		return
	}
	if err := w.mirror.Stop(); err != nil {
		w.writeFailed(err)
	}
}

// refresh renews a copy that is stale, off the lock. It calls ready under the lock.
func (w *writer) refresh(stale *bool, ready func() bool, renew func(Settings, digest) error) error {
	w.mu.Lock()
	due, settings, d := *stale && ready(), w.settings, w.digest
	*stale = *stale && !due
	w.mu.Unlock()
	if !due {
		return nil
	}
	err := renew(settings, d)
	if err != nil {
		w.locked(func() { *stale = true })
	}
	return err
}
