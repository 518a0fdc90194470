package storage

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

// requireRestored starts twice: the player is told the first time only.
func requireRestored(t *testing.T, f folder) (told Notice) {
	t.Helper()
	app := start(t, f.dir)
	requirePlayed(t, app.Store)
	app.Close()
	require.Equal(t, []NoticeKind{NoticeRestored}, app.kinds())
	again := start(t, f.dir)
	requirePlayed(t, again.Store)
	again.Close()
	require.Empty(t, again.notices())
	return app.notices()[0]
}

func damagedPreferences() map[string]string {
	return map[string]string{
		"empty": "", "cut short": `{"format":1,"history":["{\"mo`, "zeros": "\x00\x00\x00",
		"a list": `[1]`, "a number": `7`, "null": `null`, "an empty object": `{}`, "other keys": `{"a":1}`,
		"a mixed list":        `{"format":1,"a":[1,"b"]}`,
		"a list with a null":  `{"format":1,"a":["b",null]}`,
		"numbers for games":   `{"format":1,"history":[1,2]}`,
		"words for games":     `{"format":1,"high_scores":["a"]}`,
		"a number for a list": `{"format":1,"history":3}`,
		"a list for settings": `{"format":1,"settings":["{}"]}`,
		"a word for a format": `{"format":"1"}`,
	}
}

func TestDamagedPreferences(t *testing.T) {
	for name, damage := range damagedPreferences() {
		run(t, name, func(t *testing.T) {
			f := playedFolder(t)
			whole := read(t, f.preferences())
			write(t, f.preferences(), damage)
			assert.Equal(t, damage, string(read(t, requireRestored(t, f).Path)))
			assert.JSONEq(t, string(whole), string(read(t, f.preferences())))
		})
	}
	run(t, "missing", func(t *testing.T) {
		f := playedFolder(t)
		require.NoError(t, os.Remove(f.preferences()))
		assert.Empty(t, requireRestored(t, f).Path)
	})
	run(t, "twice in a second", func(t *testing.T) {
		f := playedFolder(t)
		var kept []string
		for range 2 {
			write(t, f.preferences(), "")
			s := Open(f.dir)
			s.Attach(nil, func(n Notice) { kept = append(kept, n.Path) })
			s.Close()
		}
		assert.Len(t, slices.Compact(kept), 2)
	})
	run(t, "is not what a first start finds", func(t *testing.T) {
		f := folderAt(t.TempDir())
		for range 2 {
			app := start(t, f.dir)
			app.Close()
			assert.Empty(t, app.notices())
			write(t, f.preferences(), `{"fyne:fileDialogViewLayout":1}`)
		}
	})
}

func TestDamagedSafeCopy(t *testing.T) {
	run(t, "settings come back from Preferences", func(t *testing.T) {
		f := playedFolder(t)
		write(t, f.settings(), `{"format":1,"settings":[]}`)
		assert.Contains(t, string(read(t, requireRestored(t, f).Path)), "[]")
	})
	run(t, "all of it comes back from Preferences, but for the replays", func(t *testing.T) {
		f := playedFolder(t)
		for _, path := range []string{f.settings(), f.history(), f.index(), f.replays()} {
			require.NoError(t, os.RemoveAll(path))
		}
		requireRestored(t, f)
	})
	run(t, "the history comes back from the replays alone", func(t *testing.T) {
		f := playedFolder(t)
		before, _, err := Read(f.dir)
		require.NoError(t, err)
		for _, path := range []string{f.preferences(), f.history(), f.index()} {
			require.NoError(t, os.Remove(path))
		}
		requireRestored(t, f)
		after, _, err := Read(f.dir)
		require.NoError(t, err)
		assert.Equal(t, before, after)
	})
	run(t, "a line overwritten in the middle", func(t *testing.T) {
		f := playedFolder(t)
		data := read(t, f.history())
		clear(data[20:60])
		write(t, f.history(), data)
		requireRestored(t, f)
	})
	for _, damage := range []string{"", "[]", `{"format":1}`, `{"format":1,"matches":{},"days":{},"games":[null]}`} {
		run(t, "the index is made again in silence", func(t *testing.T) {
			f := playedFolder(t)
			whole := read(t, f.index())
			write(t, f.index(), damage)
			app := start(t, f.dir)
			app.Close()
			assert.Equal(t, whole, read(t, f.index()))
			assert.Empty(t, app.notices())
		})
	}
}

func TestSaveCutAtEveryByte(t *testing.T) {
	t.Parallel()
	run(t, "is kept aside, and harms nothing else", func(t *testing.T) {
		f := playedFolder(t)
		whole := read(t, f.save("going"))
		for size := range whole {
			write(t, f.save("going"), whole[:size])
			app := start(t, f.dir)
			app.Close()
			require.Equal(t, []NoticeKind{NoticeDamagedSave}, app.kinds(), size)
			notice := app.notices()[0]
			require.ErrorIs(t, notice.Err, engine.ErrDamaged)
			require.Equal(t, whole[:size], read(t, notice.Path))
			require.NoError(t, os.Remove(notice.Path))
			require.Empty(t, app.Unfinished())
			require.Len(t, app.Top(marathon()), 2)
		}
	})
}

func TestHistoryCutAtEveryByte(t *testing.T) {
	t.Parallel()
	run(t, "loses no game", func(t *testing.T) {
		f := playedFolder(t)
		whole, index := read(t, f.history()), read(t, f.index())
		want, _, err := Read(f.dir)
		require.NoError(t, err)
		for size := range whole {
			write(t, f.history(), whole[:size])
			write(t, f.index(), index)
			app := start(t, f.dir)
			app.Close()
			require.Len(t, app.Top(marathon()), 2, size)
			require.True(t, bytes.HasPrefix(read(t, f.history()), whole[:size]))
			repaired, err := f.readLog(0)
			require.NoError(t, err)
			require.Equal(t, ids(want), ids(app.players.newestFirst(repaired.remaining())), size)
		}
	})
}

// TestCrashWhileFinishing stops after each step of history.archiveLocked, and in the middle of its line.
func TestCrashWhileFinishing(t *testing.T) {
	for stop, name := range []string{"after the save", "within the line", "after the line", "after the move"} {
		run(t, name, func(t *testing.T) {
			f, replay := playedFolder(t), finished(t, engine.Versus, 1)
			game := savedGame{newRecord("match", replay, time.Now()), replay}
			require.NoError(t, f.writeSave(game))
			if stop >= 1 {
				require.NoError(t, f.appendToLog(addition(game.record)))
			}
			if stop == 1 {
				require.NoError(t, os.Truncate(f.history(), int64(len(read(t, f.history()))-30)))
			}
			if stop == 3 {
				require.NoError(t, f.disk.Move(f.save("match"), f.replay("match")))
			}
			want := []GameID{"match", "second", "first"}
			games, _, err := Read(f.dir)
			require.NoError(t, err)
			require.Equal(t, want, ids(games))
			assert.FileExists(t, games[0].ReplayPath)

			for range 2 {
				app := start(t, f.dir)
				_, losses := app.Matches(1)
				assert.Equal(t, 1, losses)
				assert.Equal(t, want, ids(app.History()))
				assert.Equal(t, []GameID{"going"}, ids(app.Unfinished()))
				app.Close()
				assert.FileExists(t, f.replay("match"))
				assert.Empty(t, app.notices())
			}
		})
	}
	run(t, "with a deletion half done", func(t *testing.T) {
		f := playedFolder(t)
		require.NoError(t, f.appendToLog(deletion("first"), deletion("going")))
		app := start(t, f.dir)
		assert.Equal(t, []GameID{"second"}, ids(app.Top(marathon())))
		assert.Empty(t, app.Unfinished())
	})
}

func TestAnOverlongLineCostsOnlyItself(t *testing.T) {
	h := newGameLog()
	require.NoError(t, h.read(strings.NewReader(strings.Repeat("x", 3*maxLineBytes)+"\n"+`{"format":1,"deleted":"a"}`)))
	assert.True(t, h.damaged)
	assert.True(t, h.deleted["a"])
}

func FuzzHistory(f *testing.F) {
	f.Add(read(f, releasedFolder().history()))
	f.Add([]byte(`{"format":1,"game":{"id":"../a","mode":"x","rules":"y"}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		// Whatever comes before it, a whole line counts.
		h, last := newGameLog(), "\n"+`{"format":1,"deleted":"last"}`
		require.NoError(t, h.read(strings.NewReader(string(data)+last)))
		require.True(t, h.deleted["last"])
		for _, r := range indexOf(h.remaining()).Games {
			require.NotContains(t, r.ID, "/")
		}
	})
}

func FuzzIndex(f *testing.F) {
	f.Add(read(f, releasedFolder().index()))
	f.Fuzz(func(t *testing.T, data []byte) {
		if ix, err := decodeIndex(data); err == nil {
			games := fakeRecords(20, time.Now())
			require.Subset(t, ids(cloneAll(ix.with(games...).Games)), ids(cloneAll(games)))
		}
	})
}
