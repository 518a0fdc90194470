package storage

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

// practiceSample is in format 1. Every later release must read it: never regenerate it.
const practiceSample = "testdata/practice-1/practice.json"

// practise does what the sample holds.
func practise(t testing.TB, p Practice) {
	p.NoteAttempt("tki/guided", true, 8250)
	p.NoteAttempt("tki/guided", false, 0)
	p.AddFaults(map[ExerciseID]int{"T 3,0 4,0 5,0 4,1": 4})
	addPuzzle(t, p, NewPuzzle{Setup: puzzleSetup(1), Reason: engine.CoversHoles, From: "first"}, practiceDay(1))
	p.NotePuzzle(p.Puzzles()[0].ID, true, practiceDay(2))
	require.NoError(t, p.KeepCustomSetup("Narrow", setupOf(engine.Custom, 7)))
}

func requirePractised(t *testing.T, p Practice) {
	t.Helper()
	require.Equal(t, Tally{Attempts: 2, Successes: 1, Best: 8250}, p.Tally("tki/guided"))
	require.Equal(t, map[ExerciseID]int{"T 3,0 4,0 5,0 4,1": 4}, p.Faults())
	require.Equal(t, []CustomSetup{{"Narrow", setupOf(engine.Custom, 7)}}, p.CustomSetups())
	require.Equal(t, []OwnPuzzle{{
		ID: "own-50077ebabfb0264020a7", Setup: puzzleSetup(1), Reason: engine.CoversHoles,
		Added: practiceDay(1), Streak: 1, due: dueIn(3, practiceDay(2)),
	}}, p.Puzzles())
	require.False(t, addPuzzle(t, p, NewPuzzle{Setup: puzzleSetup(2), From: "first"}, practiceDay(3)))
}

// practisedFolder is a playedFolder with the sample as the first player's practice.
func practisedFolder(t *testing.T) folder {
	f := playedFolder(t)
	write(t, f.practice(firstPlayer), read(t, practiceSample))
	write(t, f.practiceBackup(firstPlayer), read(t, practiceSample))
	return f
}

// afterAKill opens a copy of the folder as it is now.
func afterAKill(t *testing.T, app *instance) *instance {
	copied := t.TempDir()
	for _, dir := range []string{app.folder.data(), app.folder.backups()} {
		require.NoError(t, os.CopyFS(filepath.Join(copied, filepath.Base(dir)), os.DirFS(dir)))
	}
	return start(t, copied)
}

func practiceUnsaved(app *instance) bool {
	_, unsaved := app.Unsaved()
	return unsaved
}

func TestThePracticeSampleStillOpens(t *testing.T) {
	run(t, "", func(t *testing.T) {
		f := practisedFolder(t)
		before := contents(t, f)[f.practice(firstPlayer)]
		app := start(t, f.dir)
		requirePractised(t, app.Practice(firstPlayer))
		app.Close()
		assert.Empty(t, app.notices())
		assert.Equal(t, before, contents(t, f)[f.practice(firstPlayer)], "reading writes nothing")
	})
}

func TestFlushedPracticeOutlastsAPowerCut(t *testing.T) {
	run(t, "", func(t *testing.T) {
		app, disk := startFaulty(t, t.TempDir())
		practise(t, app.Practice(firstPlayer))
		app.Flush()
		disk.loseUnsynced(t)
		requirePractised(t, afterAKill(t, app).Practice(firstPlayer))
	})
}

func TestAKillAtAnyStepKeepsPracticeWhole(t *testing.T) {
	run(t, "", func(t *testing.T) {
		for step, unsaved := 0, true; unsaved || step < 16; step++ {
			app, disk := startFaulty(t, practisedFolder(t).dir)
			disk.fail(fault{after: step, fatal: true})
			app.Practice(firstPlayer).NoteAttempt("new", true, 0)
			app.Close()
			unsaved = practiceUnsaved(app)
			disk.loseUnsynced(t)

			app = start(t, app.folder.dir)
			requirePractised(t, app.Practice(firstPlayer))
			assert.True(t, unsaved || app.Practice(firstPlayer).Tally("new").Attempts == 1, "step %d", step)
			app.Close()
			assert.Empty(t, app.notices())
			assert.Equal(t, read(t, app.folder.practice(firstPlayer)), read(t, app.folder.practiceBackup(firstPlayer)))
		}
	})
}

func TestPracticeStaysWithItsPlayer(t *testing.T) {
	run(t, "", func(t *testing.T) {
		app := start(t, playedFolder(t).dir)
		ann, err := app.AddPlayer("Ann")
		require.NoError(t, err)
		practise(t, app.Practice(ann.ID))
		app.Delete("first")
		require.NoError(t, app.RenamePlayer(ann.ID, "Anna"))
		require.NoError(t, app.RemovePlayer(ann.ID))
		app.Close()

		app = start(t, app.folder.dir)
		back, err := app.AddPlayer("Anna")
		require.NoError(t, err)
		requirePractised(t, app.Practice(back.ID))
		assert.Empty(t, app.Practice(firstPlayer).Puzzles())
		assert.NoFileExists(t, app.folder.practice(firstPlayer))
	})
}

func TestAPlayerKnownOnlyByTheirPracticeIsAdded(t *testing.T) {
	run(t, "", func(t *testing.T) {
		f := folderAt(t.TempDir())
		write(t, f.practice("k3xq7m2a"), read(t, practiceSample))
		write(t, filepath.Join(f.practiceFolder(), "notes.json"), "not ours")
		app := start(t, f.dir)
		assert.Equal(t, []Player{{Number: 1}, {ID: "k3xq7m2a", Name: "Player 2", Number: 2}}, app.Players())
		requirePractised(t, app.Practice("k3xq7m2a"))
	})
}

func TestDamagedPracticeIsRestoredAndKeptAside(t *testing.T) {
	sample := string(read(t, practiceSample))
	for name, damage := range map[string]string{
		"empty": "", "cut short": sample[:len(sample)/2], "no lists": `{"format":1}`,
		"a list's name": strings.Replace(sample, `"puzzles"`, `"puzzlfs"`, 1),
		"one entry":     strings.Replace(sample, `"queue":"IT"`, `"queue":"I?"`, 1),
	} {
		run(t, name, func(t *testing.T) {
			f := practisedFolder(t)
			write(t, f.practice(firstPlayer), damage)
			app := start(t, f.dir)
			requirePractised(t, app.Practice(firstPlayer))
			app.Close()
			require.Equal(t, []NoticeKind{NoticeRestored}, app.kinds())
			assert.Equal(t, damage, string(read(t, app.notices()[0].Path)))
			assert.JSONEq(t, sample, string(read(t, f.practice(firstPlayer))))
		})
	}
}

func TestEitherCopyOfPracticeRestoresTheOther(t *testing.T) {
	for name, lose := range map[string]func(folder) error{
		"the file":        func(f folder) error { return os.Remove(f.practice(firstPlayer)) },
		"the data folder": func(f folder) error { return os.RemoveAll(f.data()) },
		"the backup":      func(f folder) error { return os.Truncate(f.practiceBackup(firstPlayer), 9) },
	} {
		run(t, name, func(t *testing.T) {
			f := practisedFolder(t)
			require.NoError(t, lose(f))
			for _, want := range [][]NoticeKind{{NoticeRestored}, nil} {
				app := start(t, f.dir)
				requirePractised(t, app.Practice(firstPlayer))
				app.Close()
				assert.Equal(t, want, app.kinds())
			}
		})
	}
}

func TestDamagedPracticeThatCannotBeMovedIsNotOverwritten(t *testing.T) {
	run(t, "", func(t *testing.T) {
		f, disk := practisedFolder(t), newFaultyFS()
		write(t, f.practice(firstPlayer), "damage")
		disk.fail(fault{call: callRename, path: "damaged-"})
		app := attached(t, disk.folder(f.dir).open(), f)
		app.Practice(firstPlayer).NoteAttempt("new", true, 0)
		app.Flush()
		assert.Equal(t, "damage", string(read(t, f.practice(firstPlayer))))
		assert.True(t, practiceUnsaved(app))

		disk.mend()
		app.Flush()
		assert.Equal(t, []NoticeKind{NoticeWriteFailed, NoticeRestored}, app.kinds())
		assert.False(t, practiceUnsaved(app))
	})
}

func TestAnEntryThatBothCopiesHaveIsSkippedAndLeft(t *testing.T) {
	run(t, "", func(t *testing.T) {
		const later = `{"setup":{"mode":"of-a-later-release"},"streak":2}`
		f, text := practisedFolder(t), strings.NewReplacer(
			`"puzzles":[`, `"puzzles":[`+later+`,null,`, `"exercises":[`, `"exercises":[{"id":"odd","attempts":-1},7,`,
		).Replace(string(read(t, practiceSample)))
		write(t, f.practice(firstPlayer), text)
		write(t, f.practiceBackup(firstPlayer), text)
		app := start(t, f.dir)
		requirePractised(t, app.Practice(firstPlayer))
		assert.Zero(t, app.Practice(firstPlayer).Tally("odd"))
		app.Practice(firstPlayer).NoteAttempt("new", true, 0)
		app.Close()
		assert.Empty(t, app.notices())
		assert.Contains(t, string(read(t, f.practice(firstPlayer))), `"new"`)
		assert.Contains(t, string(read(t, f.practice(firstPlayer))), later)
	})
}

func TestPracticeFromANewerVersionIsLeftUntouched(t *testing.T) {
	run(t, "", func(t *testing.T) {
		f := practisedFolder(t)
		write(t, f.practice(firstPlayer), `{"format":2,"puzzles":{}}`)
		before := contents(t, f)
		app := start(t, f.dir)
		app.Practice(firstPlayer).NoteAttempt("new", true, 0)
		app.Close()
		assert.True(t, app.ReadOnly())
		assert.Equal(t, []NoticeKind{NoticeNewerData}, app.kinds())
		assert.Equal(t, before, contents(t, f))
	})
}

func TestPracticeThatCannotBeWrittenIsUnsavedUntilItIs(t *testing.T) {
	for path, lost := range map[string]bool{"data/practice/": true, "backup/": false} {
		run(t, "", func(t *testing.T) {
			app, disk := startFaulty(t, t.TempDir())
			disk.fail(fault{call: callWrite, path: path})
			practise(t, app.Practice(firstPlayer))
			app.Flush()
			assert.Equal(t, lost, practiceUnsaved(app))
			assert.Equal(t, []NoticeKind{NoticeWriteFailed}, app.kinds())

			disk.mend()
			time.Sleep(retryDelay + time.Second)
			assert.False(t, practiceUnsaved(app))
			requirePractised(t, afterAKill(t, app).Practice(firstPlayer))
		})
	}
}

func TestAStoreThatCannotWritePractisesFromMemory(t *testing.T) {
	run(t, "", func(t *testing.T) {
		f := playedFolder(t)
		start(t, f.dir)
		for _, app := range []*instance{start(t, f.dir), start(t, "")} {
			assert.False(t, practiceUnsaved(app))
			practise(t, app.Practice(firstPlayer))
			app.Flush()
			requirePractised(t, app.Practice(firstPlayer))
			assert.True(t, practiceUnsaved(app))
		}
		assert.NoDirExists(t, f.practiceFolder())
	})
}

// Whatever is read must be written in a form that reads back the same.
func FuzzPracticeFile(f *testing.F) {
	sample := read(f, practiceSample)
	f.Add(sample)
	f.Add(bytes.ReplaceAll(sample, []byte(":["), []byte(`:[null,"x",{},`)))
	f.Fuzz(func(t *testing.T, data []byte) {
		written, err := (&practiceCopy{data: data}).decode().encode()
		require.NoError(t, err)
		again := practiceCopy{data: written}
		rewritten, err := again.decode().encode()
		require.NoError(t, err)
		require.NoError(t, again.err)
		require.Equal(t, string(written), string(rewritten))
	})
}

func BenchmarkOpenWithEveryPuzzle(b *testing.B) {
	dir := b.TempDir()
	s := Open(dir)
	for number := range maxPuzzles {
		setup := puzzleSetup(number + 1)
		setup.Position.Board += engine.Rows(strings.Repeat("/XXXXXXXXX.", 16))
		addPuzzle(b, s.Practice(firstPlayer), NewPuzzle{Setup: setup}, practiceDay(1))
	}
	s.Close()
	for b.Loop() {
		Open(dir).Close()
	}
}
