// Package mirror keeps a copy of the settings and scores in Fyne's Preferences.
// It checks their file before Fyne loads it, changes them without making the UI
// thread wait for the disk, and makes the last write once Fyne has stopped.
// It handles texts only, and knows nothing of what they mean.
package mirror

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"minofall/storage/internal/format"
)

const (
	// WriteGap is how long Fyne is left alone after a change. It writes a change
	// on the caller's goroutine, but puts off one that comes within 100 ms of a
	// write, and then writes that on the UI thread.
	WriteGap = 300 * time.Millisecond
	// The UI thread is held for the start of a change, and polls the file every
	// holdStep. That is over in a step or two; longestHold is for a stalled disk.
	holdStep, longestHold = 250 * time.Microsecond, 50 * time.Millisecond
)

// App is what a Mirror uses of the running app.
type App struct {
	Preferences fyne.Preferences
	// Do is fyne.Do.
	Do func(func())
}

// Mirror keeps an app's Preferences in step with the latest Values. It has its
// own goroutine, since each setter waits for the disk.
type Mirror struct {
	app  App
	file File
	// latest holds what is to be written next. Closing it ends the goroutine.
	latest  chan Values
	closing <-chan struct{}
	stopped chan struct{}

	// These belong to the goroutine until it has stopped.
	wanted    Values
	nextWrite time.Time
}

// Start returns a Mirror of the first values, which must be stopped. Closing the
// channel says that the UI thread has gone, and leaves all further writing to Stop.
func Start(app App, file File, first Values, closing <-chan struct{}) *Mirror {
	m := &Mirror{app: app, file: file, latest: make(chan Values, 1), closing: closing, stopped: make(chan struct{})}
	m.latest <- first
	go m.run()
	return m
}

// Update replaces whatever is still waiting to be written. It is for one goroutine.
func (m *Mirror) Update(v Values) {
	select {
	case <-m.latest:
	default: // nothing was waiting
	}
	m.latest <- v
}

// Stop writes what is left straight to the file, because with no UI thread
// nothing keeps Fyne's setters and its watcher apart. It returns once Fyne,
// which may answer with a write of its own, has had time to finish.
func (m *Mirror) Stop() error {
	close(m.latest)
	<-m.stopped
	const attempts = 2 // a write that Fyne had put off can undo the first
	for range attempts {
		if v, err := m.file.Read(); err != nil || !v.equal(m.wanted) {
			if err := m.file.Write(m.wanted); err != nil {
				return err
			}
			m.nextWrite = time.Now().Add(WriteGap)
		}
		time.Sleep(time.Until(m.nextWrite))
	}
	return nil
}

func (m *Mirror) run() {
	defer close(m.stopped)
	for m.wanted = range m.latest {
		for _, change := range Changes(m.app.Preferences, m.wanted) {
			if m.awaitNextWrite() {
				m.apply(change)
			}
		}
	}
}

// awaitNextWrite reports false if the app is closing.
func (m *Mirror) awaitNextWrite() bool {
	select {
	case <-time.After(time.Until(m.nextWrite)):
	case <-m.closing:
	}
	select {
	case <-m.closing: // even if both were ready
		return false
	default:
		return true
	}
}

// apply makes a change while the UI thread is held. The setters take a lock, but
// Fyne empties its file just before it notes that the write is its own. If its
// watcher ran in between, the UI thread would load the empty file and write it again.
func (m *Mirror) apply(change func()) {
	held, done := make(chan struct{}), make(chan struct{})
	defer close(done)
	before := m.file.lastWritten()
	m.app.Do(func() {
		close(held)
		// Once the file has content again, only the slow sync is left.
		for end := time.Now().Add(longestHold); time.Now().Before(end); {
			select {
			case <-done:
				return
			case <-time.After(holdStep):
			}
			if now := m.file.lastWritten(); !now.IsZero() && !now.Equal(before) {
				return
			}
		}
	})
	select {
	case <-held:
		change()
		m.nextWrite = time.Now().Add(WriteGap)
	case <-m.closing: // the UI thread may never come, so Stop makes the change
	}
}

// Changes returns a call of a setter for each key at which prefs differ from v.
func Changes(prefs fyne.Preferences, v Values) (changes []func()) {
	if prefs.Int(keyFormat) != format.Current {
		changes = append(changes, func() { prefs.SetInt(keyFormat, format.Current) })
	}
	if prefs.String(keySettings) != v.Settings {
		changes = append(changes, func() { prefs.SetString(keySettings, v.Settings) })
	}
	if prefs.String(keyPlayers) != v.Players {
		changes = append(changes, func() { prefs.SetString(keyPlayers, v.Players) })
	}
	if !slices.Equal(prefs.StringList(keyHighScores), v.HighScores) {
		changes = append(changes, func() { prefs.SetStringList(keyHighScores, v.HighScores) })
	}
	if !slices.Equal(prefs.StringList(keyHistory), v.History) {
		changes = append(changes, func() { prefs.SetStringList(keyHistory, v.History) })
	}
	return changes
}
