package storage

import (
	"os"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

func requireUnsaved(t *testing.T, app *instance, games int, settings bool) {
	t.Helper()
	gotGames, gotSettings := app.Unsaved()
	require.Equal(t, games, gotGames, "games")
	require.Equal(t, settings, gotSettings, "settings")
}

func TestNoFailingStepHoldsUpAnother(t *testing.T) {
	t.Parallel()
	for name, failure := range map[string]fault{
		"a replay that cannot be removed": {call: callRemove, path: "replays/first"},
		"the saves":                       {path: "/saves"},
		"the replays":                     {path: "/replays"},
		"the settings":                    {path: "settings.json"},
		"the index":                       {path: "index.json"},
		"one game's files":                {call: callRename, path: "/replays/a."},
	} {
		run(t, name, func(t *testing.T) {
			app, system := startFaulty(t, playedFolder(t).dir)
			system.fail(failure)
			app.Delete("first")
			for _, id := range []GameID{"a", "b", "c"} {
				time.Sleep(time.Second)
				app.Finish(id, finished(t, engine.Marathon, 1))
			}
			app.Flush()
			requireUnsaved(t, app, 0, false)
			app.Close()
			assert.Equal(t, []NoticeKind{NoticeWriteFailed}, app.kinds())
			if failure.path != "settings.json" { // Preferences never have what the safe copy lacks
				assert.NotContains(t, string(read(t, app.folder.preferences())), `"first\"`, "as the ID of a game")
			}

			games, _ := requireAgreement(t, app.folder)
			require.Equal(t, []GameID{"c", "b", "a", "second"}, ids(games))
			for _, game := range games {
				assert.FileExists(t, app.folder.replay(game.file()))
			}
		})
	}
	run(t, "nor slows the saving of a game in play", func(t *testing.T) {
		app, system := startFaulty(t, playedFolder(t).dir)
		system.fail(fault{call: callRemove})
		app.Delete("first")
		app.Flush()
		app.Save("going", hardDropped(t, setupOf(engine.Sprint, 1), 3))
		time.Sleep(2 * batchDelay)
		_, unfinished := readWithoutPaths(t, app.folder)
		assert.Equal(t, 3, unfinished[0].Pieces)
	})
	run(t, "and a deleted save that cannot be removed stays deleted", func(t *testing.T) {
		app, system := startFaulty(t, playedFolder(t).dir)
		system.fail(fault{call: callRemove})
		app.Delete("going")
		app.Close()
		_, unfinished := requireAgreement(t, app.folder)
		assert.Empty(t, unfinished)
	})
}

func TestTheIndexIsNeverAheadOfTheLog(t *testing.T) {
	run(t, "when a deletion cannot be logged", func(t *testing.T) {
		app, system := startFaulty(t, playedFolder(t).dir)
		system.fail(fault{path: "history.jsonl"})
		app.Delete("first")
		app.Close()
		requireUnsaved(t, app, 1, false)
		requirePlayed(t, start(t, app.folder.dir).Store)
	})
}

func TestAGameIsFiledWholeWhenNoNewFileCanBeMade(t *testing.T) {
	run(t, "by adding to its save", func(t *testing.T) {
		app, system := startFaulty(t, playedFolder(t).dir)
		app.Save("third", hardDropped(t, setupOf(engine.Marathon, 7), 3))
		app.Flush()
		system.fail(fault{call: callWrite, path: "writing.tmp"})
		record := app.Finish("third", finished(t, engine.Marathon, 7))
		app.Close()
		requireUnsaved(t, app, 0, false)

		next := start(t, app.folder.dir)
		assert.Equal(t, []GameID{"going"}, ids(next.Unfinished()))
		replay, err := next.Replay("third")
		require.NoError(t, err)
		assert.Equal(t, record.Summary, replay.Summary())
	})
}

func TestUnsaved(t *testing.T) {
	change := func(t *testing.T, app *instance) {
		app.Save("going", hardDropped(t, setupOf(engine.Sprint, 1), 3))
		app.Save("third", hardDropped(t, setupOf(engine.Ultra, 1), 1))
		app.Finish("third", finished(t, engine.Ultra, 1))
		app.Finish("no-line", hardDropped(t, setupOf(engine.Dig, 1), 1))
		app.Delete("first")
		app.SetSettings(DefaultSettings())
	}
	run(t, "lasts as long as the writes fail", func(t *testing.T) {
		app, system := startFaulty(t, playedFolder(t).dir)
		system.fail(fault{})
		change(t, app) // within the delay that follows the last write
		requireUnsaved(t, app, 0, false)
		app.Flush()
		requireUnsaved(t, app, 3, true)
		assert.Zero(t, testing.AllocsPerRun(10, func() { app.Unsaved() }))
		time.Sleep(time.Minute)
		requireUnsaved(t, app, 3, true)
		system.mend()
		time.Sleep(retryDelay)
		synctest.Wait()
		requireUnsaved(t, app, 0, false)
	})
	run(t, "counts an edit whose file has been set aside", func(t *testing.T) {
		f, system := playedFolder(t), newFaultyFS()
		write(t, f.settings(), `{"format":1,"settings":{"handling":{"das":101},}}`)
		system.fail(fault{call: callWrite})
		app := attached(t, system.folder(f.dir).open(), f)
		app.Flush()
		requireUnsaved(t, app, 0, true)
		system.mend()
		app.Flush()
		requireUnsaved(t, app, 0, false)
	})
	run(t, "leaves out what the app remembers unasked", func(t *testing.T) {
		app, system := startFaulty(t, playedFolder(t).dir)
		system.fail(fault{})
		settings := app.Settings()
		settings.Memory.WindowWidth++
		app.SetSettings(settings)
		app.Flush()
		requireUnsaved(t, app, 0, false)
	})
	run(t, "leaves out a game that the next start would file", func(t *testing.T) {
		app, system := startFaulty(t, playedFolder(t).dir)
		system.fail(fault{call: callOpen, path: "history.jsonl"})
		app.Finish("third", finished(t, engine.Ultra, 1))
		app.Close()
		requireUnsaved(t, app, 0, false)
		assert.Len(t, start(t, app.folder.dir).History(), 3)
	})
	run(t, "counts each change to a read-only Store", func(t *testing.T) {
		f := playedFolder(t)
		start(t, f.dir).Flush()
		app := start(t, f.dir)
		app.Save("going", hardDropped(t, setupOf(engine.Sprint, 1), 2))
		requireUnsaved(t, app, 0, false)
		change(t, app)
		requireUnsaved(t, app, 3, true)
		app.SetSettings(loudSettings())
		requireUnsaved(t, app, 3, false)
	})
	run(t, "counts each change with no folder", func(t *testing.T) {
		app := start(t, "")
		app.Finish("a", finished(t, engine.Ultra, 1))
		app.SetSettings(loudSettings())
		requireUnsaved(t, app, 1, true)
	})
	run(t, "counts each change until the folder can be locked", func(t *testing.T) {
		f := folderAt(t.TempDir())
		write(t, f.data(), "a file in the folder's place")
		app := start(t, f.dir)
		app.Finish("a", finished(t, engine.Ultra, 1))
		app.SetSettings(loudSettings())
		app.Flush()
		requireUnsaved(t, app, 1, true)
		require.NoError(t, os.Remove(f.data()))
		app.Flush()
		requireUnsaved(t, app, 0, false)
	})
}
