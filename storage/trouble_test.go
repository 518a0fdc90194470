package storage

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
	"minofall/storage/internal/safefile"
)

// playOn changes everything, and checks that the Store shows it whatever the disk does.
func playOn(t *testing.T, app *instance) {
	t.Helper()
	quiet := DefaultSettings()
	quiet.Muted = true
	app.SetSettings(quiet)
	app.Finish("third", finished(t, engine.Ultra, 1))
	for pieces := range 5 {
		app.Save("more", hardDropped(t, setupOf(engine.Dig, 1), pieces))
		time.Sleep(retryDelay)
	}
	app.Flush()
	requirePlayedOn(t, app)
}

func requirePlayedOn(t *testing.T, app *instance) {
	t.Helper()
	require.True(t, app.Settings().Muted)
	require.Len(t, app.Top(setupOf(engine.Ultra, 1).Category()), 1)
	require.Equal(t, GameID("third"), app.History()[0].ID)
	require.Equal(t, 4, app.Unfinished()[0].Pieces)
	for _, id := range []GameID{"third", "more"} {
		_, err := app.Replay(id)
		require.NoError(t, err)
	}
}

// A folder in a file's place fails a write even for root, whom permissions do not stop.
func TestFailedWrite(t *testing.T) {
	for _, blocked := range []string{"saves/writing.tmp", "writing.tmp", "history.jsonl", "replays"} {
		run(t, "to "+blocked, func(t *testing.T) {
			f := playedFolder(t)
			app, path := start(t, f.dir), filepath.Join(f.data(), blocked)
			requirePlayed(t, app.Store)
			app.Flush()
			prefs, unblock := read(t, f.preferences()), block(t, path)

			playOn(t, app)
			require.Equal(t, []NoticeKind{NoticeWriteFailed}, app.kinds())
			assert.Error(t, app.notices()[0].Err)
			if blocked != "replays" { // which costs the safe copy nothing
				assert.Equal(t, string(prefs), string(read(t, f.preferences())))
			}

			unblock()
			time.Sleep(2 * retryDelay)
			games, _, err := Read(f.dir)
			require.NoError(t, err)
			assert.Equal(t, []GameID{"third", "second", "first"}, ids(games))
			app.Close()
			assert.Equal(t, 1, strings.Count(string(read(t, f.history())), "third"))
			again := start(t, f.dir)
			requirePlayedOn(t, again)
			assert.Empty(t, again.notices())
		})
	}
	run(t, "to a full disk", func(t *testing.T) {
		if !safefile.Exists("/dev/full") {
			t.Skip("this system has no /dev/full")
		}
		f := playedFolder(t)
		before, app := read(t, f.save("going")), start(t, f.dir)
		require.NoError(t, os.Symlink("/dev/full", filepath.Join(f.saves(), "writing.tmp")))
		app.Save("going", hardDropped(t, setupOf(engine.Sprint, 1), 3))
		playOn(t, app)
		require.Equal(t, []NoticeKind{NoticeWriteFailed}, app.kinds())
		assert.ErrorIs(t, app.notices()[0].Err, syscall.ENOSPC)
		assert.Equal(t, before, read(t, f.save("going")))
	})
	run(t, "is news again once it had passed", func(t *testing.T) {
		app := start(t, playedFolder(t).dir)
		for _, id := range []GameID{"a", "b"} {
			unblock := block(t, filepath.Join(app.folder.saves(), "writing.tmp"))
			app.Save(id, withALine(t))
			app.Flush()
			unblock()
			app.Flush()
		}
		assert.Equal(t, []NoticeKind{NoticeWriteFailed, NoticeWriteFailed}, app.kinds())
	})
	run(t, "from the start", func(t *testing.T) {
		f := folderAt(t.TempDir())
		write(t, f.data(), "a file in the folder's place")
		app := start(t, f.dir)
		playOn(t, app)
		assert.Equal(t, []NoticeKind{NoticeWriteFailed}, app.kinds())
		require.NoError(t, os.Remove(f.data()))
		app.Close()
		requirePlayedOn(t, start(t, f.dir))
	})
	run(t, "that leaves damaged Preferences in place", func(t *testing.T) {
		f := folderAt(t.TempDir())
		write(t, f.data(), "a file in the folder's place")
		write(t, f.preferences(), `{"a":[1,"b"]}`)
		app := start(t, f.dir)
		assert.True(t, app.ReadOnly())
		assert.Equal(t, []NoticeKind{NoticeWriteFailed}, app.kinds())
	})
	run(t, "for want of a folder", func(t *testing.T) {
		t.Chdir(t.TempDir())
		app := start(t, "")
		playOn(t, app)
		app.Close()
		assert.Equal(t, []NoticeKind{NoticeWriteFailed}, app.kinds())
		assert.Len(t, contents(t, folderAt(".")), 1)
	})
}

// refusingFS lets nothing be written, renamed or removed.
type refusingFS struct{ safefile.OS }

func (refusingFS) OpenFile(string, int, fs.FileMode) (safefile.File, error) {
	return nil, fs.ErrPermission
}
func (refusingFS) Rename(_, _ string) error { return fs.ErrPermission }
func (refusingFS) Remove(string) error      { return fs.ErrPermission }

func TestNoChangeBypassesTheDisk(t *testing.T) {
	for _, m := range mishaps() {
		run(t, "after "+m.name, func(t *testing.T) {
			f := playedFolder(t)
			m.happen(t, f)
			before := contents(t, f)
			s := folder{f.dir, safefile.NewDisk(refusingFS{})}.open()
			s.Delete("first")
			s.Finish("third", finished(t, engine.Ultra, 1))
			s.SetSettings(DefaultSettings())
			s.Close()
			assert.Equal(t, before, contents(t, f))
			var errs []error
			s.Attach(nil, func(n Notice) { errs = append(errs, n.Err) })
			assert.ErrorIs(t, errors.Join(errs...), fs.ErrPermission)
		})
	}
}

// block puts a file in a folder's place, or a folder in a file's.
func block(t *testing.T, path string) (unblock func()) {
	away := filepath.Join(t.TempDir(), "away")
	require.NoError(t, safefile.IgnoreMissing(os.Rename(path, away)))
	if filepath.Ext(path) == "" {
		write(t, path, "")
	} else {
		require.NoError(t, os.Mkdir(path, privateFolder))
	}
	return func() {
		require.NoError(t, os.Remove(path))
		require.NoError(t, safefile.IgnoreMissing(os.Rename(away, path)))
	}
}

func requireLeftAlone(t *testing.T, f folder, why NoticeKind) {
	t.Helper()
	before := contents(t, f)
	app := start(t, f.dir)
	require.True(t, app.ReadOnly())
	requirePlayed(t, app.Store)
	playOn(t, app)
	app.Delete("first")
	app.Close()
	require.Equal(t, []NoticeKind{why}, app.kinds())
	require.Equal(t, before, contents(t, f))
}

func TestSecondInstance(t *testing.T) {
	run(t, "changes nothing until the first has closed", func(t *testing.T) {
		f := playedFolder(t)
		first := start(t, f.dir)
		first.Flush()
		write(t, f.preferences(), "") // as while the first instance's Fyne is writing
		requireLeftAlone(t, f, NoticeSecondInstance)
		first.Close()
		assert.False(t, start(t, f.dir).ReadOnly())
	})
}

func TestNewerData(t *testing.T) {
	const later = `{"format":2,"game":[],"games":3,"settings":{"volume":100}}`
	for name, change := range map[string]func(*testing.T, folder){
		"preferences": func(t *testing.T, f folder) { write(t, f.preferences(), later) },
		"settings":    func(t *testing.T, f folder) { write(t, f.settings(), later) },
		"players":     func(t *testing.T, f folder) { write(t, f.players(), later) },
		"index":       func(t *testing.T, f folder) { write(t, f.index(), later) },
		"history":     func(t *testing.T, f folder) { write(t, f.history(), string(read(t, f.history()))+later) },
		"save":        func(t *testing.T, f folder) { write(t, f.save("later"), "MINOFALL\xff") },
	} {
		run(t, name, func(t *testing.T) {
			f := playedFolder(t)
			change(t, f)
			requireLeftAlone(t, f, NoticeNewerData)
			_, _, err := Read(f.dir)
			assert.ErrorContains(t, err, "newer version")
		})
	}
}
