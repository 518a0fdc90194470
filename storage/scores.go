package storage

import (
	"cmp"
	"time"

	"minofall/engine"
)

// Top returns the category's ten best ranked games, best first. For a Daily day
// older than the last seven played, it waits for the disk as History does.
func (s *Store) Top(c engine.Category) []Record { return cloneAll(s.standing(c).table) }

// Last returns the category's latest game, ranked or not. It waits for the disk when Top would.
func (s *Store) Last(c engine.Category) (Record, bool) {
	if last := s.standing(c).last; last != nil {
		return last.clone(), true
	}
	return Record{}, false
}

func (s *Store) standing(c engine.Category) standing {
	d := s.currentDigest()
	games := d.Games
	if !d.answersFor(c) {
		games = s.allGames()
	}
	var found standing
	for _, r := range games {
		if r.Category() == c {
			found.add(r)
		}
	}
	return found
}

// Matches counts the ranked Versus games ever won and lost against a level of rival.
func (s *Store) Matches(rival int) (wins, losses int) {
	tally := s.currentDigest().Matches[rival]
	return tally.Wins, tally.Losses
}

// DailyStreak counts the days in a row, up to today or yesterday in UTC, whose
// Daily game was played to its end.
func (s *Store) DailyStreak(now time.Time) int {
	const day = 24 * time.Hour
	played := s.currentDigest().Days
	if played[engine.DailySeed(now)] == 0 {
		now = now.Add(-day)
	}
	streak := 0
	for ; played[engine.DailySeed(now)] > 0; now = now.Add(-day) {
		streak++
	}
	return streak
}

func (s *Store) currentDigest() digest {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.digest
}

// History returns every game, newest first. The first call waits for the disk.
func (s *Store) History() []Record { return newestFirst(s.allGames()) }

func (s *Store) allGames() (games []*Record) {
	if err := s.loadHistory(); err != nil && !s.readOnly {
		s.writeFailed(err)
	}
	s.locked(func() { games = s.knownGames() })
	return games
}

// knownGames returns the games that are in memory.
func (s *Store) knownGames() []*Record {
	if s.loaded {
		return s.history
	}
	return s.digest.Games
}

// loadHistory brings every game into memory, once.
func (s *Store) loadHistory() error {
	recovered, err := s.loadOnce()
	if !s.readOnly {
		s.tellRecovered(recovered)
	}
	return err
}

func (s *Store) loadOnce() (recovered int, err error) {
	s.loading.Lock()
	defer s.loading.Unlock()
	var loaded bool
	s.locked(func() { loaded = s.loaded })
	if !loaded {
		_, recovered, err = s.rebuild(s.currentDigest().Games)
	}
	return recovered, err
}

// rebuild reads the whole history, puts back the games that it has lost, and
// makes the digest afresh. The writer carries on meanwhile: whatever it adds is
// in the journal too.
func (s *Store) rebuild(spares []*Record) (h *history, recovered int, err error) {
	h, historyErr := s.folder.readHistory(0)
	strays, straysErr := s.folder.strays(h, spares)
	s.change(func() {
		for _, e := range s.journal {
			h.apply(e)
		}
		var lines []entry
		for _, r := range strays {
			if line := addition(r); h.apply(line) {
				lines = append(lines, line)
			}
		}
		s.history, s.loaded = h.settle(), true
		s.digest, s.indexStale = digestOf(s.history), true
		if historyErr != nil {
			s.unsure = true // the strays may well be in the part that could not be read
			return
		}
		if recovered = len(lines); recovered > 0 {
			for _, line := range lines {
				s.note(line)
			}
			s.queue(func() error { return s.folder.appendHistory(lines...) })
		}
	})
	return h, recovered, cmp.Or(historyErr, straysErr)
}
