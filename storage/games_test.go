package storage

import (
	"io/fs"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

func TestSave(t *testing.T) {
	run(t, "comes back after a restart, newest first", func(t *testing.T) {
		app := start(t, t.TempDir())
		practice := finished(t, engine.Sprint, 1).PracticeAfter(2)
		games := []*engine.Replay{hardDropped(t, setupOf(engine.Sprint, 1), 3), practice, withALine(t)}
		for i, id := range []GameID{"c", "a", "b"} {
			app.Save(id, games[i])
			time.Sleep(time.Millisecond)
		}
		before := app.Unfinished()
		require.Equal(t, []GameID{"b", "a", "c"}, ids(before))
		app.Close()

		app = start(t, app.folder.dir)
		assert.Equal(t, before, app.Unfinished())
		r, err := app.Replay("c")
		require.NoError(t, err)
		assert.Equal(t, games[0].Summary(), r.Summary())
		assert.NoError(t, r.Verify())
		assert.Empty(t, app.notices())
	})
	run(t, "reaches the disk with no flush", func(t *testing.T) {
		app := start(t, t.TempDir())
		for pieces := 1; pieces <= 3; pieces++ {
			app.Save("a", hardDropped(t, setupOf(engine.Sprint, 1), pieces))
			time.Sleep(2 * batchDelay)
			_, unfinished, err := Read(app.folder.dir)
			require.NoError(t, err)
			require.Len(t, unfinished, 1)
			assert.Equal(t, pieces, unfinished[0].Pieces)
		}
	})
	run(t, "gives up the game that was in the slot", func(t *testing.T) {
		app := start(t, t.TempDir())
		app.Save("line", withALine(t))
		app.Save("no-line", hardDropped(t, setupOf(engine.Custom, 1), 1))
		app.Flush()
		app.Save("new", hardDropped(t, setupOf(engine.Custom, 2), 1))
		app.Close()
		for _, s := range []*instance{app, start(t, app.folder.dir)} {
			assert.Equal(t, []GameID{"new"}, ids(s.Unfinished()))
			require.Equal(t, []GameID{"line"}, ids(s.History()))
			assert.True(t, s.History()[0].GivenUp)
		}
		assert.NoFileExists(t, app.folder.save("no-line"))
	})
	run(t, "does not revive a finished game", func(t *testing.T) {
		app := start(t, playedFolder(t).dir)
		app.Finish("third", hardDropped(t, setupOf(engine.Ultra, 1), 1))
		app.Save("third", hardDropped(t, setupOf(engine.Ultra, 1), 1))
		app.Save("first", hardDropped(t, setupOf(engine.Marathon, 1), 1))
		requirePlayed(t, app.Store)
	})
	run(t, "refuses an ID that is a path", func(t *testing.T) {
		app := start(t, t.TempDir())
		app.Save("../a", withALine(t))
		app.Finish("a/b", withALine(t))
		assert.Empty(t, app.Unfinished())
		assert.Empty(t, app.History())
		assert.Equal(t, []NoticeKind{NoticeWriteFailed}, app.kinds())
	})
}

func TestFinish(t *testing.T) {
	run(t, "shows at once and counts once", func(t *testing.T) {
		app, game := start(t, t.TempDir()), finished(t, engine.Marathon, 1)
		id := NewGameID()
		app.Save(id, hardDropped(t, setupOf(engine.Marathon, 1), 1))
		record := app.Finish(id, game)
		assert.Equal(t, Record{Summary: game.Summary(), ID: id, Date: time.Now().UTC(), Player: "Player 1"}, record)
		for range 2 {
			assert.Equal(t, []Record{record}, app.Top(marathon()))
			time.Sleep(time.Second)
			assert.Equal(t, record, app.Finish(id, game))
			assert.Equal(t, []Record{record}, app.History())
			assert.Empty(t, app.Unfinished())
			r, err := app.Replay(id)
			require.NoError(t, err)
			assert.Equal(t, game.Summary(), r.Summary())
			app.Close()
			app = start(t, app.folder.dir)
			assert.Empty(t, app.notices())
		}
	})
	run(t, "counts once a game too old for the index", func(t *testing.T) {
		dir, game := populate(t, t.TempDir(), fakeRecords(300, time.Now())), finished(t, engine.Versus, 1)
		app, old := start(t, dir), GameID("")
		for _, r := range fakeRecords(300, time.Now()) {
			if !slices.ContainsFunc(app.history.index().Games, hasID(r.ID)) {
				old = r.ID
			}
		}
		require.NotEmpty(t, old)
		data, err := game.MarshalBinary()
		require.NoError(t, err)
		write(t, app.folder.replay(gameFile(old)), data)
		_, losses := app.Matches(1)
		app.Finish(old, game)
		app.Close()

		app = start(t, dir)
		_, after := app.Matches(1)
		assert.Equal(t, losses, after)
		assert.Len(t, app.History(), 300)
	})
}

func TestDelete(t *testing.T) {
	run(t, "removes a game and its replay for good", func(t *testing.T) {
		app := start(t, playedFolder(t).dir)
		app.Delete("first")
		app.Delete("going")
		app.Delete("../settings")
		for range 2 {
			assert.Equal(t, []GameID{"second"}, ids(app.Top(marathon())))
			assert.Equal(t, []GameID{"second"}, ids(app.History()))
			assert.Empty(t, app.Unfinished())
			_, err := app.Replay("first")
			assert.ErrorIs(t, err, fs.ErrNotExist)
			app.Close()
			assert.NoFileExists(t, app.folder.replay("first"))
			assert.NotContains(t, string(read(t, app.folder.preferences())), `"first\"`, "as the ID of a game")
			require.NoError(t, os.Remove(app.folder.index()))
			app = start(t, app.folder.dir)
			assert.Empty(t, app.notices())
		}
	})
	run(t, "wins over a write that is still queued", func(t *testing.T) {
		app := start(t, t.TempDir())
		app.Finish("a", finished(t, engine.Marathon, 1))
		app.Delete("a")
		app.Close()
		assert.Empty(t, start(t, app.folder.dir).History())
		assert.NoFileExists(t, app.folder.replay("a"))
	})
}

func TestReplayNamesTheDamage(t *testing.T) {
	run(t, "cut short", func(t *testing.T) {
		f := playedFolder(t)
		require.NoError(t, os.Truncate(f.replay("first"), 40))
		_, err := start(t, f.dir).Replay("first")
		assert.ErrorIs(t, err, engine.ErrDamaged)
	})
}

func TestEveryMethodAtOnce(t *testing.T) {
	run(t, "loses nothing", func(t *testing.T) {
		const players, rounds = 4, 10
		app := start(t, populate(t, t.TempDir(), fakeRecords(100, time.Now())))
		var all sync.WaitGroup
		for player, mode := range engine.AllModes()[:players] {
			going, over := hardDropped(t, setupOf(mode, 1), 1), finished(t, mode, 1)
			all.Go(func() {
				for round := range rounds {
					id := NewGameID()
					app.Save(id, going)
					app.SetSettings(loudSettings())
					app.Finish(id, over)
					app.Top(over.Summary().Category())
					_, err := app.Replay(id)
					assert.NoError(t, err)
					assert.Contains(t, ids(app.History()), id)
					if round%2 == player%2 {
						app.Delete(id)
						app.Flush()
					}
				}
			})
		}
		all.Wait()
		app.Close()
		again := start(t, app.folder.dir)
		assert.Equal(t, app.Top(marathon()), again.Top(marathon()))
		assert.Len(t, again.History(), 100+players*rounds/2)
		assert.Equal(t, app.History(), again.History())
		assert.Empty(t, append(app.notices(), again.notices()...))
	})
}
