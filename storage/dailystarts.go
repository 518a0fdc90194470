package storage

import (
	"maps"
	"slices"
	"time"

	"minofall/engine"
)

const oneDay = 24 * time.Hour

// startSpan is when the first and the last Daily game of one seed began, in Unix seconds.
type startSpan [2]int64

// dailyStarts is when the Daily games that count for a streak began. It is all that
// a streak needs, by any calendar, and grows with the days rather than the games.
type dailyStarts struct {
	// UTC has the games whose seed is the date in UTC, as all were in release 1.0.
	UTC map[engine.Seed]startSpan `json:"utc"`
	// Local has those whose seed is the date on the player's own calendar.
	Local map[engine.Seed]startSpan `json:"local"`
}

func newDailyStarts() dailyStarts {
	return dailyStarts{map[engine.Seed]startSpan{}, map[engine.Seed]startSpan{}}
}

func (d dailyStarts) clone() dailyStarts { return dailyStarts{maps.Clone(d.UTC), maps.Clone(d.Local)} }

func (d dailyStarts) add(r *Record) {
	if !r.countsForStreak() {
		return
	}
	midnight, ok := dateOf(r.Seed)
	if !ok {
		return
	}
	spans, start := d.UTC, startOf(r, midnight).Unix()
	if r.LocalDay {
		spans = d.Local
	}
	span, known := spans[r.Seed]
	if !known {
		span = startSpan{start, start}
	}
	spans[r.Seed] = startSpan{min(span[0], start), max(span[1], start)}
}

func (d dailyStarts) remove(seed engine.Seed) {
	delete(d.UTC, seed)
	delete(d.Local, seed)
}

// isSound reports whether add can have made all of it.
func (d dailyStarts) isSound() bool {
	for _, spans := range []map[engine.Seed]startSpan{d.UTC, d.Local} {
		for seed, span := range spans {
			midnight, ok := dateOf(seed)
			isOff := func(start int64) bool { return !isSomewhereOn(midnight, time.Unix(start, 0)) }
			if !ok || slices.ContainsFunc(span[:], isOff) {
				return false
			}
		}
	}
	return d.UTC != nil && d.Local != nil
}

// dateOf returns the midnight in UTC that begins a seed's date, if the seed is one.
func dateOf(seed engine.Seed) (midnight time.Time, ok bool) {
	midnight = time.Date(int(seed/10_000%10_000), time.Month(seed/100%100), int(seed%100), 0, 0, 0, 0, time.UTC)
	return midnight, engine.DailySeed(midnight) == seed
}

// startOf estimates when a game began. A record has its end and its length but
// not its pauses, so the date of its seed has the last word.
func startOf(r *Record, midnight time.Time) time.Time {
	start := r.Date.Add(-time.Duration(r.Time) * time.Millisecond)
	switch {
	case !r.LocalDay:
		return midnight.Add(min(max(start.Sub(midnight), 0), oneDay-time.Second))
	case isSomewhereOn(midnight, start):
		return start
	}
	return midnight.Add(oneDay / 2)
}

// isSomewhereOn reports whether any time zone has a moment on the date of that midnight in UTC.
func isSomewhereOn(midnight, moment time.Time) bool {
	const farthestEast, farthestWest = 14 * time.Hour, 12 * time.Hour
	since := moment.Sub(midnight)
	return since >= -farthestEast && since < oneDay+farthestWest
}
