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

// ordeal is one player's folder through many sudden ends.
type ordeal struct {
	*machine
	random *rand.Rand
	// history and chosen are the last games and settings that were seen stored.
	history []storage.Record
	chosen  storage.Settings
	// lost is the game time that each kill in play cost, by the wall clock.
	lost []engine.Millis
}

func TestNoEndLosesAGame(t *testing.T) {
	o := &ordeal{machine: newDesktop(t), random: rand.New(rand.NewPCG(*killSeed, 0))}
	o.chooseSettings(func(s *storage.Settings) { s.Volume, s.Memory.WindowWidth, s.Memory.WindowHeight = 17, 400, 400 })
	o.chosen = o.settings()
	ends := []func(*window, save){o.killInPlay, o.killInSave, o.killAtGameOver, o.quitAtGameOver}
	for round := range *killRounds {
		w, seen := o.carryOn()
		ends[round%len(ends)](w, seen)
		w.waitForGone()
		o.requireNothingLost(seen)
		t.Logf("round %d: %d games in the history, %d files kept aside", round+1, len(o.history), len(o.keptAside()))
	}
	slices.Sort(o.lost)
	t.Log("milliseconds of play lost to each kill:", o.lost)
}

// carryOn continues the unfinished game or starts one, changes a setting, and plays a little.
func (o *ordeal) carryOn() (*window, save) {
	before := o.scores().Unfinished
	var clock engine.Millis
	if len(before) > 0 {
		clock = before[0].Time
	}
	w := o.open()
	w.waitForSize(rememberedSize(o.chosen))
	// Enter takes Continue, Resume, and the notice that follows a kill inside Fyne's own write.
	var running save
	w.waitFor("the game to run", func() (whole bool) {
		w.press("Return")
		time.Sleep(3 * pollTime)
		running, whole = w.latestSave()
		return whole && running.Time > clock
	})
	if len(before) > 0 {
		require.Equal(o.t, before[0].ID, running.ID, "the game that was continued")
	}

	size := image.Pt(360+o.random.IntN(80), 360+o.random.IntN(80))
	w.resizeAndRemember(size)
	o.chosen.Memory.WindowWidth, o.chosen.Memory.WindowHeight = size.X, size.Y
	w.press(o.someKeys() + "space")
	return w, w.saved("the drop", func(s save) bool { return s.Pieces > running.Pieces })
}

func (o *ordeal) someKeys() (keys string) {
	choices := []string{"Left ", "Right ", "Down ", "x ", "z ", "c "}
	for range 1 + o.random.IntN(5) {
		keys += choices[o.random.IntN(len(choices))]
	}
	return keys
}

func (o *ordeal) killInPlay(w *window, seen save) {
	w.press(o.someKeys())
	time.Sleep(time.Duration(o.random.IntN(800)) * time.Millisecond)
	o.measureLoss(seen, w.process.kill())
}

func (o *ordeal) killInSave(w *window, seen save) {
	// A save is four changes: a file made, written, dated and renamed.
	w.press(o.someKeys())
	o.measureLoss(seen, o.killAfterChanges(w, 1+o.random.IntN(4), func() {}, o.stored("data", "saves")))
}

func (o *ordeal) measureLoss(seen save, killed time.Time) {
	left, whole := o.latestSave()
	require.True(o.t, whole, "the unfinished game is gone")
	o.lost = append(o.lost, seen.clockAt(killed)-left.Time)
}

func (o *ordeal) killAtGameOver(w *window, _ save) {
	// These are the history, the index and Fyne's preferences.
	o.killAfterChanges(w, 1+o.random.IntN(8), w.pressing(enoughDrops), o.stored(), o.stored("data"))
}

func (o *ordeal) quitAtGameOver(w *window, seen save) {
	w.press(enoughDrops + "ctrl+q")
	w.process.waitForCleanExit()
	list := o.scores()
	require.Empty(o.t, list.Unfinished)
	require.NotEmpty(o.t, list.Games)
	require.Equal(o.t, seen.ID, list.Games[0].ID)
	require.Equal(o.t, engine.ToppedOut, list.Games[0].Outcome)
}

// killAfterChanges does something, and kills the game the moment that files in the folders have
// changed that many times. If the changes stop short of that, any moment is as good as another.
func (o *ordeal) killAfterChanges(w *window, count int, do func(), folders ...string) time.Time {
	watcher, err := fsnotify.NewWatcher()
	require.NoError(o.t, err)
	defer func() { require.NoError(o.t, watcher.Close()) }()
	for _, folder := range folders {
		require.NoError(o.t, watcher.Add(folder))
	}
	do()
	for ; count > 0; count-- {
		select {
		case <-watcher.Events:
		case err := <-watcher.Errors:
			require.NoError(o.t, err)
		case <-time.After(2 * time.Second):
			count = 0
		}
	}
	return w.process.kill()
}

func (o *ordeal) requireNothingLost(seen save) {
	list := o.scores()
	game, found := list.find(seen.ID)
	require.True(o.t, found, "the game in play is gone")
	require.False(o.t, game.GivenUp)
	require.GreaterOrEqual(o.t, game.Time, seen.Time)
	require.GreaterOrEqual(o.t, game.Keys, seen.Keys)
	o.verify(game)
	for _, earlier := range o.history {
		kept, _ := list.find(earlier.ID)
		require.Equal(o.t, earlier.Summary, kept.Summary, "finished game %s", earlier.ID)
		require.FileExists(o.t, kept.ReplayPath)
	}
	o.history = list.Games
	require.Equal(o.t, o.chosen, o.settings())
}
