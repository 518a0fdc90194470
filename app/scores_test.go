package app

import (
	"bytes"
	"io"
	"slices"
	"strconv"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/cli"
	"minofall/engine"
	"minofall/storage"
)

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

func TestAGameIsOpenedFromTheHistoryAndDeletedAfterAsking(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		r.topOut(r.play(seeded(engine.Marathon)))
		r.showScores()
		assert.Contains(t, r.text(), "1.  Marathon · Modern")
		r.tap("Progress")
		assert.Contains(t, r.text(), "GAMES1")
		r.tap("History")
		r.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
		require.IsType(t, &resultScreen{}, r.top())

		r.tap("Delete")
		r.press(fyne.KeyReturn)
		assert.Len(t, r.store.History(), 1, "Enter cancels")
		r.tap("Delete")
		r.tap("Delete")
		assert.Empty(t, r.store.History())
		assert.Contains(t, r.text(), "No games here yet")
	})
}

func TestALongHistoryIsPagedByKeys(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		r.showScores()
		scores := r.top().(*scoresScreen)
		scores.history = slices.Repeat([]storage.Record{{Summary: engine.Summary{Setup: seeded(engine.Ultra)}}}, 500)
		r.tap("History")
		r.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeyPageUp)
		assert.Equal(t, 11, scores.rows.highlighted)
		r.press(fyne.KeyEnd, fyne.KeyPageDown)
		assert.Equal(t, 499, scores.rows.highlighted)
		assert.Less(t, len(findAll[*gameRow](r)), 20, "only the visible rows exist")
	})
}

func TestTheViewerEndsOnTheResultAfterAnySeeking(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		game := r.play(seeded(engine.Marathon))
		r.topOut(game)
		settings := r.store.Settings()
		r.tap("Replay")
		viewer := r.top().(*replayScreen)

		viewer.seek.SetValue(seekSteps * 0.8)
		viewer.seek.SetValue(0)
		r.press(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyLeft)
		assert.Equal(t, 2, viewer.view.Player.Pieces)
		from := viewer.playback.Position()
		r.choose("¼×")
		r.press(fyne.KeySpace)
		r.wait(350 * time.Millisecond)
		assert.Equal(t, from+100, viewer.playback.Position())

		r.choose("8×")
		r.wait(time.Second)
		assert.False(t, viewer.playing)
		assert.Equal(t, game.view.Player, viewer.view.Player)
		assert.Equal(t, settings, r.store.Settings())
	})
}

func TestPlayFromHereIsUnrankedAndSparesTheUnfinishedGame(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		game := r.play(seeded(engine.Marathon))
		r.press(fyne.KeySpace, fyne.KeySpace, fyne.KeySpace)
		r.push(newReplayScreen(r.ui, game.session.Replay()))
		r.press(fyne.KeyRight)
		r.tap("Play from here")
		r.wait(countdownTime)
		assert.Equal(t, 1, r.openGame().view.Player.Pieces)
		r.clearLines(r.openGame(), 1)
		r.press(fyne.KeyR)
		r.wait(countdownTime)
		assert.Equal(t, 1, r.openGame().view.Player.Pieces, "it restarts from the same place")
		assert.Empty(t, r.store.History(), "and what is given up is not kept")

		r.topOut(r.openGame())
		assert.Contains(t, r.text(), "Unranked")
		assert.Empty(t, r.store.Top(game.setup.Category()))
		assert.Equal(t, game.saver.id, r.store.Unfinished()[0].ID)
	})
}

func TestABadReplayFileGetsItsCause(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		good, err := r.play(seeded(engine.Zen)).session.Replay().MarshalBinary()
		require.NoError(t, err)
		newer := bytes.Clone(good)
		newer[len("MINOFALL")]++
		for message, file := range map[string][]byte{
			"not a Minofall replay": []byte("\x89PNG and so on"),
			"is damaged":            good[:len(good)-3],
			"newer version":         newer,
		} {
			r.watchFile(io.NopCloser(bytes.NewReader(file)))
			assert.Contains(t, r.text(), message)
			r.tap("OK")
		}
		r.watchFile(io.NopCloser(bytes.NewReader(good)))
		assert.IsType(t, &replayScreen{}, r.top())
	})
}

func TestReviewShowsMistakesAndTriesOneAgain(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		game := r.play(seeded(engine.Marathon))
		r.press(fyne.KeyLeft, fyne.KeyRight)
		r.topOut(game)
		assert.Contains(t, r.text(), "FINESSE SLIPS1")
		r.tap("Review")
		review := r.top().(*reviewScreen)
		require.NotEmpty(t, review.report.Mistakes)
		worst := review.report.Mistakes[0]
		assert.Contains(t, r.text(), r.explain(worst))
		assert.Contains(t, r.text(), "Shorter: drop")

		r.tap("Try again from here")
		assert.True(t, r.openGame().setup.Practice)
		assert.Equal(t, worst.Before.Stack, r.openGame().view.Player.Stack)
	})
}

// BenchmarkHistoryScroll scrolls the history by a screenful, which fills every row anew.
func BenchmarkHistoryScroll(b *testing.B) {
	for _, games := range []int{100, 10_000, 100_000} {
		b.Run(strconv.Itoa(games), func(b *testing.B) {
			store := storage.Open(b.TempDir())
			defer store.Close()
			u := newUI(test.NewTempApp(b), store, nil)
			u.prepare(cli.Launch{})
			scores := &scoresScreen{ui: u, tab: historyTab, loaded: true}
			for i := range games {
				summary := engine.Summary{Setup: seeded(engine.Marathon), Score: int64(i), Lines: i % 150, Time: engine.Millis(i)}
				scores.history = append(scores.history, storage.Record{Summary: summary, Date: time.Unix(int64(i)*60, 0)})
			}
			u.screens = append(u.screens, scores)
			u.show()
			const rowsOnScreen = 11
			for row := 0; b.Loop(); row = (row + rowsOnScreen) % games {
				scores.rows.ScrollTo(row)
			}
		})
	}
}
