package storage

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

// narrowGame starts as withALine does, turns its second piece that many times, and drops that many in all.
func narrowGame(t testing.TB, turns, pieces int) *engine.Replay {
	session := engine.ContinueSession(withALine(t))
	defer session.Close()
	session.Resume(0)
	for range turns {
		session.Tap(engine.TurnClockwise)
	}
	for range pieces - 1 {
		session.Tap(engine.HardDrop)
	}
	return session.Replay()
}

// requireToldOnce starts twice, and returns the second.
func requireToldOnce(t *testing.T, f folder) *instance {
	t.Helper()
	games, unfinished := readWithoutPaths(t, f)
	for _, want := range [][]NoticeKind{{NoticeMerged}, nil} {
		app := start(t, f.dir)
		require.Equal(t, unfinished, app.Unfinished())
		require.Equal(t, games, app.History())
		app.Close()
		require.Equal(t, want, app.kinds())
	}
	return start(t, f.dir)
}

func requireReplay(t *testing.T, app *instance, id GameID, want *engine.Replay) {
	t.Helper()
	got, err := app.Replay(id)
	require.NoError(t, err)
	require.Equal(t, want.Summary(), got.Summary())
	require.NoError(t, got.Verify())
}

// mergedFolder has a game in its history, and another machine's save of it.
func mergedFolder(t *testing.T, here, there *engine.Replay) folder {
	app := start(t, t.TempDir())
	app.Finish("game", here)
	app.Close()
	leaveSave(t, app.folder, "game", there)
	return app.folder
}

func TestASaveOfAGameInTheHistory(t *testing.T) {
	t.Parallel()
	const toTheEnd = 100
	for name, play := range map[string]struct{ here, turns, there int }{
		"given up here and played on there":          {2, 0, 3},
		"finished here and played differently there": {toTheEnd, 1, 2},
		"given up here and finished there":           {2, 0, toTheEnd},
	} {
		run(t, name, func(t *testing.T) {
			here, there := narrowGame(t, 0, play.here), narrowGame(t, play.turns, play.there)
			f := mergedFolder(t, here, there)
			games, unfinished, err := Read(f.dir)
			require.NoError(t, err)
			kept := slices.Concat(unfinished, games)
			require.Len(t, kept, 2)
			assert.Equal(t, []string{f.save("game"), f.replay("game")}, []string{kept[0].ReplayPath, kept[1].ReplayPath})
			assert.Equal(t, there.Summary().Over, len(unfinished) == 0)

			app := requireToldOnce(t, f)
			requireReplay(t, app, "game", here)
			requireReplay(t, app, kept[0].ID, there)
			assert.NoFileExists(t, f.save("game"))
		})
	}
	for name, harm := range map[string]func(*testing.T, folder){
		"whose replay is unreadable": func(t *testing.T, f folder) { write(t, f.replay("game"), "?") },
		"whose replay is gone":       func(t *testing.T, f folder) { require.NoError(t, os.Remove(f.replay("game"))) },
		"whose replay is gone, and whose line is too old for the index": func(t *testing.T, f folder) {
			require.NoError(t, os.Remove(f.replay("game")))
			log, err := f.readLog(0)
			require.NoError(t, err)
			require.NoError(t, os.Remove(f.history()))
			populate(t, f.dir, append(log.games, fakeRecords(500, time.Now().AddDate(4, 0, 0))...))
			require.NotContains(t, string(read(t, f.index())), `"game"`)
		},
	} {
		run(t, name, func(t *testing.T) {
			there := narrowGame(t, 0, 2)
			f := mergedFolder(t, narrowGame(t, 0, 3), there)
			harm(t, f)
			app := requireToldOnce(t, f)
			require.Len(t, app.Unfinished(), 1)
			requireReplay(t, app, app.Unfinished()[0].ID, there)
		})
	}
	run(t, "that has no play of its own", func(t *testing.T) {
		f := mergedFolder(t, narrowGame(t, 0, 3), narrowGame(t, 0, 2))
		app := start(t, f.dir)
		app.Close()
		assert.Empty(t, app.Unfinished())
		assert.Empty(t, app.notices())
		assert.NoFileExists(t, f.save("game"))
	})
	run(t, "deleted here and played on there", func(t *testing.T) {
		session := engine.ContinueSession(withALine(t))
		defer session.Close()
		session.Resume(0)
		time.Sleep(time.Second)
		session.Tap(engine.HardDrop)
		f := mergedFolder(t, withALine(t), session.Replay())
		require.NoError(t, f.appendToLog(deletion("game")))
		app := requireToldOnce(t, f)
		assert.Empty(t, app.History())
		assert.Len(t, app.Unfinished(), 1)
	})
	run(t, "that came into the folder during play", func(t *testing.T) {
		app, here, there := start(t, t.TempDir()), narrowGame(t, 1, 3), narrowGame(t, 0, 2)
		app.Save("game", withALine(t))
		app.Flush()
		require.NoError(t, app.folder.writeReplay(savedGame{newRecord("game", there, time.Now()), there}))
		app.Finish("game", here)
		app.Close()
		app = start(t, app.folder.dir)
		requireReplay(t, app, "game", there)
		require.Len(t, app.Unfinished(), 1)
		requireReplay(t, app, app.Unfinished()[0].ID, here)
	})
}

func TestRenamingASaveSurvivesACrashAtEachStep(t *testing.T) {
	t.Parallel()
	for name, pieces := range map[string]int{"unfinished": 3, "over": 100} {
		run(t, name, func(t *testing.T) {
			for calls, died := 0, true; died; calls++ {
				there := narrowGame(t, 0, pieces)
				f, system := mergedFolder(t, narrowGame(t, 0, 2), there), newFaultyFS()
				games, unfinished := readWithoutPaths(t, f)
				system.fail(fault{after: calls, fatal: true})
				system.folder(f.dir).open().Close()
				system.loseUnsynced(t)
				died = system.dead

				gamesAfter, unfinishedAfter := requireAgreement(t, f)
				require.Equal(t, slices.Concat(unfinished, games), slices.Concat(unfinishedAfter, gamesAfter), calls)
				requireReplay(t, start(t, f.dir), slices.Concat(unfinished, games)[0].ID, there)
			}
		})
	}
}

func TestTwoSavesOfOneMode(t *testing.T) {
	run(t, "both stay until a new game gives up the latest saved", func(t *testing.T) {
		f := folderAt(t.TempDir())
		leaveSave(t, f, "a", withALine(t))
		leaveSave(t, f, "b", withALine(t))
		app := requireToldOnce(t, f)
		for _, order := range [][]GameID{{"b", "a"}, {"a", "b"}} {
			time.Sleep(time.Second)
			app.Save(order[0], narrowGame(t, 0, 2))
			require.Equal(t, order, ids(app.Unfinished()))
		}
		time.Sleep(time.Second)
		app.Save("new", withALine(t))
		app.Save("new", narrowGame(t, 0, 2))
		app.Close()
		for _, s := range []*instance{app, start(t, f.dir)} {
			assert.Equal(t, []GameID{"new", "b"}, ids(s.Unfinished()))
			assert.Equal(t, []GameID{"a"}, ids(s.History()))
			assert.Empty(t, s.notices())
		}
	})
}

func TestHistoriesJoinedEndToEnd(t *testing.T) {
	run(t, "count a game of both once", func(t *testing.T) {
		games := fakeRecords(300, time.Now())
		f := folderAt(populate(t, t.TempDir(), games))
		other := folderAt(populate(t, t.TempDir(), games[:100]))
		write(t, f.history(), slices.Concat(read(t, f.history()), read(t, other.history())))
		requireTables(t, start(t, f.dir).Store, games)
	})
}

func TestAMergeAsTheManualSaysKeepsBothMachinesGames(t *testing.T) {
	run(t, "and tells of no damage", func(t *testing.T) {
		here, there := start(t, t.TempDir()), start(t, t.TempDir())
		here.Finish("here", finished(t, engine.Marathon, 1))
		here.Finish("both", narrowGame(t, 0, 2))
		there.Finish("there", finished(t, engine.Marathon, 2))
		longer := there.Finish("both", narrowGame(t, 0, 100))
		here.Close()
		there.Close()
		for from, to := range map[GameID]GameID{"there": "there", "both": "both-2"} {
			require.NoError(t, os.Rename(there.folder.replay(gameFile(from)), here.folder.replay(gameFile(to))))
		}
		require.NoError(t, os.Remove(here.folder.index()))

		app := start(t, here.folder.dir)
		assert.ElementsMatch(t, []GameID{"here", "there"}, ids(app.Top(marathon())))
		assert.ElementsMatch(t, []GameID{"here", "there", "both", "both-2"}, ids(app.History()))
		replay, err := app.Replay("both-2")
		require.NoError(t, err)
		assert.Equal(t, longer.Summary, replay.Summary())
		assert.Equal(t, []NoticeKind{NoticeMerged}, app.kinds())
	})
}
