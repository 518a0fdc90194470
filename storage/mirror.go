package storage

import (
	"os"
	"slices"
	"time"

	"fyne.io/fyne/v2"
)

const (
	// settleTime is how long Fyne is left alone after a change. It writes a change
	// on the caller's goroutine, but puts off one that comes within 100 ms of a
	// write, and then writes that on the UI thread.
	settleTime = 300 * time.Millisecond
	// The UI thread stands still for the start of a change, which it looks at every
	// holdStep. That is over in a step or two; longestHold is for a stalled disk.
	holdStep, longestHold = 250 * time.Microsecond, 50 * time.Millisecond
)

// fyneApp is what the mirror uses of the running app.
type fyneApp struct {
	prefs fyne.Preferences
	// do is fyne.Do.
	do func(func())
}

// mirror keeps Fyne's Preferences in step with the safe copy. It has its own
// goroutine, since each setter waits for the disk.
type mirror struct {
	fyneApp
	folder folder
	// latest holds what is to be shown next. Closing it ends the goroutine.
	latest  chan preferences
	closing <-chan struct{}
	stopped chan struct{}

	// These belong to the goroutine until it has stopped.
	wanted  preferences
	settled time.Time
}

func startMirror(app fyneApp, f folder, closing <-chan struct{}) *mirror {
	m := &mirror{fyneApp: app, folder: f, latest: make(chan preferences, 1), closing: closing, stopped: make(chan struct{})}
	go m.run()
	return m
}

// show replaces whatever is still waiting. It is for one goroutine.
func (m *mirror) show(p preferences) {
	select {
	case <-m.latest:
	default:
	}
	m.latest <- p
}

// stop writes what is left straight to the file, because with no UI thread
// nothing keeps Fyne's setters and its watcher apart. It returns once Fyne,
// which may answer with a write of its own, has settled.
func (m *mirror) stop() error {
	close(m.latest)
	<-m.stopped
	const attempts = 2 // a write that Fyne had put off can undo the first
	for range attempts {
		if p, err := m.folder.readPreferences(); err != nil || !p.equal(m.wanted) {
			if err := m.folder.writePreferences(m.wanted); err != nil {
				return err
			}
			m.settled = time.Now().Add(settleTime)
		}
		time.Sleep(time.Until(m.settled))
	}
	return nil
}

func (m *mirror) run() {
	defer close(m.stopped)
	for m.wanted = range m.latest {
		for _, change := range m.changes(m.wanted) {
			if m.awaitTurn() {
				m.apply(change)
			}
		}
	}
}

// awaitTurn waits until Fyne has settled, and reports false if the Store is closing.
func (m *mirror) awaitTurn() bool {
	select {
	case <-time.After(time.Until(m.settled)):
	case <-m.closing:
	}
	select {
	case <-m.closing: // even if both were ready
		return false
	default:
		return true
	}
}

// apply makes a change while the UI thread stands still. The setters take a lock,
// but Fyne empties its file just before it notes that the write is its own. If its
// watcher ran in between, the UI thread would load the empty file and write it again.
func (m *mirror) apply(change func()) {
	held, done := make(chan struct{}), make(chan struct{})
	defer close(done)
	before := m.lastWritten()
	m.do(func() {
		close(held)
		// Once the file has content again, only the slow sync is left.
		for end := time.Now().Add(longestHold); time.Now().Before(end); {
			select {
			case <-done:
				return
			case <-time.After(holdStep):
			}
			if now := m.lastWritten(); !now.IsZero() && !now.Equal(before) {
				return
			}
		}
	})
	select {
	case <-held:
		change()
		m.settled = time.Now().Add(settleTime)
	case <-m.closing:
	}
}

// lastWritten returns when Fyne's file changed, or zero while it is missing or empty.
func (m *mirror) lastWritten() time.Time {
	info, err := os.Stat(m.folder.preferences())
	if err != nil || info.Size() == 0 {
		return time.Time{}
	}
	return info.ModTime()
}

func (m *mirror) changes(p preferences) (changes []func()) {
	if m.prefs.Int(keyFormat) != p.Format {
		changes = append(changes, func() { m.prefs.SetInt(keyFormat, p.Format) })
	}
	if m.prefs.String(keySettings) != p.Settings {
		changes = append(changes, func() { m.prefs.SetString(keySettings, p.Settings) })
	}
	if !slices.Equal(m.prefs.StringList(keyHighScores), p.HighScores) {
		changes = append(changes, func() { m.prefs.SetStringList(keyHighScores, p.HighScores) })
	}
	if !slices.Equal(m.prefs.StringList(keyHistory), p.History) {
		changes = append(changes, func() { m.prefs.SetStringList(keyHistory, p.History) })
	}
	return changes
}
