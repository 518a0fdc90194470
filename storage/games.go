package storage

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"minofall/engine"
	"minofall/storage/internal/safefile"
)

// autosave is the game in a slot.
type autosave struct {
	savedGame
	written bool
}

// Save keeps a game that is being played. Each mode has one slot, and practice
// games share one more; another game in the slot is given up, as by Finish. A
// game that has been finished or deleted is not saved again.
func (s *Store) Save(id GameID, r *engine.Replay) {
	if !id.valid() {
		s.writeFailed(errBadID(id))
		return
	}
	game := savedGame{newRecord(id, r, time.Now()), r}
	s.change(func() {
		if _, ended := s.ended[id]; !ended && !slices.ContainsFunc(s.digest.Games, hasID(id)) {
			s.occupy(&autosave{savedGame: game})
		}
	})
}

func (s *Store) occupy(save *autosave) {
	s.vacate(save.record.ID)
	place := slotOf(save.record.Setup)
	if old := s.slots[place]; old != nil {
		s.end(savedGame{newRecord(old.record.ID, old.replay, save.record.Date), old.replay})
	}
	s.slots[place] = save
}

func (s *Store) vacate(id GameID) {
	for place, save := range s.slots {
		if save.record.ID == id {
			delete(s.slots, place)
		}
	}
}

// Finish ends a game and drops its save. A game that is over goes into the
// history. Any other is given up, and goes in only if it cleared a line and
// is not practice. Finishing a game again changes nothing.
func (s *Store) Finish(id GameID, r *engine.Replay) Record {
	game := savedGame{newRecord(id, r, time.Now()), r}
	if !id.valid() {
		s.writeFailed(errBadID(id))
		return game.record.ended().clone()
	}
	var record *Record
	s.change(func() { record = s.end(game) })
	return record.clone()
}

func (s *Store) end(game savedGame) *Record {
	id := game.record.ID
	game.record = game.record.ended()
	s.vacate(id)
	if earlier, ended := s.ended[id]; ended {
		return cmp.Or(earlier, game.record)
	}
	known := s.knownGames()
	if i := slices.IndexFunc(known, hasID(id)); i >= 0 {
		return known[i]
	}
	s.ended[id] = game.record
	// The lines of a practice game are mostly those of the game that it was taken from.
	if game.record.GivenUp && (game.record.Lines == 0 || game.record.Practice) {
		s.queue(func() error { return s.folder.removeSave(id) })
	} else {
		s.archive(game)
	}
	return game.record
}

// archive puts a game into the history in three steps: its last save, its line,
// and the save's move among the replays. Open can tell from the files which of
// them a crash left undone.
func (s *Store) archive(game savedGame) {
	line := addition(game.record)
	s.note(line)
	s.digest = s.digest.with(game.record)
	if s.loaded {
		s.history = append(s.history, game.record)
	}
	s.queue(func() error { return s.folder.writeSave(game) })
	s.queue(func() error {
		if safefile.Exists(s.folder.replay(game.record.ID)) {
			// It was finished long ago, and the digest now counts it twice.
			return s.loadHistory()
		}
		return s.folder.appendHistory(line)
	})
	s.shelve(game)
}

func (s *Store) shelve(game savedGame) {
	id := game.record.ID
	s.unshelved[id] = game.replay
	s.queue(func() error {
		if err := s.folder.shelve(id); err != nil {
			return err
		}
		s.locked(func() { delete(s.unshelved, id) })
		return nil
	})
}

// note records a change to the history, for when that is loaded.
func (s *Store) note(e entry) {
	s.journal = append(s.journal, e)
	// Preferences show the settings too, and must never have what the safe copy lacks.
	s.indexStale, s.mirrorStale, s.settingsStale = true, true, true
}

// Delete removes a game, finished or not, and its replay. If History has not
// been called yet, the tables may take a moment to follow in full.
func (s *Store) Delete(id GameID) {
	if !id.valid() {
		return // no such game was ever stored
	}
	s.change(func() {
		s.vacate(id)
		s.ended[id] = nil
		s.note(deletion(id))
		known := s.knownGames()
		if i := slices.IndexFunc(known, hasID(id)); i >= 0 {
			remaining := slices.Concat(known[:i], known[i+1:]) // a copy, since History may be reading the list
			s.digest = s.digest.without(known[i], remaining)
			if s.loaded {
				s.history = remaining
			}
		}
		s.queue(func() error { return s.folder.appendHistory(deletion(id)) })
		s.queue(func() error { return cmp.Or(s.folder.removeSave(id), s.folder.removeReplay(id)) })
		s.queue(s.loadHistory)
	})
}

// Unfinished returns the games that can be continued, newest first.
func (s *Store) Unfinished() []Record {
	var records []*Record
	s.locked(func() {
		for _, save := range s.slots {
			if !save.record.Over {
				records = append(records, save.record)
			}
		}
	})
	slices.SortFunc(records, func(a, b *Record) int { return cmp.Or(byDate(a, b), cmp.Compare(a.ID, b.ID)) })
	return newestFirst(records)
}

// Replay returns the replay of a game, finished or not. It may wait for the
// disk. The error wraps fs.ErrNotExist, or one of engine.ReadReplay's.
func (s *Store) Replay(id GameID) (*engine.Replay, error) {
	replay, deleted := s.replayInMemory(id)
	if replay != nil {
		return replay, nil
	}
	game, err := savedGame{}, fs.ErrNotExist
	if id.valid() && s.folder.dir != "" && !deleted {
		game, err = readGame(s.folder.replay(id), id)
	}
	if err != nil {
		return nil, fmt.Errorf("opening the game's replay: %w", err)
	}
	return game.replay, nil
}

func (s *Store) replayInMemory(id GameID) (replay *engine.Replay, deleted bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if record, ended := s.ended[id]; ended && record == nil {
		return nil, true
	}
	for _, save := range s.slots {
		if save.record.ID == id {
			return save.replay, false
		}
	}
	return s.unshelved[id], false
}
