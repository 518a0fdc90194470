package storage

import (
	"slices"
	"time"

	"minofall/engine"
)

// recordChecker is the one way in for a record that was read from JSON.
type recordChecker struct{ summaries engine.SummaryChecker }

// admit reports whether a game can have such a record. If so, it sets the
// fields that follow from the others.
func (c *recordChecker) admit(r *Record) bool {
	if r == nil || !r.ID.valid() || !r.PlayerID.valid() || !isPossibleDate(r.Date) || c.summaries.Check(r.Summary) != nil {
		return false
	}
	r.Date, r.GivenUp, r.ReplayPath = r.Date.UTC(), !r.Over, ""
	return true
}

// admitted removes the records that admit refuses.
func admitted(records []*Record) []*Record {
	var checker recordChecker
	return slices.DeleteFunc(records, func(r *Record) bool { return !checker.admit(r) })
}

// isPossibleDate allows for a wrong clock, from the zero of Windows to the last year of RFC 3339.
func isPossibleDate(date time.Time) bool {
	const firstYear, lastYear = 1601, 9999
	year := date.UTC().Year()
	return year >= firstYear && year <= lastYear
}
