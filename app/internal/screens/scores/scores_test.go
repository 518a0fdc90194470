package scores

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
)

// visits notes the game that Scores has opened.
type visits struct {
	game   storage.Record
	delete func()
}

func (v *visits) ShowGame(game storage.Record, onDelete func()) { v.game, v.delete = game, onDelete }
func (v *visits) OpenReplayFile()                               {}

func show(r *apptest.Rig, store Store) (*Screen, *visits) {
	nav := new(visits)
	return apptest.Show(r, func(h *shell.Host) *Screen { return New(h, nav, store, r.Store.Reviews, r.Profile, new(Latest)) }), nav
}

func finish(r *apptest.Rig, id storage.GameID) storage.Record {
	return r.Store.Finish(id, apptest.Play(r.TB, apptest.Seeded(engine.Marathon), nil))
}

func TestHistoryIsFilteredAndSorted(t *testing.T) {
	game := func(id storage.GameID, mode engine.Mode, rules engine.Rules, score int64, lines, pieces int, ms engine.Millis) storage.Record {
		setup := engine.Setup{Mode: mode, Rules: rules}
		return storage.Record{ID: id, Summary: engine.Summary{Setup: setup, Score: score, Lines: lines, Pieces: pieces, Time: ms}}
	}
	games := []storage.Record{
		game("a", engine.Sprint, engine.Modern, 10, 40, 100, 90_000),
		game("b", engine.Marathon, engine.Retro, 30, 5, 10, 20_000),
		game("c", engine.Marathon, engine.Modern, 20, 60, 150, 60_000),
	}
	for filter, want := range map[historyFilter]storage.GameID{
		{}: "abc", {order: oldestFirst}: "cba", {order: byScore}: "bca", {order: byLines}: "cab",
		{order: byTime}: "bca", {order: bySpeed}: "cab", {mode: engine.Marathon}: "bc",
		{mode: engine.Marathon, rules: engine.Modern}: "c", {mode: engine.Dig}: "",
	} {
		var got storage.GameID
		for _, picked := range filter.apply(games) {
			got += picked.ID
		}
		assert.Equal(t, want, got, "%+v", filter)
	}
}

func TestByTimeFinishedGamesComeFirst(t *testing.T) {
	game := func(id storage.GameID, outcome engine.Outcome, ms engine.Millis) storage.Record {
		return storage.Record{ID: id, Summary: engine.Summary{Outcome: outcome, Time: ms}}
	}
	var got storage.GameID
	for _, picked := range (historyFilter{order: byTime}).apply([]storage.Record{
		game("c", engine.ToppedOut, 5), game("b", engine.Completed, 90), game("d", engine.Unfinished, 9), game("a", engine.Completed, 60),
	}) {
		got += picked.ID
	}
	assert.EqualValues(t, "abcd", got)
}

func TestProgressCountsOnlyTheHabitsOfAChosenSeed(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		finish(r, "ranked")
		chosen := apptest.Seeded(engine.Marathon)
		chosen.SeedChosen = true
		r.Store.Finish("chosen", apptest.Play(t, chosen, nil))
		r.Store.Reviews.Set("chosen", storage.Review{CoachVersion: engine.CoachVersion, Reasons: []engine.Reason{engine.WastesI}})
		show(r, r.Store)
		r.Tap("Progress")
		assert.Contains(t, r.Text(), "GAMES1TIME")
		assert.Contains(t, r.Text(), "Wastes an I")
	})
}

func TestAGameThatMissedTheTopTenShowsUnderIt(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		var last storage.Record
		for i := range 11 {
			last = finish(r, storage.GameID(strconv.Itoa(i)))
		}
		apptest.Show(r, func(h *shell.Host) *Screen {
			return New(h, new(visits), r.Store, r.Store.Reviews, r.Profile, &Latest{last.Setup, &last})
		})
		r.Wait(apptest.Frame)
		row := apptest.Find(r.Driver, func(row *gameRow) bool { return row.highlight.Visible() })
		assert.Empty(t, rankOf(row))
		assert.Equal(t, "Just played", row.marks.Text)
	})
}

func TestAGameIsOpenedFromTheHistoryAndDeleted(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game := finish(r, "a")
		_, nav := show(r, r.Store)
		assert.Equal(t, []string{"1 Player 1"}, listed(r))
		r.Tap("Progress")
		assert.Contains(t, r.Text(), "GAMES1")
		r.Tap("History")
		r.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
		require.Equal(t, game, nav.game)

		nav.delete()
		r.Shell.Refresh()
		assert.Empty(t, r.Store.History())
		assert.Contains(t, r.Text(), "No games here yet")
	})
}

func TestAHistoryThatWasReadBeforeADeletionDoesNotBringTheGameBack(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		finish(r, "a")
		scores, nav := show(r, r.Store)
		stale := r.Queue.Take()
		require.Len(t, stale, 1)
		scores.rows.Select(0)
		r.Queue.Hold(true)
		nav.delete()
		r.Tap("History")
		assert.Contains(t, r.Text(), "Loading…")

		r.Queue.Hold(false)
		r.Wait(apptest.Frame)
		stale[0]()
		assert.Contains(t, r.Text(), "No games here yet")
	})
}

func TestExportWritesEveryGameEvenIfTheScreenCloses(t *testing.T) {
	home := apptest.Home(t)
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		finish(r, "older")
		newer := finish(r, "newer")
		show(r, r.Store)
		r.Tap("Export CSV")
		r.Queue.Hold(true)
		r.SaveAsOffered()
		r.Press(fyne.KeyEscape)
		require.False(t, r.IsOpen())
		r.Queue.Hold(false)
		r.Wait(apptest.Frame)
		assert.Contains(t, r.Text(), "Saved")

		data, err := os.ReadFile(filepath.Join(home, "minofall-scores.csv"))
		require.NoError(t, err)
		rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
		require.NoError(t, err)
		require.Len(t, rows, 3)
		cell := func(row int, column string) string { return rows[row][slices.Index(rows[0], column)] }
		assert.Equal(t, []string{"newer", "older"}, []string{cell(1, "id"), cell(2, "id")})
		assert.Equal(t, strconv.FormatInt(newer.Score, 10), cell(1, "score"))
	})
}

// longHistory is a store with that many made-up games.
type longHistory struct {
	*storage.Store
	games int
}

func (h longHistory) History() (games []storage.Record) {
	for i := range h.games {
		summary := engine.Summary{Setup: apptest.Seeded(engine.Marathon), Score: int64(i), Lines: i % 150, Time: engine.Millis(i)}
		games = append(games, storage.Record{Summary: summary, Date: time.Unix(int64(i)*60, 0)})
	}
	return games
}

func TestALongHistoryIsPagedByKeys(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		_, nav := show(r, longHistory{r.Store, 500})
		r.Tap("History")
		r.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeyPageUp, fyne.KeyReturn)
		assert.EqualValues(t, 11, nav.game.Score)
		r.Press(fyne.KeyEnd, fyne.KeyPageDown, fyne.KeyReturn)
		assert.EqualValues(t, 499, nav.game.Score)
		assert.Less(t, len(apptest.FindAll[*gameRow](r.Driver)), 20, "only the visible rows exist")
	})
}

// BenchmarkHistoryScroll scrolls the history by a screenful, which fills every row anew.
func BenchmarkHistoryScroll(b *testing.B) {
	for _, games := range []int{100, 10_000, 100_000} {
		b.Run(strconv.Itoa(games), func(b *testing.B) {
			r := apptest.NewRig(b, apptest.Desktop())
			scores, _ := show(r, r.Store)
			scores.tab, scores.history, scores.loaded = historyTab, longHistory{games: games}.History(), true
			r.Shell.Refresh()
			const rowsOnScreen = 11
			for row := 0; b.Loop(); row = (row + rowsOnScreen) % games {
				scores.rows.ScrollTo(row)
			}
		})
	}
}
