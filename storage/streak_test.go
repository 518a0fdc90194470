package storage

import (
	"fmt"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

const (
	losAngeles = "America/Los_Angeles"
	tokyo      = "Asia/Tokyo"
)

func momentIn(t *testing.T, zone, text string) time.Time {
	location, err := time.LoadLocation(zone)
	require.NoError(t, err)
	moment, err := time.ParseInLocation("2006-01-02 15:04", "2027-"+text, location)
	require.NoError(t, err)
	return moment
}

// dailies returns a game begun at each moment of a list, with the UTC seed of release 1.0 or a local one.
func dailies(t *testing.T, zone, moments string, localDay bool) (games []*Record) {
	for text := range strings.SplitSeq(moments, ", ") {
		if text == "" {
			continue
		}
		began := momentIn(t, zone, text)
		r := &Record{ID: GameID(fmt.Sprint(began.Unix())), Date: began.Add(2 * time.Minute).UTC()}
		r.Setup, r.Over, r.Outcome, r.Time = setupOf(engine.Daily, engine.DailySeed(began)), true, engine.Completed, 120_000
		if localDay {
			r.Setup = r.OnDayOf(began)
		}
		games = append(games, r)
	}
	return games
}

func TestStreaks(t *testing.T) {
	t.Parallel()
	const evenings, mornings = "01-04 17:00, 01-05 17:00, 01-06 17:00", "01-04 08:00, 01-05 08:00, 01-06 08:00"
	for name, c := range map[string]struct {
		zone, old, new, now string
		local, utc          int
	}{
		"three days that UTC parts":        {losAngeles, "", "01-04 15:00, 01-05 17:00, 01-06 17:00", "01-06 18:00", 3, 2},
		"the same, with old seeds":         {losAngeles, "01-04 15:00, 01-05 17:00, 01-06 17:00", "", "01-06 18:00", 3, 2},
		"lasts through the next day":       {losAngeles, "", mornings, "01-07 23:59", 3, 0},
		"and no longer":                    {losAngeles, "", evenings, "01-08 00:00", 0, 3},
		"twice in a day":                   {losAngeles, "", "01-04 15:00, 01-04 17:00", "01-04 18:00", 1, 2},
		"a day missed that UTC forgives":   {losAngeles, "", "01-04 17:00, 01-06 15:00", "01-06 16:00", 1, 2},
		"over midnight":                    {tokyo, "", "01-04 23:59, 01-05 23:59", "01-06 00:05", 2, 2},
		"later games do not count":         {tokyo, mornings, "01-07 08:00", "01-05 08:30", 2, 2},
		"old evenings":                     {losAngeles, evenings, "", "01-06 18:00", 3, 3},
		"old evenings go on":               {losAngeles, evenings, "01-07 17:00, 01-08 09:00", "01-08 18:00", 5, 4},
		"old evenings, and the same day":   {losAngeles, evenings, "01-06 20:00", "01-06 21:00", 3, 3},
		"old evenings, and a day missed":   {losAngeles, evenings, "01-08 17:00", "01-08 18:00", 1, 1},
		"old evenings, missed by neither":  {losAngeles, evenings, "01-08 15:00", "01-08 15:30", 4, 4},
		"old evenings with a gap":          {losAngeles, "01-03 17:00, 01-05 17:00, 01-06 17:00", "", "01-06 18:00", 2, 2},
		"old evenings, lapsed":             {losAngeles, evenings, "", "01-08 16:00", 0, 0},
		"old mornings":                     {tokyo, mornings, "", "01-07 20:00", 3, 0},
		"old mornings go on":               {tokyo, mornings, "01-07 08:00, 01-08 20:00", "01-08 21:00", 5, 1},
		"old mornings, and a day missed":   {tokyo, mornings, "01-08 08:00", "01-08 08:30", 1, 1},
		"old mornings with a gap":          {tokyo, "01-03 08:00, 01-05 08:00, 01-06 08:00", "", "01-06 08:30", 2, 2},
		"whole only by UTC, in the west":   {losAngeles, "01-04 15:00, 01-04 17:00, 01-06 15:00", "01-07 20:00", "01-07 21:00", 4, 1},
		"whole only by UTC, in the east":   {tokyo, "01-04 20:00, 01-06 08:00, 01-06 20:00", "01-07 20:00", "01-07 21:00", 4, 4},
		"a day of 23 hours":                {losAngeles, "03-13 23:30", "03-14 00:10, 03-15 00:10", "03-15 00:20", 3, 2},
		"a day of 23 hours, missed":        {losAngeles, "", "03-13 23:50, 03-15 00:10", "03-15 00:20", 1, 2},
		"a day of 25 hours":                {losAngeles, "11-06 00:10", "11-07 23:50", "11-08 23:50", 2, 1},
		"summer time moves midnight (UTC)": {losAngeles, "03-12 16:30, 03-13 16:30, 03-14 16:30", "03-15 16:30", "03-15 16:40", 4, 3},
	} {
		run(t, name, func(t *testing.T) {
			games := append(dailies(t, c.zone, c.old, false), dailies(t, c.zone, c.new, true)...)
			app, now := start(t, populate(t, t.TempDir(), games)), momentIn(t, c.zone, c.now)
			assert.Equal(t, c.local, app.LocalStreak(now), "local")
			assert.Equal(t, c.utc, app.DailyStreak(now), "UTC")
			assert.False(t, app.history.games.loaded)
		})
	}
	run(t, "follow a deletion", func(t *testing.T) {
		games := dailies(t, tokyo, "01-04 08:00, 01-05 08:00, 01-05 08:10, 01-06 08:00", true)
		app, now := start(t, populate(t, t.TempDir(), games)), momentIn(t, tokyo, "01-06 08:30")
		for i, want := range []int{3, 1} {
			app.Delete(games[1+i].ID)
			assert.Equal(t, want, app.LocalStreak(now))
		}
	})
	run(t, "go by the day on which a game began", func(t *testing.T) {
		games := append(dailies(t, tokyo, "01-04 20:00", false), dailies(t, tokyo, "01-05 20:00, 01-06 20:00", true)...)
		now := momentIn(t, tokyo, "01-07 20:00")
		games[1].Date, games[2].Date = now, now
		assert.Equal(t, 3, start(t, populate(t, t.TempDir(), games)).LocalStreak(now))
	})
}
