package storage

import (
	"time"

	"minofall/engine"
)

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

// DailyStreak counts the days in a row, up to today or yesterday in UTC, whose
// Daily game was played to its end.
func (s *Store) DailyStreak(now time.Time) int {
	const day = 24 * time.Hour
	played := s.history.index().Days
	if played[engine.DailySeed(now)] == 0 {
		now = now.Add(-day)
	}
	streak := 0
	for ; played[engine.DailySeed(now)] > 0; now = now.Add(-day) {
		streak++
	}
	return streak
}

// LocalStreak is DailyStreak by the player's own calendar, which is that of now's location.
func (s *Store) LocalStreak(now time.Time) int {
	year, month, day := now.Date()
	return s.DailyStreak(time.Date(year, month, day, 0, 0, 0, 0, time.UTC))
}

// History returns every game, newest first. The first call waits for the disk.
func (s *Store) History() []Record { return newestFirst(s.allGames()) }

func (s *Store) allGames() []*Record {
	err := s.history.load().err
	if !s.readOnly {
		s.notices.gamesRestored(s.history.takeRestored())
		if err != nil {
			s.notices.writeFailed(err)
		}
		s.writer.schedule.wake()
	}
	return s.history.finished()
}
