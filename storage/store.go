package storage

import (
	"reflect"
	"sync"

	"fyne.io/fyne/v2"

	"minofall/engine"
	"minofall/storage/internal/mirror"
	"minofall/storage/internal/safefile"
)

// Store is the player's data. Every method is safe for concurrent use. A change
// shows at once and is written by the Store's own goroutine, so that a method
// waits for the disk only if it says so. A Store must be closed.
type Store struct {
	// These are fixed once Open returns.
	folder   folder
	lock     safefile.Lock
	readOnly bool

	notices notifier
	// loading lets one goroutine at a time read the history. It is taken before mu.
	loading sync.Mutex

	// mu guards the fields below, and is never held while the disk is used.
	mu       sync.Mutex
	settings Settings
	digest   digest
	slots    map[slot]*autosave
	// history is every game in the order of play, once it has been loaded.
	history []*Record
	loaded  bool
	// journal is this run's changes to the history, written or not.
	journal []entry
	// ended holds the games that ended in this run, and nil for those deleted in it.
	ended map[GameID]*Record
	// unshelved holds the replays of games in the history until they are in their place.
	unshelved map[GameID]*engine.Replay

	chores                                 []chore
	settingsStale, indexStale, mirrorStale bool
	// unsure is set if the digest may lack games, and so must not become the index.
	unsure bool
	app    mirror.App

	wake      chan struct{}
	flushes   chan chan struct{}
	closing   chan struct{}
	closeOnce sync.Once
	stopped   chan struct{}
}

// ReadOnly reports whether the folder belongs to another instance or a newer
// version, or holds a preferences.json that is damaged and cannot be moved. The
// Store then shows what it can read, and writes nothing. Give Fyne another app
// ID, so that it leaves the folder alone too.
func (s *Store) ReadOnly() bool { return s.readOnly }

// Attach starts to keep prefs in step, unless the Store is read-only. It gives
// notify the notices so far, and later ones from any goroutine; notify must not
// wait for the UI thread, which may be in Flush. Call it once.
func (s *Store) Attach(prefs fyne.Preferences, notify func(Notice)) {
	s.attach(mirror.App{Preferences: prefs, Do: fyne.Do}, notify)
}

func (s *Store) attach(app mirror.App, notify func(Notice)) {
	s.change(func() { s.app = app })
	s.notices.listen(notify)
}

// Flush waits until every change so far is in the safe copy, or has failed to get there.
func (s *Store) Flush() {
	done := make(chan struct{})
	select {
	case s.flushes <- done:
		<-done
	case <-s.stopped:
	}
}

// Close flushes, brings Preferences up to date and lets go of the folder. Call
// it after the app's Run has returned. Later changes stay in memory.
func (s *Store) Close() {
	s.closeOnce.Do(func() {
		close(s.closing)
		<-s.stopped
		if err := s.lock.Release(); err != nil {
			s.writeFailed(err)
		}
	})
}

// Settings returns a copy of the settings.
func (s *Store) Settings() Settings {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.settings.clone()
}

// SetSettings stores a copy of the settings, with any invalid value at its default.
func (s *Store) SetSettings(settings Settings) {
	settings = settings.repaired()
	s.change(func() {
		if !reflect.DeepEqual(settings, s.settings) {
			s.settings, s.settingsStale, s.mirrorStale = settings, true, true
		}
	})
}

// change runs do under the lock, then wakes the writer.
func (s *Store) change(do func()) {
	s.locked(do)
	select {
	case s.wake <- struct{}{}:
	default: // a wake-up is already waiting
	}
}

func (s *Store) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}
