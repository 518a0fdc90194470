package storage

import (
	"cmp"
	"errors"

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

func newStore(f folder, lock safefile.Lock, settings Settings, players *playerStore, h *history) *Store {
	s := &Store{
		settings: &settingsStore{folder: f, current: settings, stored: settings},
		players:  players, history: h, notices: newNotifier(f.dir),
	}
	schedule := newScheduler()
	s.Reviews = newReviews(f, h, schedule.wake)
	s.practice = &practiceStore{folder: f, notices: s.notices, wake: schedule.wake, players: map[PlayerID]*playerPractice{}}
	s.writer = &writer{
		settings: s.settings, players: players, history: h, reviews: s.Reviews, practice: s.practice, notices: s.notices,
		lock: lock, preferences: f.preferencesFile(), schedule: schedule,
	}
	return s
}

func openInMemory() *Store {
	f := folderAt("")
	h := newHistory(f)
	h.games.loaded = true // there is no log to read
	s := newStore(f, f.newLock(), DefaultSettings(), &playerStore{current: newRoster(), stored: newRoster()}, h)
	s.notices.writeFailed(errNoFolder)
	s.writer.giveUp()
	return s
}

// open needs no mutex, as nothing is shared until the writer starts.
func (f folder) open() *Store {
	lock := f.newLock()
	lockErr := lock.Acquire()
	practised := make(chan practiceScan)
	go func() { practised <- f.scanPractice() }() // checking many puzzles takes as long as all the rest
	scan := f.scan()
	h, log := recoverHistory(f, scan)
	h.games.unload() // a start after a crash should not hold on to more memory than any other
	found := h.takeFound()

	s := newStore(f, lock, scan.bestSettings(), recoverPlayers(f, scan, h), h)
	practice := <-practised
	practice.introduce(s.players)
	s.practice.players = practice
	if log.err != nil {
		s.notices.writeFailed(log.err)
	}
	switch newer := cmp.Or(scan.newer(), log.newer, practice.newer()); {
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
		repairer{s, f, scan}.repair()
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
