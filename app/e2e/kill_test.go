//go:build linux

package e2e

import (
	"flag"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/stretchr/testify/require"

	"minofall/engine"
	"minofall/storage"
)

var (
	killRounds = flag.Int("rounds", 4, "how many times TestNoEndLosesAGame ends the program")
	killSeed   = flag.Uint64("seed", 1, "the seed of its keys and moments")
)

// killRun is one player's folder through many sudden ends.
type killRun struct {
	*machine
	random *rand.Rand
	// history and chosen are the last games and settings that were seen stored.
	history []storage.Record
	chosen  storage.Settings
	// lost is the game time that each kill in play cost, by the wall clock. It is only reported.
	lost []engine.Millis
}

func TestNoEndLosesAGame(t *testing.T) {
	k := &killRun{machine: newDesktop(t), random: rand.New(rand.NewPCG(*killSeed, 0))}
	k.chooseSettings(func(s *storage.Settings) {
		s.Volume, s.Memory.WindowWidth, s.Memory.WindowHeight, s.Memory.HintsUsed = 17, 400, 400, storage.AllHints
	})
	k.chosen = k.settings()
	ends := []func(*window, save){k.killInPlay, k.killInSave, k.killAtGameOver, k.quitAtGameOver}
	for round := range *killRounds {
		w, seen := k.carryOn()
		ends[round%len(ends)](w, seen)
		w.waitForGone()
		k.requireNothingLost(seen)
		t.Logf("round %d: %d games in the history, %d files kept aside", round+1, len(k.history), len(k.keptAside()))
	}
	slices.Sort(k.lost)
	t.Log("milliseconds of play lost to each kill:", k.lost)
}

// carryOn continues the unfinished game or starts one, changes a setting, and plays a little.
func (k *killRun) carryOn() (*window, save) {
	before := k.scores().Unfinished
	var clock engine.Millis
	if len(before) > 0 {
		clock = before[0].Time
	}
	w := k.open()
	w.waitForSize(rememberedSize(k.chosen))
	// Enter takes Continue, Resume, and the notice that follows a kill inside Fyne's own write.
	var running save
	w.waitFor("the game to run", func() (whole bool) {
		w.press("Return")
		time.Sleep(3 * pollTime)
		running, whole = w.latestSave()
		return whole && running.Time > clock
	})
	if len(before) > 0 {
		require.Equal(k.t, before[0].ID, running.ID, "the game that was continued")
	}

	size := image.Pt(360+k.random.IntN(80), 360+k.random.IntN(80))
	w.resizeAndRemember(size)
	k.chosen.Memory.WindowWidth, k.chosen.Memory.WindowHeight = size.X, size.Y
	w.press(k.someKeys() + "space")
	return w, w.saved("the drop", func(s save) bool { return s.Pieces > running.Pieces })
}

func (k *killRun) someKeys() (keys string) {
	choices := []string{"Left ", "Right ", "Down ", "x ", "z ", "c "}
	for range 1 + k.random.IntN(5) {
		keys += choices[k.random.IntN(len(choices))]
	}
	return keys
}

// mostSavesLost bounds what a kill costs. When a move shows, one save from before it may be on
// its way to the disk, and one more waiting its turn. The play screen's own tests bound the
// game time from one save to the next.
const mostSavesLost = 2

// dropAndOutlast drops a piece, and returns once more than mostSavesLost saves have followed its showing.
func (k *killRun) dropAndOutlast(w *window, seen save) {
	w.press("space")
	w.see("the dropped piece", landed(seen.board))
	k.watching([]string{k.stored("data", "saves")}, func(watcher *fsnotify.Watcher) {
		for saves := 0; saves <= mostSavesLost; {
			event, ok := k.nextChange(watcher, patience)
			require.True(k.t, ok, "the game is no longer being saved")
			if event.Has(fsnotify.Create|fsnotify.Write) && event.Name == seen.ReplayPath { // written afresh, or added to
				saves++
			}
		}
	})
}

func (k *killRun) killInPlay(w *window, seen save) {
	k.dropAndOutlast(w, seen)
	w.press(k.someKeys())
	time.Sleep(time.Duration(k.random.IntN(400)) * time.Millisecond)
	k.requireDropKept(seen, w.process.kill())
}

func (k *killRun) killInSave(w *window, seen save) {
	k.dropAndOutlast(w, seen)
	// A save is one or two changes if it is appended, and four if the file is replaced.
	k.requireDropKept(seen, k.killAfterChanges(w, 1+k.random.IntN(4), w.pressing(k.someKeys()), k.stored("data", "saves")))
}

func (k *killRun) requireDropKept(seen save, killed time.Time) {
	left, whole := k.latestSave()
	require.True(k.t, whole, "the unfinished game is gone")
	require.Greater(k.t, left.Pieces, seen.Pieces, "the kill cost more than %d saves", mostSavesLost)
	k.lost = append(k.lost, seen.clockAt(killed)-left.Time)
}

// dropAllButTheLast drops pieces until the next would end the game.
func (k *killRun) dropAllButTheLast(w *window, latest save) {
	for {
		trial := engine.ContinueSession(latest.replay)
		trial.Resume(0)
		trial.Tap(engine.HardDrop)
		trial.Close()
		if trial.Replay().Summary().Over {
			return
		}
		w.press("space")
		latest = w.saved("the drop", func(s save) bool { return s.Pieces > latest.Pieces })
	}
}

func (k *killRun) killAtGameOver(w *window, seen save) {
	k.dropAllButTheLast(w, seen)
	// These are the history, the index and Fyne's preferences.
	k.killAfterChanges(w, 1+k.random.IntN(8), w.pressing("space"), k.stored(), k.stored("data"))
}

func (k *killRun) quitAtGameOver(w *window, seen save) {
	k.dropAllButTheLast(w, seen)
	w.press("space ctrl+q")
	w.process.waitForCleanExit()
	list := k.scores()
	require.Empty(k.t, list.Unfinished)
	require.NotEmpty(k.t, list.Games)
	require.Equal(k.t, seen.ID, list.Games[0].ID)
	require.Equal(k.t, engine.ToppedOut, list.Games[0].Outcome)
}

// killAfterChanges does something, and kills the game the moment that files in the folders have
// changed that many times. If the changes stop short of that, any moment is as good as another.
func (k *killRun) killAfterChanges(w *window, count int, do func(), folders ...string) (killed time.Time) {
	k.watching(folders, func(watcher *fsnotify.Watcher) {
		do()
		for changed := true; changed && count > 0; count-- {
			_, changed = k.nextChange(watcher, 2*time.Second)
		}
		killed = w.process.kill()
	})
	return killed
}

func (k *killRun) watching(folders []string, use func(*fsnotify.Watcher)) {
	watcher, err := fsnotify.NewWatcher()
	require.NoError(k.t, err)
	defer func() { require.NoError(k.t, watcher.Close()) }()
	for _, folder := range folders {
		require.NoError(k.t, watcher.Add(folder))
	}
	use(watcher)
}

func (k *killRun) nextChange(watcher *fsnotify.Watcher, limit time.Duration) (event fsnotify.Event, inTime bool) {
	select {
	case event = <-watcher.Events:
		return event, true
	case err := <-watcher.Errors:
		require.NoError(k.t, err)
	case <-time.After(limit): // nothing changed
	}
	return event, false
}

func (k *killRun) requireNothingLost(seen save) {
	list := k.scores()
	game, found := list.find(seen.ID)
	require.True(k.t, found, "the game in play is gone")
	require.False(k.t, game.GivenUp)
	require.GreaterOrEqual(k.t, game.Time, seen.Time)
	require.GreaterOrEqual(k.t, game.Keys, seen.Keys)
	k.verify(game)
	for _, earlier := range k.history {
		kept, _ := list.find(earlier.ID)
		require.Equal(k.t, earlier.Summary, kept.Summary, "finished game %s", earlier.ID)
		require.FileExists(k.t, kept.ReplayPath)
	}
	k.history = list.Games
	require.Equal(k.t, k.chosen, k.settings())
}
