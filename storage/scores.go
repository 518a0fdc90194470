package storage

import "minofall/engine"

// Top returns the category's ten best ranked games, whoever played them, best first. For a
// Daily day older than the last seven played, it waits for the disk as History does.
func (s *Store) Top(c engine.Category) []Record { return s.players.named(s.leaderboard(c).top...) }

// Best returns the current player's best game in the category, even if it is outside
// the top ten. It waits for the disk when Top would.
func (s *Store) Best(c engine.Category) (Record, bool) {
	return s.players.namedIfAny(s.leaderboard(c).players[s.Player().ID].best)
}

// Last returns the current player's latest game in the category, ranked or not. It waits for the disk when Top would.
func (s *Store) Last(c engine.Category) (Record, bool) {
	return s.players.namedIfAny(s.leaderboard(c).players[s.Player().ID].last)
}

// LastRanked returns the current player's latest ranked game in the category. It waits for the disk when Top would.
func (s *Store) LastRanked(c engine.Category) (Record, bool) {
	return s.players.namedIfAny(s.leaderboard(c).players[s.Player().ID].lastRanked)
}

func (s *Store) leaderboard(c engine.Category) *leaderboard {
	if ix := s.history.index(); ix.covers(c) {
		return leaderboardOf(ix.Games, c)
	}
	return leaderboardOf(s.allGames(), c)
}

// Matches counts the ranked Versus games that the current player has won and lost against a level of rival.
func (s *Store) Matches(rival int) (wins, losses int) {
	tally := s.history.index().talliesOf(s.Player().ID).Matches[rival]
	return tally.Wins, tally.Losses
}

// History returns everyone's games, newest first. The first call waits for the disk.
func (s *Store) History() []Record { return s.players.newestFirst(s.allGames()) }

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
