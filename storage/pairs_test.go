package storage

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

// duelLostBy returns a round of a match that is first to 2.
func duelLostBy(t *testing.T, loser engine.Seat, wins [2]int, players ...engine.Player) *engine.Replay {
	setup := setupOf(engine.Duel, 1)
	setup.Match, setup.Players = engine.Match{FirstTo: 2, Wins: wins}, [2]engine.Player(players)
	session, err := engine.NewSession(setup)
	require.NoError(t, err)
	defer session.Close()
	session.Resume(0)
	for !session.Replay().Summary().Over {
		session.Controls(loser).Tap(engine.HardDrop)
	}
	return session.Replay()
}

func TestPairs(t *testing.T) {
	run(t, "keep their wins in either seat, under a new name, and without an index", func(t *testing.T) {
		app := start(t, t.TempDir())
		added, err := app.AddPlayer("Ben")
		require.NoError(t, err)
		first, ben, guest := app.Player().Seated(), added.Seated(), engine.Player{}
		app.Finish("a", duelLostBy(t, engine.FirstSeat, [2]int{}, first, ben))
		app.Finish("b", duelLostBy(t, engine.SecondSeat, [2]int{0, 1}, first, ben))
		app.Finish("c", duelLostBy(t, engine.SecondSeat, [2]int{1, 0}, ben, first))
		app.Finish("d", duelLostBy(t, engine.FirstSeat, [2]int{}, guest, first))
		require.NoError(t, app.RenamePlayer(added.ID, "=Benno"))
		ben.Name = "=Benno"

		want := []Pair{{[2]engine.Player{first, ben}, [2]int{0, 1}, [2]int{1, 2}}, {[2]engine.Player{first, guest}, [2]int{}, [2]int{1, 0}}}
		for _, lost := range []bool{false, true} {
			assert.Equal(t, want, app.Pairs())
			app.Close()
			if lost {
				require.NoError(t, os.Remove(app.folder.index()))
			}
			app = start(t, app.folder.dir)
		}
		assert.Equal(t, Pair{[2]engine.Player{ben, first}, [2]int{1, 0}, [2]int{2, 1}}, app.Pair([2]engine.Player{ben, first}))
		var csv strings.Builder
		require.NoError(t, WriteCSV(&csv, app.History()))
		assert.Contains(t, csv.String(), ",false,'=Benno,Player 1\n")

		app.Delete("c")
		app.Delete("d")
		assert.Equal(t, []Pair{{want[0].Players, [2]int{}, [2]int{1, 1}}}, app.Pairs())
		assert.Empty(t, app.notices())
	})
	run(t, "in a damaged index are counted again", func(t *testing.T) {
		app := start(t, t.TempDir())
		app.Finish("a", duelLostBy(t, engine.FirstSeat, [2]int{}, engine.Player{}, engine.Player{}))
		app.Close()
		index := string(read(t, app.folder.index()))
		require.Contains(t, index, `"rounds":[0,1]`)
		write(t, app.folder.index(), strings.Replace(index, `"rounds":[0,1]`, `"rounds":[-5,1]`, 1))
		assert.Equal(t, []Pair{{Rounds: [2]int{0, 1}}}, start(t, app.folder.dir).Pairs())
	})
}

func TestARace(t *testing.T) {
	raced := func(t *testing.T, against *engine.Replay, pieces int) *engine.Replay {
		session, err := engine.NewRace(against, engine.DefaultHandling())
		require.NoError(t, err)
		return hardDroppedIn(session, pieces)
	}
	run(t, "has a save of its own, with its recording", func(t *testing.T) {
		app, sprint := start(t, t.TempDir()), hardDropped(t, setupOf(engine.Sprint, 1), 3)
		app.Save("sprint", sprint)
		app.Save("first", raced(t, finished(t, engine.Dig, 2), 1))
		app.Save("second", raced(t, sprint, 2))
		app.Close()
		app = start(t, app.folder.dir)
		assert.ElementsMatch(t, []GameID{"sprint", "second"}, ids(app.Unfinished()))
		saved, err := app.Replay("second")
		require.NoError(t, err)
		assert.Equal(t, sprint.Summary(), saved.Recording().Summary())
	})
	run(t, "has no rank and makes no streak", func(t *testing.T) {
		app, today := start(t, t.TempDir()), hardDropped(t, engine.NewSetup(engine.Daily, engine.Modern), 1000)
		record := app.Finish("race", raced(t, today, 1000))
		require.True(t, record.Over)
		assert.Empty(t, app.Top(record.Category()))
		assert.Equal(t, []int{0, 0}, []int{app.LocalStreak(time.Now()), app.DailyStreak(time.Now())})
		app.Finish("daily", today)
		assert.Equal(t, []int{1, 1}, []int{app.LocalStreak(time.Now()), app.DailyStreak(time.Now())})
	})
}
