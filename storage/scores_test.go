package storage

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

// requireTables compares the Store's answers with those worked out from every game.
func requireTables(t *testing.T, s *Store, games []*Record) {
	t.Helper()
	byCategory, tallies := map[engine.Category][]*Record{}, map[int]map[engine.Outcome]int{}
	for rival := range engine.RivalLevels + 1 {
		tallies[rival] = map[engine.Outcome]int{}
	}
	player := s.Player().ID
	for _, r := range games {
		byCategory[r.Category()] = append(byCategory[r.Category()], r)
		if !r.SeedChosen && r.PlayerID == player {
			tallies[r.Rival][r.Outcome]++
		}
	}
	for rival, tally := range tallies {
		wins, losses := s.Matches(rival)
		require.Equal(t, []int{tally[engine.Won], tally[engine.Lost]}, []int{wins, losses})
	}
	// Old Daily days come last, since they make the Store load its history.
	for _, daily := range []bool{false, true} {
		for c, all := range byCategory {
			if daily != (c.Mode == engine.Daily) {
				continue
			}
			own := slices.DeleteFunc(slices.Clone(all), func(r *Record) bool { return r.PlayerID != player })
			var last, lastRanked, best Record
			for _, r := range own {
				if last = *r; r.Ranked() {
					lastRanked, best = *r, bestTen(own)[0]
				}
			}
			requireAnswer := func(want Record, query func(engine.Category) (Record, bool)) {
				got, ok := query(c)
				require.Equal(t, want.ID != "", ok)
				require.Equal(t, want, got)
			}
			requireAnswer(last, s.Last)
			requireAnswer(lastRanked, s.LastRanked)
			requireAnswer(best, s.Best)
			require.Equal(t, ids(bestTen(all)), ids(s.Top(c)), c)
		}
	}
}

func bestTen(games []*Record) []Record {
	ranked := slices.DeleteFunc(cloneAll(games), func(r Record) bool { return !r.Ranked() })
	slices.SortStableFunc(ranked, func(a, b Record) int {
		switch {
		case a.Beats(b.Summary):
			return -1
		case b.Beats(a.Summary):
			return 1
		}
		return 0
	})
	return ranked[:min(len(ranked), 10)]
}

func TestTables(t *testing.T) {
	t.Parallel()
	run(t, "from the index", func(t *testing.T) {
		games := fakeRecords(1500, time.Now())
		requireTables(t, start(t, populate(t, t.TempDir(), games)).Store, games)
	})
	run(t, "from an index that is behind", func(t *testing.T) {
		games := fakeRecords(1000, time.Now())
		f := folderAt(populate(t, t.TempDir(), games[:990]))
		for _, r := range games[990:] {
			require.NoError(t, f.appendToLog(addition(r)))
		}
		requireTables(t, start(t, f.dir).Store, games)
	})
	for name, loaded := range map[string]bool{"after deleting": false, "after deleting from the history": true} {
		run(t, name, func(t *testing.T) {
			games := fakeRecords(1000, time.Now())
			app := start(t, populate(t, t.TempDir(), games))
			if loaded {
				app.History()
			}
			for _, c := range []engine.Category{marathon(), {Mode: engine.Versus, Rules: engine.Modern, Rival: 2}} {
				best := app.Top(c)[0].ID
				app.Delete(best)
				games = slices.DeleteFunc(games, hasID(best))
				assert.NotContains(t, ids(app.Top(c)), best)
			}
			if !loaded {
				app.Flush()
			}
			requireTables(t, app.Store, games)
			app.Close()
			requireTables(t, start(t, app.folder.dir).Store, games)
		})
	}
}

func TestLastRankedOutsideTheTableAndTheRecentGames(t *testing.T) {
	games := make([]*Record, tableLength+1+recentLength)
	for i := range games {
		r := &Record{ID: GameID(fmt.Sprint("game-", i)), Date: time.Unix(int64(i), 0).UTC(), Player: firstPlayerName}
		r.Setup, r.Over, r.Outcome, r.Score = setupOf(engine.Marathon, 1), true, engine.ToppedOut, int64(1000-i)
		r.SeedChosen = i > tableLength
		games[i] = r
	}
	wanted := games[tableLength]
	run(t, "is in the index", func(t *testing.T) {
		app := start(t, populate(t, t.TempDir(), games))
		last, _ := app.LastRanked(marathon())
		assert.Equal(t, *wanted, last)
		assert.False(t, app.history.games.loaded)
	})
	run(t, "is found though the index of release 1.0 lacks it", func(t *testing.T) {
		f := folderAt(populate(t, t.TempDir(), games))
		file, err := f.readIndex()
		require.NoError(t, err)
		released, err := json.Marshal(map[string]any{
			"format": 1, "covers": file.Covers, "matches": file.Matches, "days": file.Days,
			"games": slices.DeleteFunc(file.Games, hasID(wanted.ID)),
		})
		require.NoError(t, err)
		write(t, f.index(), released)
		requireTables(t, start(t, f.dir).Store, games)
	})
}

func TestIndexGrowsGameByGameAsItWouldAtOnce(t *testing.T) {
	games, d := fakeRecords(700, time.Now()), indexOf(nil)
	for _, r := range games {
		d = d.with(r)
	}
	assert.Equal(t, indexOf(games), d)
}

func TestStartingLeavesTheHistoryUnread(t *testing.T) {
	run(t, "even for today's Daily", func(t *testing.T) {
		games := fakeRecords(1000, time.Now())
		f := folderAt(populate(t, t.TempDir(), games))
		// Reading this line would make the Store read-only.
		write(t, f.history(), slices.Concat([]byte("{\"format\":2}\n"), read(t, f.history())[13:]))
		app := start(t, f.dir)
		assert.Len(t, app.Top(marathon()), 10)
		assert.Empty(t, app.Top(setupOf(engine.Daily, engine.DailySeed(time.Now().AddDate(0, 0, 1))).Category()))
		app.Close()
		assert.False(t, app.history.games.loaded)
		assert.Empty(t, app.notices())
	})
	run(t, "with a game begun since the last was finished", func(t *testing.T) {
		app := start(t, populate(t, t.TempDir(), fakeRecords(10, time.Now())))
		app.Save("going", withALine(t))
		app.Close()
		write(t, app.folder.history(), slices.Concat([]byte("{\"format\":2}\n"), read(t, app.folder.history())[13:]))
		assert.False(t, start(t, app.folder.dir).ReadOnly())
	})
}

func TestDailyStreak(t *testing.T) {
	run(t, "counts UTC days played to their end", func(t *testing.T) {
		app := start(t, t.TempDir())
		day := func(n int) time.Time { return time.Date(2028, time.February, n, 23, 30, 0, 0, time.UTC) }
		for _, n := range []int{25, 28, 29, 29, 30} {
			app.Finish(NewGameID(), finished(t, engine.Daily, engine.DailySeed(day(n))))
		}
		practice := setupOf(engine.Daily, engine.DailySeed(day(27)))
		practice.Practice = true
		app.Finish("practice", hardDropped(t, practice, 1000))
		app.Close()

		app = start(t, app.folder.dir)
		for n, want := range map[int]int{24: 0, 26: 1, 27: 0, 30: 3, 31: 3, 32: 0} {
			assert.Equal(t, want, app.DailyStreak(day(n).In(time.FixedZone("east", 9*3600))), n)
		}
		for _, r := range app.History() {
			if r.Seed == engine.DailySeed(day(28)) {
				app.Delete(r.ID)
			}
		}
		assert.Equal(t, 2, app.DailyStreak(day(30)))
	})
}
