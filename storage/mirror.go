package storage

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
)

// settleTime is how long Fyne is left alone after a change. It writes a change
// on the caller's goroutine, but puts off one that comes within 100 ms of a
// write, and then writes that on the UI thread.
const settleTime = 300 * time.Millisecond

// mirror keeps Fyne's Preferences in step with the safe copy, on its own goroutine.
// Their setters take a lock, so that any goroutine may call them.
type mirror struct {
	prefs fyne.Preferences
	// latest holds what is to be shown next. Closing it ends the goroutine.
	latest  chan preferences
	hurry   <-chan struct{}
	stopped chan struct{}
}

func startMirror(prefs fyne.Preferences, hurry <-chan struct{}) *mirror {
	m := &mirror{prefs: prefs, latest: make(chan preferences, 1), hurry: hurry, stopped: make(chan struct{})}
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

// stop returns once Fyne has had the time to write the last change.
func (m *mirror) stop() {
	close(m.latest)
	<-m.stopped
}

func (m *mirror) run() {
	defer close(m.stopped)
	var settled time.Time
	for p := range m.latest {
		for _, change := range m.changes(p) {
			select {
			case <-time.After(time.Until(settled)):
			case <-m.hurry: // no frame is left to hold up
			}
			change()
			settled = time.Now().Add(settleTime)
		}
	}
	time.Sleep(time.Until(settled))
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
