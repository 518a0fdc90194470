package storage

import (
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

func TestRead(t *testing.T) {
	run(t, "changes nothing, while the game is open", func(t *testing.T) {
		f := playedFolder(t)
		start(t, f.dir).Flush()
		write(t, f.preferences(), "[")
		write(t, f.save("broken"), "?")
		before := contents(t, f)
		games, unfinished, err := Read(f.dir)
		require.NoError(t, err)
		require.Equal(t, []GameID{"second", "first", "going"}, ids(append(games, unfinished...)))
		assert.Equal(t, f.replay("second"), games[0].ReplayPath)
		assert.Equal(t, f.save("going"), unfinished[0].ReplayPath)
		assert.Equal(t, before, contents(t, f))
	})
	run(t, "creates nothing", func(t *testing.T) {
		dir := filepath.Join(t.TempDir(), "none")
		games, unfinished, err := Read(dir)
		require.NoError(t, err)
		assert.Empty(t, append(games, unfinished...))
		assert.NoDirExists(t, dir)
	})
	run(t, "reports a history that it cannot read", func(t *testing.T) {
		f := playedFolder(t)
		block(t, f.history())
		_, _, err := Read(f.dir)
		assert.ErrorContains(t, err, "history.jsonl")
	})
}

func TestReadSeesEachGameOnceWhileAStoreFinishesIt(t *testing.T) {
	run(t, "at any step", func(t *testing.T) {
		app := start(t, playedFolder(t).dir)
		going, over := hardDropped(t, setupOf(engine.Ultra, 1), 1), finished(t, engine.Ultra, 1)
		for range 20 {
			id := NewGameID()
			app.Save(id, going)
			app.Flush()
			app.Finish(id, over)
			var writing sync.WaitGroup
			writing.Go(app.Flush)
			for range 3 {
				games, unfinished, err := Read(app.folder.dir)
				require.NoError(t, err)
				others := func(r Record) bool { return r.ID != id }
				require.Len(t, slices.DeleteFunc(append(games, unfinished...), others), 1)
			}
			writing.Wait()
		}
	})
}
