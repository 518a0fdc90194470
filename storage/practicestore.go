package storage

import (
	"cmp"
	"fmt"
	"sync"
	"sync/atomic"
)

// practiceStore is every player's practice in memory, and which of their files are behind it.
type practiceStore struct {
	folder  folder
	notices *notifier
	wake    func()

	// mu guards the map and its values, and is never held while the disk is used.
	mu      sync.Mutex
	players map[PlayerID]*playerPractice

	// edited is set while the next start would not find some change.
	edited atomic.Bool
}

// playerPractice is a book, and the state of its two files.
type playerPractice struct {
	book *practiceBook
	// edits counts the changes of this run, and stored those of them that the next start would find.
	edits, stored int
	// dirty is set while either file is behind.
	dirty bool
	// damaged is the files to set aside before either is written. It belongs to the writer's goroutine.
	damaged []damagedFile
}

// view lends a player's book, to be read.
func (s *practiceStore) view(player PlayerID, read func(*practiceBook)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p := s.players[player]; p != nil {
		read(p.book)
	} else {
		read(&practiceBook{})
	}
}

// change lends a player's book to a function that reports whether it changed it.
func (s *practiceStore) change(player PlayerID, change func(*practiceBook) bool) {
	if !player.valid() {
		s.notices.writeFailed(fmt.Errorf("no player has the ID %.40q", player))
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.players[player] == nil {
		s.players[player] = &playerPractice{book: newPracticeBook()}
	}
	if p := s.players[player]; change(p.book) {
		p.edits, p.dirty = p.edits+1, true
		s.edited.Store(true)
		s.wake()
	}
}

// practiceWrite is a player's practice as it was when a write began.
type practiceWrite struct {
	player PlayerID
	of     *playerPractice
	book   *practiceBook
	edits  int
}

// write tries each player's files, whichever others fail. It is for the writer's goroutine.
func (s *practiceStore) write(backlog []practiceWrite) (firstErr error) {
	for _, due := range backlog {
		stored, err := s.writeFiles(due)
		s.settle(due, stored, err == nil)
		firstErr = cmp.Or(firstErr, err)
	}
	return firstErr
}

func (s *practiceStore) backlog() (due []practiceWrite) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for player, p := range s.players {
		if p.dirty {
			due = append(due, practiceWrite{player, p, p.book.clone(), p.edits})
		}
	}
	return due
}

// writeFiles reports whether the first file was written. The backup never gets ahead of that.
func (s *practiceStore) writeFiles(due practiceWrite) (stored bool, err error) {
	for p := due.of; len(p.damaged) > 0; p.damaged = p.damaged[1:] {
		notice, err := s.folder.setAside(NoticeRestored, p.damaged[0])
		if err != nil {
			return false, err
		}
		s.notices.raise(notice)
	}
	return s.folder.writePractice(due.player, due.book)
}

func (s *practiceStore) settle(due practiceWrite, stored, backedUp bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if stored {
		due.of.stored = due.edits
	}
	due.of.dirty = !backedUp || due.of.edits != due.edits
	edited := false
	for _, p := range s.players {
		edited = edited || p.edits != p.stored
	}
	s.edited.Store(edited)
}
