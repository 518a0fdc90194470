package storage

import "time"

// widestZoneGap is how many days the calendars of two places can differ by, at one moment.
const widestZoneGap = 2

// dueDate is a day of the player's calendar, wherever they are by then.
type dueDate struct {
	day dayNumber
	// gap is how many days off it was when it was set.
	gap int
}

// gapAfter returns the days until a puzzle with that streak is due again.
func gapAfter(streak int) int {
	gaps := [...]int{1, 3, 7, 16, 35, 90, 180}
	return gaps[min(streak, len(gaps)-1)]
}

func dueIn(days int, now time.Time) dueDate { return dueDate{dayOf(now) + dayNumber(days), days} }

// daysFrom is never more than the gap.
func (d dueDate) daysFrom(now time.Time) int {
	days := int(d.day - dayOf(now))
	if days > d.gap+widestZoneGap {
		return 0 // it was set on a day that has yet to come, so by a wrong clock
	}
	return min(days, d.gap)
}

func (d dueDate) date() string {
	return time.Unix(int64(d.day)*int64(oneDay/time.Second), 0).UTC().Format(time.DateOnly)
}

// storable holds a wrong clock to the years that RFC 3339 can write, with room for any gap.
func storable(now time.Time) time.Time {
	const firstYear, lastYear = 1, 9998
	if year := min(max(now.Year(), firstYear), lastYear); year != now.Year() {
		return time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	return now
}
