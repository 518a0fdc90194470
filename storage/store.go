package storage

import (
	"fyne.io/fyne/v2"

	"minofall/storage/internal/mirror"
)

// Store is the players' data. Every method is safe for concurrent use. A change
// shows at once and is written by the Store's own goroutine, so that a method
// waits for the disk only if it says so. A Store must be closed.
type Store struct {
	// Reviews is the coach's view of the games in the history.
	Reviews *Reviews

	settings *settingsStore
	players  *playerStore
	history  *history
	practice *practiceStore
	notices  *notifier
	writer   *writer
	// readOnly is fixed once Open returns.
	readOnly bool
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
	s.writer.attach(app)
	s.notices.listen(notify)
}

// Flush waits until every change so far is in the safe copy, or has failed to get there.
func (s *Store) Flush() { s.writer.schedule.flush() }

// Unsaved tells what would be lost if the program ended now, because writes are
// failing or the Store is read-only or has no folder: how many games, finished,
// unfinished or deleted, and whether any player, any Practice, or a setting outside Memory.
// A change that is only waiting for its turn does not count, so the answer is exact after
// Flush. It neither waits for the disk nor allocates.
func (s *Store) Unsaved() (games int, settings bool) {
	settings = s.writer.settingsStuck.Load() && s.settings.isEdited() || s.writer.playersStuck.Load() && s.players.edited.Load() ||
		s.writer.practiceStuck.Load() && s.practice.edited.Load()
	return int(s.history.unsaved.count.Load()), settings
}

// Close flushes, brings Preferences up to date and lets go of the folder. Call
// it after the app's Run has returned. Later changes stay in memory.
func (s *Store) Close() { s.writer.close() }

// Settings returns a copy of the settings. Keys, Pad, Handling and Memory.HintsUsed
// are the current player's own, and the rest is shared.
func (s *Store) Settings() Settings { return s.SettingsOf(s.players.get().Current) }

// SettingsOf is Settings for any player. One who is unknown gets the first player's.
func (s *Store) SettingsOf(player PlayerID) Settings {
	return s.settings.get().with(s.players.own(player))
}

// SetSettings stores a copy of the settings, with any invalid value at its
// default, and each key left to one action.
func (s *Store) SetSettings(settings Settings) { s.SetSettingsOf(s.players.get().Current, settings) }

// SetSettingsOf is SetSettings for any player.
func (s *Store) SetSettingsOf(player PlayerID, settings Settings) {
	settings = settings.repaired()
	sharedOnly := s.players.setOwn(player, settings.own())
	s.settings.set(settings, sharedOnly)
	s.writer.schedule.wake()
}
