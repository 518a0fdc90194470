package storage

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"minofall/storage/internal/mirror"
	"minofall/storage/internal/safefile"
)

var errNoFolder = errors.New("there is no folder for scores and settings")

// Open takes the folder for this process and repairs it. Call it before the
// fyne.App is created, which would panic on some kinds of damage. It never
// fails: the Store works from memory if it must, and tells why in a Notice.
func Open(dir string) *Store {
	if dir == "" {
		return openInMemory()
	}
	return folderAt(dir).open()
}

func newStore(f folder, lock safefile.Lock, settings Settings, h *history) *Store {
	s := &Store{settings: &settingsStore{folder: f, current: settings, stored: settings}, history: h, notices: newNotifier(f.dir)}
	s.writer = &writer{
		settings: s.settings, history: h, notices: s.notices,
		lock: lock, preferences: f.preferencesFile(), schedule: newScheduler(),
	}
	return s
}

func openInMemory() *Store {
	f := folderAt("")
	h := newHistory(f)
	h.games.loaded = true // there is no log to read
	s := newStore(f, f.newLock(), DefaultSettings(), h)
	s.notices.writeFailed(errNoFolder)
	s.writer.giveUp()
	return s
}

// open needs no mutex, as nothing is shared until the writer starts.
func (f folder) open() *Store {
	lock := f.newLock()
	lockErr := lock.Acquire()
	scan := f.scan()
	h, log := recoverHistory(f, scan)
	h.games.unload() // a start after a crash should not hold on to more memory than any other
	found := h.takeFound()

	s := newStore(f, lock, scan.bestSettings(), h)
	if log.err != nil {
		s.notices.writeFailed(log.err)
	}
	switch newer := cmp.Or(scan.newer(), log.newer); {
	case errors.Is(lockErr, safefile.ErrLocked):
		s.becomeReadOnly(Notice{Kind: NoticeSecondInstance, Path: f.dir})
	case newer != nil:
		s.becomeReadOnly(Notice{Kind: NoticeNewerData, Path: f.dir, Err: newer})
	case lockErr != nil:
		// Until the lock is ours, another process may add games that an index of ours would hide.
		h.games.incomplete = true
		s.notices.writeFailed(lockErr)
		s.readOnly = scan.prefsErr != nil && !errors.Is(scan.prefsErr, mirror.ErrNotOurs) && safefile.Exists(f.preferences())
	default:
		s.repair(f, scan)
		if !s.readOnly {
			s.notices.gamesFound(found)
		}
	}
	if s.readOnly {
		s.writer.giveUp()
		return s
	}
	if h.merged {
		s.notices.raise(Notice{Kind: NoticeMerged, Path: f.dir})
	}
	s.writer.start()
	return s
}

func (s *Store) becomeReadOnly(why Notice) {
	s.readOnly = true
	why.Err = errors.Join(why.Err, s.writer.lock.Release())
	s.notices.raise(why)
}

// repair sets damaged files aside, restores Preferences before Fyne loads them,
// and decides what else the writer has to write afresh.
func (s *Store) repair(f folder, scan *folderScan) {
	settingsLost := scan.settingsErr != nil && (!safefile.IsMissing(scan.settingsErr) || scan.prefs.Settings != "")
	gamesRecovered := s.history.takeChanged()
	hasData := gamesRecovered || scan.settingsErr == nil || settingsLost || len(s.history.index().Games) > 0
	s.writer.mirrorDirty = hasData
	s.settings.dirty = hasData && scan.settingsErr != nil

	// With nothing to restore, Preferences that lack our data are those of a first start.
	firstStart := !hasData && (safefile.IsMissing(scan.prefsErr) || errors.Is(scan.prefsErr, mirror.ErrNotOurs))
	if scan.prefsErr != nil && !firstStart {
		if !s.setAside(f, NoticeRestored, damagedFile{f.preferences(), scan.prefsErr}) {
			s.readOnly = true // which keeps Fyne away from the file
			return
		}
		values, err := preferencesOf(s.settings.get(), s.history.index())
		if err == nil {
			err = f.preferencesFile().Write(values)
		}
		if err != nil {
			s.notices.writeFailed(err)
		}
	}
	if settingsLost {
		s.setSettingsAside(f, scan)
	}
	for _, save := range scan.damagedSaves {
		s.setAside(f, NoticeDamagedSave, save)
	}
	if scan.savesErr != nil {
		s.notices.writeFailed(scan.savesErr)
	}
}

func (s *Store) setSettingsAside(f folder, scan *folderScan) {
	if !s.setAside(f, settingsNotice(scan.settingsErr), damagedFile{f.settings(), scan.settingsErr}) {
		s.settings.dirty = false // a write would destroy the damaged file
		return
	}
	s.settings.stored, _ = scan.backupSettings() // until a clean file is written
	s.settings.compareLocked()
}

// setAside reports whether the file is out of the way, and tells the player either way.
func (s *Store) setAside(f folder, kind NoticeKind, file damagedFile) bool {
	kept, err := f.disk.SetAside(file.path, f.data())
	if safefile.IgnoreMissing(err) != nil {
		s.notices.writeFailed(err)
		return false
	}
	s.notices.raise(Notice{Kind: kind, Path: kept, Err: fmt.Errorf("%s: %w", filepath.Base(file.path), file.cause)})
	return true
}
