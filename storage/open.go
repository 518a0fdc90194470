package storage

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"minofall/engine"
	"minofall/storage/internal/mirror"
	"minofall/storage/internal/safefile"
)

var errNoFolder = errors.New("there is no folder for scores and settings")

// Open takes the folder for this process and repairs it. Call it before the
// fyne.App is created, which would panic on some kinds of damage. It never
// fails: the Store works from memory if it must, and tells why in a Notice.
func Open(dir string) *Store {
	s := &Store{
		folder: folderAt(dir), notices: notifier{told: map[NoticeKind]bool{}},
		settings: DefaultSettings(), digest: digestOf(nil),
		slots: map[slot]*autosave{}, ended: map[GameID]*Record{}, unshelved: map[GameID]*engine.Replay{},
		wake: make(chan struct{}, 1), flushes: make(chan chan struct{}),
		closing: make(chan struct{}), stopped: make(chan struct{}),
	}
	s.lock = s.folder.disk.NewLock(s.folder.lock())
	if dir == "" {
		s.loaded = true
		s.writeFailed(errNoFolder)
	} else {
		s.load()
	}
	if dir == "" || s.readOnly {
		close(s.stopped)
	} else {
		go s.write()
	}
	return s
}

// load runs before the Store is shared, so that it needs no lock.
func (s *Store) load() {
	lockErr := s.lock.Acquire()
	v := s.folder.survey()
	s.settings = v.settings
	if v.settingsErr != nil && v.prefs.Settings != "" {
		// Preferences passed their check, so their settings are an object.
		s.settings, _ = decodeSettings([]byte(v.prefs.Settings))
	}
	recovered, newer := s.loadDigest(v)
	s.loadSaves(v.saves)
	// A start after a crash should not hold on to more memory than any other.
	s.history, s.loaded = nil, false

	switch newer = cmp.Or(v.newer(), newer); {
	case errors.Is(lockErr, safefile.ErrLocked):
		s.standBack(Notice{Kind: NoticeSecondInstance, Path: s.folder.dir})
	case newer != nil:
		s.standBack(Notice{Kind: NoticeNewerData, Path: s.folder.dir, Err: newer})
	case lockErr != nil:
		// Until the lock is ours, another process may add games that an index of ours would hide.
		s.unsure = true
		s.writeFailed(lockErr)
		s.readOnly = v.prefsErr != nil && !errors.Is(v.prefsErr, mirror.ErrNotOurs) && safefile.Exists(s.folder.preferences())
	default:
		s.repair(v, recovered)
	}
}

// standBack makes the Store read-only.
func (s *Store) standBack(why Notice) {
	s.readOnly = true
	why.Err = errors.Join(why.Err, s.lock.Release())
	s.notices.raise(why)
}

// loadDigest reads the whole history only if the index cannot be trusted.
func (s *Store) loadDigest(v *survey) (recovered int, newer error) {
	if v.indexErr == nil {
		if d, behind, ok := s.folder.catchUp(v.index); ok {
			s.digest, s.indexStale = d, behind
			return 0, nil
		}
	}
	h, recovered, err := s.rebuild(v.spares())
	if err != nil {
		s.writeFailed(err)
	}
	for _, save := range v.saves {
		if id := save.record.ID; h.deleted[id] {
			s.ended[id] = nil
		}
	}
	return recovered, h.newer
}

// loadSaves also completes whatever a crash cut off. See Store.archive.
func (s *Store) loadSaves(saves []savedGame) {
	for _, game := range saves {
		id := game.record.ID
		_, deleted := s.ended[id]
		switch {
		case deleted:
			s.queue(func() error { return s.folder.removeSave(id) })
		case slices.ContainsFunc(s.knownGames(), hasID(id)) || safefile.Exists(s.folder.replay(id)):
			s.shelve(game)
		case game.record.Over:
			s.end(game)
		default:
			s.occupy(&autosave{savedGame: game, written: true})
		}
	}
}

func (s *Store) repair(v *survey, recovered int) {
	settingsLost := v.settingsErr != nil && (!safefile.IsMissing(v.settingsErr) || v.prefs.Settings != "")
	s.mirrorStale = v.settingsErr == nil || settingsLost || len(s.digest.Games) > 0
	s.settingsStale = v.settingsErr != nil && s.mirrorStale

	// With nothing to restore, Preferences that lack our data are those of a first start.
	firstStart := !s.mirrorStale && (safefile.IsMissing(v.prefsErr) || errors.Is(v.prefsErr, mirror.ErrNotOurs))
	if v.prefsErr != nil && !firstStart {
		if !s.setAside(NoticeRestored, damagedFile{s.folder.preferences(), v.prefsErr}) {
			s.readOnly = true // which keeps Fyne away from the file
			return
		}
		p, err := preferencesOf(s.settings, s.digest)
		if err == nil {
			err = s.folder.preferencesFile().Write(p)
		}
		if err != nil {
			s.writeFailed(err)
		}
	}
	if settingsLost && !s.setAside(NoticeRestored, damagedFile{s.folder.settings(), v.settingsErr}) {
		s.settingsStale = false
	}
	for _, save := range v.damagedSaves {
		s.setAside(NoticeDamagedSave, save)
	}
	if v.savesErr != nil {
		s.writeFailed(v.savesErr)
	}
	s.tellRecovered(recovered)
}

// setAside reports whether the file is out of the way, and tells the player either way.
func (s *Store) setAside(kind NoticeKind, file damagedFile) bool {
	kept, err := s.folder.disk.SetAside(file.path, s.folder.data())
	if safefile.IgnoreMissing(err) != nil {
		s.writeFailed(err)
		return false
	}
	s.notices.raise(Notice{Kind: kind, Path: kept, Err: fmt.Errorf("%s: %w", filepath.Base(file.path), file.cause)})
	return true
}

func (s *Store) tellRecovered(games int) {
	if games > 0 {
		s.notices.raise(Notice{Kind: NoticeRestored, Err: fmt.Errorf("the history had lost %d of its games", games)})
	}
}

func (s *Store) writeFailed(err error) {
	s.notices.raise(Notice{Kind: NoticeWriteFailed, Path: s.folder.dir, Err: err})
}
