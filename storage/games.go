package storage

import (
	"fmt"
	"slices"
	"time"

	"minofall/engine"
)

// Save keeps a game that is being played. A new one belongs to the current player, who has
// one slot for each mode, one for practice and one for a race; it gives up the latest saved in its slot, as by
// Finish. A game that has been finished or deleted is not saved again. If only
// its clock has moved, the game is written no sooner than Flush or Close.
func (s *Store) Save(id GameID, r *engine.Replay) {
	if !id.valid() {
		s.notices.writeFailed(errBadID(id))
		return
	}
	s.history.save(savedGame{s.players.sign(newRecord(id, r, time.Now())), r})
	s.writer.schedule.wake()
}

// Finish ends a game and drops its save. A game that is over goes into the
// history. Any other is given up, and goes in only if it cleared a line and
// is not practice. Finishing a game again changes nothing.
func (s *Store) Finish(id GameID, r *engine.Replay) Record {
	game := savedGame{s.players.sign(newRecord(id, r, time.Now())), r}
	if !id.valid() {
		s.notices.writeFailed(errBadID(id))
		return game.record.ended().clone()
	}
	record := s.history.finish(game)
	s.writer.schedule.wake()
	return s.players.named(record)[0]
}

// Delete removes a game, finished or not, with its replay and its review. If History has not
// been called yet, the tables may take a moment to follow in full.
func (s *Store) Delete(id GameID) {
	if !id.valid() {
		return // no such game was ever stored
	}
	s.history.delete(id)
	s.Reviews.forget(id)
	s.writer.schedule.wake()
}

// Unfinished returns the games that the current player can continue, newest first.
func (s *Store) Unfinished() []Record {
	player := s.Player().ID
	return s.players.newestFirst(slices.DeleteFunc(s.history.unfinished(), func(r *Record) bool { return r.PlayerID != player }))
}

// Replay returns the replay of a game, finished or not. It may wait for the
// disk. The error wraps fs.ErrNotExist, or one of engine.ReadReplay's.
func (s *Store) Replay(id GameID) (*engine.Replay, error) {
	replay, err := s.history.replay(id)
	if err != nil {
		return nil, fmt.Errorf("opening the game's replay: %w", err)
	}
	return replay, nil
}
