package storage

import (
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

// mishap is something that a crash, damage or a careless copy does to a played
// folder, with the games that are then in the history and unfinished.
type mishap struct {
	name              string
	happen            func(*testing.T, folder)
	games, unfinished []GameID
}

// leaveSave writes a save that is newer than all so far.
func leaveSave(t *testing.T, f folder, id GameID, replay *engine.Replay) *Record {
	time.Sleep(time.Second)
	game := savedGame{newRecord(id, replay, time.Now()), replay}
	require.NoError(t, f.writeSave(game))
	return game.record
}

func mishaps() []mishap {
	both, going := []GameID{"second", "first"}, []GameID{"going"}
	return []mishap{
		{"a crash after the last save", func(t *testing.T, f folder) {
			leaveSave(t, f, "saved", finished(t, engine.Versus, 1))
		}, []GameID{"saved", "second", "first"}, going},
		{"a crash after the line of a game given up", func(t *testing.T, f folder) {
			require.NoError(t, f.appendToLog(addition(leaveSave(t, f, "logged", withALine(t)).ended())))
		}, []GameID{"logged", "second", "first"}, going},
		{"a crash in a deletion", func(t *testing.T, f folder) {
			require.NoError(t, f.appendToLog(deletion("first"), deletion("going")))
		}, []GameID{"second"}, nil},
		{"two saves in a slot, the older with a line", func(t *testing.T, f folder) {
			leaveSave(t, f, "old", withALine(t))
			leaveSave(t, f, "new", withALine(t))
		}, both, []GameID{"new", "old", "going"}},
		{"two saves in a slot, the older with none", func(t *testing.T, f folder) {
			leaveSave(t, f, "later", hardDropped(t, setupOf(engine.Sprint, 2), 1))
		}, both, []GameID{"later", "going"}},
		{"a finished save older than the history", func(t *testing.T, f folder) {
			replay := finished(t, engine.Ultra, 1)
			require.NoError(t, f.writeSave(savedGame{newRecord("early", replay, time.Now().Add(-time.Hour)), replay}))
		}, []GameID{"second", "first", "early"}, going},
		{"a save of a game that has its replay", func(t *testing.T, f folder) {
			leaveSave(t, f, "second", hardDropped(t, setupOf(engine.Marathon, 1), 1))
		}, both, going},
		{"a replay with no line", func(t *testing.T, f folder) {
			leaveSave(t, f, "orphan", finished(t, engine.Dig, 1))
			require.NoError(t, f.disk.Move(f.save("orphan"), f.replay("orphan")))
		}, []GameID{"orphan", "second", "first"}, going},
		{"a damaged save", func(t *testing.T, f folder) { write(t, f.save("going"), "?") }, both, nil},
		{"a history cut short", func(t *testing.T, f folder) { write(t, f.history(), `{"format":1,"ga`) }, both, going},
		{"a damaged index", func(t *testing.T, f folder) { write(t, f.index(), "[") }, both, going},
		{"damaged Preferences", func(t *testing.T, f folder) { write(t, f.preferences(), "") }, both, going},
		{"no replays", func(t *testing.T, f folder) { require.NoError(t, os.RemoveAll(f.replays())) }, both, going},
	}
}

// readWithoutPaths is Read as a Store would answer.
func readWithoutPaths(t *testing.T, f folder) (games, unfinished []Record) {
	t.Helper()
	games, unfinished, err := Read(f.dir)
	require.NoError(t, err)
	for _, records := range [][]Record{games, unfinished} {
		for i, r := range records {
			if r.ReplayPath != f.replay(r.file()) {
				require.FileExists(t, r.ReplayPath)
			}
			records[i].ReplayPath = ""
		}
	}
	return games, unfinished
}

// requireAgreement compares Read with the next Open, and with itself once that has repaired the folder.
func requireAgreement(t *testing.T, f folder) (games, unfinished []Record) {
	t.Helper()
	before := contents(t, f)
	games, unfinished = readWithoutPaths(t, f)
	require.Equal(t, before, contents(t, f))

	app := start(t, f.dir)
	require.Equal(t, games, app.History())
	require.Equal(t, unfinished, app.Unfinished())
	app.Close()

	gamesAfter, unfinishedAfter := readWithoutPaths(t, f)
	require.Equal(t, games, gamesAfter)
	require.Equal(t, unfinished, unfinishedAfter)
	return games, unfinished
}

func TestReadAgreesWithTheNextOpen(t *testing.T) {
	t.Parallel()
	all := mishaps()
	for _, m := range all {
		run(t, m.name, func(t *testing.T) {
			f := playedFolder(t)
			m.happen(t, f)
			games, unfinished := requireAgreement(t, f)
			assert.Equal(t, m.games, ids(games))
			assert.Equal(t, m.unfinished, ids(unfinished))
		})
	}
	random := rand.New(rand.NewPCG(5, 6))
	for range 40 {
		run(t, "several at once", func(t *testing.T) {
			f := playedFolder(t)
			for _, i := range random.Perm(len(all))[:4] {
				t.Log(all[i].name)
				all[i].happen(t, f)
			}
			requireAgreement(t, f)
		})
	}
}
