package storage

import "minofall/engine"

// Top returns the category's ten best ranked games, best first. For a Daily day
// older than the last seven played, it waits for the disk as History does.
func (s *Store) Top(c engine.Category) []Record { return cloneAll(s.leaderboard(c).top) }

// Last returns the category's latest game, ranked or not. It waits for the disk when Top would.
func (s *Store) Last(c engine.Category) (Record, bool) {
	if last := s.leaderboard(c).last; last != nil {
		return last.clone(), true
	}
	return Record{}, false
}

// LastRanked returns the category's latest ranked game. It waits for the disk when Top would.
func (s *Store) LastRanked(c engine.Category) (Record, bool) {
	if last := s.leaderboard(c).lastRanked; last != nil {
		return last.clone(), true
	}
	return Record{}, false
}

func (s *Store) leaderboard(c engine.Category) leaderboard {
	if ix := s.history.index(); ix.covers(c) {
		return leaderboardOf(ix.Games, c)
	}
	return leaderboardOf(s.allGames(), c)
}

// Matches counts the ranked Versus games ever won and lost against a level of rival.
func (s *Store) Matches(rival int) (wins, losses int) {
	tally := s.history.index().Matches[rival]
	return tally.Wins, tally.Losses
}

// History returns every game, newest first. The first call waits for the disk.
func (s *Store) History() []Record { return newestFirst(s.allGames()) }

func (s *Store) allGames() []*Record {
	err := s.history.load().err
	if !s.readOnly {
		s.notices.gamesFound(s.history.takeFound())
		if err != nil {
			s.notices.writeFailed(err)
		}
		s.writer.schedule.wake()
	}
	return s.history.finished()
}
