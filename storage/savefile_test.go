package storage

import (
	"bytes"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

func zenSession(t testing.TB) *engine.Session {
	session, err := engine.NewSession(setupOf(engine.Zen, 1))
	require.NoError(t, err)
	t.Cleanup(session.Close)
	session.Resume(0)
	return session
}

// playPiece varies its presses with the number of pieces so far.
func playPiece(session *engine.Session) {
	pieces := session.Replay().Summary().Pieces
	for range pieces * pieces % 5 {
		session.Tap([]engine.Button{engine.Left, engine.Right, engine.TurnClockwise}[pieces%3])
	}
	session.Tap(engine.HardDrop)
}

// saveInPlay saves as the play screen does, with no Flush, and waits until the writer has had its turn.
func saveInPlay(app *instance, id GameID, session *engine.Session) *engine.Replay {
	time.Sleep(400 * time.Millisecond)
	replay := session.Replay()
	app.Save(id, replay)
	synctest.Wait()
	return replay
}

func requireOnDisk(t *testing.T, f folder, id GameID, want *engine.Replay) {
	t.Helper()
	game, err := readGame(f.save(gameFile(id)), gameFile(id))
	require.NoError(t, err)
	require.Equal(t, want.Summary(), game.replay.Summary())
	require.NoError(t, game.replay.Verify())
}

func TestAnIdleGameWritesNothing(t *testing.T) {
	run(t, "until it closes", func(t *testing.T) {
		app, system := startFaulty(t, playedFolder(t).dir)
		session := zenSession(t)
		playPiece(session)
		latest := saveInPlay(app, "zen", session)
		before, _ := system.counts()
		for range 1000 {
			latest = saveInPlay(app, "zen", session)
		}
		after, _ := system.counts()
		assert.Equal(t, before, after)
		app.Close()
		requireOnDisk(t, app.folder, "zen", latest)
	})
}

func TestASaveGrows(t *testing.T) {
	run(t, "by synced appends, and ends as a compact replay", func(t *testing.T) {
		app, system := startFaulty(t, t.TempDir())
		session := zenSession(t)
		var file []byte
		for pieces := range 30 {
			if playPiece(session); pieces%7 == 6 {
				session.Undo()
				session.Undo()
			}
			replay := saveInPlay(app, "zen", session)
			system.loseUnsynced(t)
			requireOnDisk(t, app.folder, "zen", replay)
			require.True(t, bytes.HasPrefix(read(t, app.folder.save("zen")), file))
			file = read(t, app.folder.save("zen"))
		}
		app.Save("narrow", withALine(t))
		app.Flush()
		over := narrowGame(t, 0, 100)
		app.Save("narrow", over)
		app.Close()
		start(t, app.folder.dir).Close() // which files it
		compact, err := over.MarshalBinary()
		require.NoError(t, err)
		assert.Equal(t, compact, read(t, app.folder.replay("narrow")))
	})
	for name, mishap := range map[string]func(*testing.T, folder, *faultyFS){
		"a short write": func(_ *testing.T, _ folder, system *faultyFS) { system.fail(fault{call: callWrite, once: true}) },
		"a failed sync": func(_ *testing.T, _ folder, system *faultyFS) { system.fail(fault{call: callSync, once: true}) },
		"its removal":   func(t *testing.T, f folder, _ *faultyFS) { require.NoError(t, os.Remove(f.save("zen"))) },
		"another copy":  func(t *testing.T, f folder, _ *faultyFS) { leaveSave(t, f, "zen", withALine(t)) },
	} {
		run(t, "afresh after "+name, func(t *testing.T) {
			app, system := startFaulty(t, t.TempDir())
			session := zenSession(t)
			saveInPlay(app, "zen", session)
			mishap(t, app.folder, system)
			playPiece(session)
			saveInPlay(app, "zen", session)
			requireUnsaved(t, app, 1, false)
			requireOnDisk(t, app.folder, "zen", saveInPlay(app, "zen", session))
			requireUnsaved(t, app, 0, false)
		})
	}
}

func TestASaveIsContinued(t *testing.T) {
	for name, leave := range map[string]func(*testing.T, string){
		"from release 1.0": func(t *testing.T, dir string) { require.NoError(t, os.CopyFS(dir, os.DirFS(releasedFolder().dir))) },
		"with a torn tail": func(t *testing.T, dir string) {
			app := start(t, dir)
			for pieces := 1; pieces <= 3; pieces++ {
				app.Save("sprint", hardDropped(t, setupOf(engine.Sprint, 1), pieces))
				app.Flush()
			}
			app.Close()
			file := read(t, app.folder.save("sprint"))
			write(t, app.folder.save("sprint"), file[:len(file)-9])
		},
	} {
		run(t, name, func(t *testing.T) {
			dir := t.TempDir()
			leave(t, dir)
			app := start(t, dir)
			saved, err := app.Replay("sprint")
			require.NoError(t, err)
			session := engine.ContinueSession(saved)
			defer session.Close()
			session.Resume(0)
			for range 3 {
				playPiece(session)
				requireOnDisk(t, app.folder, "sprint", saveInPlay(app, "sprint", session))
			}
			assert.Empty(t, app.notices())
		})
	}
}
