package app

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/cli"
	"minofall/engine"
	"minofall/storage"
)

const day = 24 * time.Hour

// pressMoves presses the default keys for moves that are written as a puzzle's answer is.
func (r *rig) pressMoves(moves string) {
	keys := map[string]fyne.KeyName{
		"left": fyne.KeyLeft, "right": fyne.KeyRight, "down": fyne.KeyDown, "drop": fyne.KeySpace,
		"cw": fyne.KeyX, "ccw": fyne.KeyZ, "flip": fyne.KeyA, "hold": fyne.KeyC,
	}
	for _, word := range strings.Fields(moves) {
		name, count, _ := strings.Cut(word+"*1", "*")
		times, err := strconv.Atoi(strings.TrimSuffix(count, "*1"))
		require.NoError(r.TB, err)
		for range times {
			r.Press(keys[name])
		}
	}
}

// solve plays the open puzzle's answer, and waits for the verdict.
func (r *rig) solve() {
	r.pressMoves(r.router.game.Setup().Puzzle.Answer)
	r.Wait(time.Second)
	require.Contains(r.TB, r.Text(), r.words.Say("Solved!"))
}

func (r *rig) progress() storage.Practice { return r.store.Practice(r.profile.Player().ID) }

// afterAKill opens the folder as the next start would after a kill: with only what has been written.
func (r *rig) afterAKill() *storage.Store {
	r.Wait(time.Second)
	copied := r.TB.TempDir()
	require.NoError(r.TB, os.CopyFS(copied, os.DirFS(r.dir)))
	store := storage.Open(copied)
	r.TB.Cleanup(store.Close)
	return store
}

func TestAPackPuzzleIsMissedRetriedSolvedAndKept(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.TapCard("Puzzles")
		r.Press(fyne.KeyReturn, fyne.KeyReturn)
		assert.Contains(t, r.Text(), "Clear a line · with one piece")
		r.Press(fyne.KeySpace)
		assert.Contains(t, r.Text(), "Missed", "at once")
		r.Press(fyne.KeySpace)
		assert.Contains(t, r.Text(), "Missed", "a second drop in haste presses no button")
		r.Press(fyne.KeyR)
		assert.NotContains(t, r.Text(), "Missed")
		r.solve()
		r.Press(fyne.KeyReturn)
		assert.Contains(t, r.Text(), "Tucks · 2 / 9")

		assert.Equal(t, storage.Tally{Attempts: 2, Successes: 1}, r.afterAKill().Practice("").Tally("tucks-01"))
		r.router.ShowHome()
		assert.Empty(t, r.store.History())
		assert.Empty(t, r.store.Unfinished())
		r.TapCard("Puzzles")
		assert.Contains(t, r.Text(), "1 of 9 solved")

		zen := apptest.Seeded(engine.Zen)
		r.open(cli.Launch{Play: &zen, Player: "Ana"})
		r.router.ShowHome()
		r.TapCard("Puzzles")
		assert.NotContains(t, r.Text(), "1 of 9 solved")
	})
}

func digPuzzle() engine.Setup {
	position := engine.Position{Board: "XXXXXXXXX./XXXXXXXXX.", Queue: "OIO"}
	puzzle := apptest.Seeded(engine.Marathon).PuzzleAt(position, engine.Goal{Kind: engine.GoalFloor, WithinPieces: 3})
	puzzle.Puzzle = engine.PuzzleNotes{Title: "A\nwell %s", Answer: "drop cw right*4 drop"}
	return puzzle
}

func TestAMissIsToldAsSoonAsTheGoalIsOutOfReachAndCanBeUndone(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		practiceRouter{r.router}.startPuzzle(digPuzzle())
		r.pressMoves("left drop")
		r.Wait(time.Second)
		assert.NotContains(t, r.Text(), "Missed", "any way may count")
		r.pressMoves("drop")
		r.Wait(2 * apptest.Frame)
		assert.NotContains(t, r.Text(), "Solved!")
		assert.Contains(t, r.Text(), "out of reach", "with a piece still to go")
		r.Press(fyne.KeyU)
		r.pressMoves("cw right*4 drop")
		r.Wait(time.Second)
		assert.Contains(t, r.Text(), "Solved!")
		assert.Contains(t, r.Text(), "A well %s")
	})
}

func TestAPuzzlesFileOpensToBePlayedAndItsReplayStandsAlone(t *testing.T) {
	home := apptest.Home(t)
	run(t, apptest.Desktop(), func(r *rig) {
		unplayed, err := digPuzzle().Unplayed()
		require.NoError(t, err)
		r.takeOver(cli.Launch{Replay: unplayed})
		require.Equal(t, playRoute, r.shell.Showing())
		r.Press(fyne.KeyF)
		require.Equal(t, replayRoute, r.shell.Showing(), "the answer plays itself")
		r.Tap("Try it")
		r.solve()
		r.Tap("Replay")
		r.TapIcon(theme.DocumentSaveIcon())
		r.SaveAsOffered()
		r.Press(fyne.KeyReturn)
		r.Back()
		r.Tap("Add to my puzzles")
		assert.Len(t, r.progress().Puzzles(), 1)
		r.chooseFromMenu("New")
		r.pressMoves("drop")
		assert.Equal(t, 2, r.view().PiecesLeft, "New is another try")
		assert.Empty(t, r.store.Unfinished())
	})
	files, err := filepath.Glob(filepath.Join(home, "puzzle-*.minofall"))
	require.NoError(t, err)
	require.Len(t, files, 1)
	var out strings.Builder
	require.Zero(t, cli.Program{Stdout: &out, Stderr: &out}.Run([]string{"verify", files[0]}), out.String())
	assert.Contains(t, out.String(), `"outcome":"completed"`)
}

func TestAMistakeBecomesAPuzzleThatComesBackUntilItIsLearned(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(apptest.Seeded(engine.Marathon))
		r.topOut()
		r.Wait(time.Second)
		r.Tap("Review")
		r.Tap("Add to my puzzles")
		assert.Contains(t, r.Text(), "in My puzzles already", "the worst mistake was added unasked")
		r.store.Delete(r.store.History()[0].ID)

		openDue := func() {
			r.router.ShowHome()
			require.Contains(t, r.Text(), "1 of yours is due")
			r.TapCard("Puzzles")
			r.Press(fyne.KeyReturn, fyne.KeyReturn)
		}
		waitDays := func(days time.Duration) {
			r.router.ShowHome()
			time.Sleep((days - 1) * day)
			r.router.ShowHome()
			assert.NotContains(t, r.Text(), "of yours")
			time.Sleep(day)
			r.Wait(apptest.Frame)
			assert.Contains(t, r.Text(), "of yours", "Home notices a new day by itself")
		}
		openDue()
		r.Press(fyne.KeySpace) // the mistake again
		assert.Contains(t, r.Text(), "Comes back tomorrow")
		r.Press(fyne.KeyR)
		r.solve()
		for _, gap := range []time.Duration{1, 3} {
			waitDays(gap)
			openDue()
			r.solve()
		}
		assert.Contains(t, r.Text(), "Comes back in 7 days")
		r.Press(fyne.KeyF) // a look at the answer costs nothing now
		waitDays(7)
		openDue()
		r.Press(fyne.KeyH)
		r.solve()
		assert.Contains(t, r.Text(), "Comes back tomorrow", "a hint is no success")
		assert.Len(t, r.afterAKill().Practice("").Puzzles(), 1)

		r.Tap("Done")
		r.TapIcon(theme.MoreVerticalIcon())
		r.Tap("Remove")
		assert.Empty(t, r.progress().Puzzles())
	})
}

func TestAnOpenerKeepsItsSuccessRateAndBestTime(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.TapCard("Openers")
		r.Press(fyne.KeyReturn)
		r.solve()
		time := r.words.Stopwatch(r.view().Time)
		assert.Contains(t, r.Text(), "Built 1 of 1 · 100% · best "+time)
		r.Press(fyne.KeyReturn)
		r.pressMoves("flip left*9 cw left drop")
		r.pressMoves("drop")
		assert.Contains(t, r.Text(), "Off the guide")
		r.Press(fyne.KeyH, fyne.KeyR) // which gives that try up
		r.solve()
		assert.NotContains(t, r.Text(), "Your time", "this deal has had help")
		assert.Contains(t, r.Text(), "Built 2 of 3 · 67% · best "+time)
		assert.Empty(t, r.store.Unfinished())
	})
}

func TestTheDrillShowsTheShortestKeysAfterAFaultAndAsksAgain(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.TapCard("Finesse")
		first := r.router.game.Setup().Goal
		r.pressMoves("left right left right left right drop")
		r.Wait(2 * time.Second)
		assert.Equal(t, first, r.router.game.Setup().Goal)
		assert.Contains(t, r.Text(), "Shortest: ")
		assert.Equal(t, map[storage.ExerciseID]int{storage.ExerciseID(first.Targets): 2}, r.progress().Faults())

		for _, drill := range engine.FinesseDrills() {
			if drill.Setup.Goal != first {
				continue
			}
			for _, key := range drill.Shortest {
				r.router.game.Session.Press(key.Button)
				if key.Held {
					r.Wait(time.Second)
				}
				r.router.game.Session.Release(key.Button)
			}
		}
		r.Press(fyne.KeySpace)
		r.Wait(time.Second)
		assert.NotEqual(t, first, r.router.game.Setup().Goal)
		assert.Contains(t, r.Text(), "CLEAN0 / 1")
	})
}

func TestAGamesFinesseFaultsReachTheDrill(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.Queue.Hold(true) // the coach has no part in it
		r.play(apptest.Seeded(engine.Marathon))
		r.pressMoves("left right drop")
		r.topOut()
		r.Wait(time.Second)
		assert.Len(t, r.progress().Faults(), 1)
	})
}
