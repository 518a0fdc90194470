package storage

import (
	"cmp"
	"slices"
	"time"

	"minofall/engine"
)

// DailyStreak counts the days in a row, up to today or yesterday in UTC, whose
// Daily game the current player played to its end.
func (s *Store) DailyStreak(now time.Time) int {
	played := map[dayNumber]bool{}
	for _, play := range s.history.index().talliesOf(s.Player().ID).Starts.plays(time.UTC) {
		played[play.utc] = true
	}
	last := dayOf(now.UTC())
	if !played[last] {
		last--
	}
	streak := 0
	for played[last-dayNumber(streak)] {
		streak++
	}
	return streak
}

// LocalStreak is DailyStreak by the player's own calendar, which is that of now's
// location. Games whose seed is the date in UTC count by whichever calendar
// serves them better, and a day after one is missed only if it is by both.
func (s *Store) LocalStreak(now time.Time) int {
	today := dailyPlay{local: dayOf(now), utc: dayOf(now.UTC())}
	var run []dailyPlay
	next := today
	for _, play := range s.history.index().talliesOf(s.Player().ID).Starts.plays(now.Location()) {
		if !play.isLaterThan(today) && play.leadsTo(next) {
			run = append(run, play)
			next.local, next.utc = min(next.local, play.local), min(next.utc, play.utc)
		}
	}
	return daysIn(run)
}

// dayNumber counts the days of a calendar, whatever their length.
type dayNumber int64

func dayOf(moment time.Time) dayNumber {
	year, month, day := moment.Date()
	return dayNumber(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / int64(oneDay/time.Second))
}

// dailyPlay is the day of a game by each calendar.
type dailyPlay struct {
	local, utc dayNumber
	utcSeed    bool
}

func (p dailyPlay) isLaterThan(other dailyPlay) bool {
	return p.local > other.local && (!p.utcSeed || p.utc > other.utc)
}

func (p dailyPlay) leadsTo(next dailyPlay) bool {
	return p.local+1 >= next.local || p.utcSeed && p.utc+1 >= next.utc
}

// plays returns the first and the last game of each seed, latest first.
func (d dailyStarts) plays(location *time.Location) []dailyPlay {
	plays := make([]dailyPlay, 0, 2*(len(d.UTC)+len(d.Local)))
	for _, span := range d.UTC {
		for _, start := range span {
			moment := time.Unix(start, 0)
			plays = append(plays, dailyPlay{dayOf(moment.In(location)), dayOf(moment.UTC()), true})
		}
	}
	for seed, span := range d.Local {
		for _, start := range span {
			plays = append(plays, dailyPlay{dayOfSeed(seed), dayOf(time.Unix(start, 0).UTC()), false})
		}
	}
	slices.SortFunc(plays, func(a, b dailyPlay) int { return cmp.Or(cmp.Compare(b.local, a.local), cmp.Compare(b.utc, a.utc)) })
	return plays
}

func dayOfSeed(seed engine.Seed) dayNumber {
	midnight, _ := dateOf(seed) // dailyStarts holds no seed that is not a date
	return dayOf(midnight)
}

// daysIn counts the games with UTC seeds by one calendar, and adds the days that only the others have.
func daysIn(run []dailyPlay) int {
	all, oldLocal, oldUTC := map[dayNumber]bool{}, map[dayNumber]bool{}, map[dayNumber]bool{}
	for _, play := range run {
		all[play.local] = true
		if play.utcSeed {
			oldLocal[play.local], oldUTC[play.utc] = true, true
		}
	}
	return max(len(oldLocal), len(oldUTC)) + len(all) - len(oldLocal)
}
