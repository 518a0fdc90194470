package storage

import (
	"reflect"
	"sync"
)

// settingsStore is the shared settings and the first player's own in memory, and whether settings.json is behind them.
type settingsStore struct {
	folder folder

	// mu guards the fields below, and is never held while the disk is used.
	mu sync.Mutex
	// current is replaced, never changed, so a copy of it may share its map.
	current Settings
	dirty   bool
	// stored is what the next start would find, and edited is set while current differs from it outside Memory.
	stored Settings
	edited bool
}

func (s *settingsStore) get() Settings {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.current.clone()
}

// set takes valid settings. With sharedOnly, the first player's own stay as they are.
func (s *settingsStore) set(settings Settings, sharedOnly bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if sharedOnly {
		settings = settings.with(s.current.own())
	}
	if !reflect.DeepEqual(settings, s.current) {
		s.current, s.dirty = settings, true
		s.compareLocked()
	}
}

func (s *settingsStore) markDirty() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dirty = true
}

// write replaces settings.json if it is behind, and reports whether it did.
func (s *settingsStore) write() (wrote bool, err error) {
	s.mu.Lock()
	settings, due := s.current, s.dirty
	s.dirty = false
	s.mu.Unlock()
	if !due {
		return false, nil
	}
	if err := s.folder.writeSettings(settings); err != nil {
		s.markDirty()
		return false, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stored = settings
	s.compareLocked()
	return true, nil
}

func (s *settingsStore) compareLocked() {
	stored := s.stored
	stored.Memory = s.current.Memory
	s.edited = !reflect.DeepEqual(stored, s.current)
}

func (s *settingsStore) isEdited() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.edited
}

// written returns the settings, and false if they have changed since write.
func (s *settingsStore) written() (Settings, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.current, !s.dirty
}
