package play

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/stage"
	"minofall/engine"
	"minofall/storage"
)

func bind(r *apptest.Rig, action storage.Action, keys ...storage.Key) {
	bindings := storage.DefaultSettings().Keys
	bindings[action] = [2]storage.Key(append(keys, ""))
	r.Profile.Change(func(s *storage.Settings) { s.Keys = bindings })
}

func TestAKeyThatIsAlreadyHeldChargesInTheCountdown(t *testing.T) {
	for name, begin := range map[string]func(*apptest.Rig, *Screen) *Screen{
		"a new game": func(r *apptest.Rig, _ *Screen) *Screen { return open(r, apptest.Seeded(engine.Zen)) },
		"a resumed game": func(r *apptest.Rig, game *Screen) *Screen {
			game.Session.Tap(engine.HardDrop)
			r.Press(fyne.KeyP, fyne.KeyP)
			return game
		},
	} {
		apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
			game := start(r, apptest.Seeded(engine.Zen))
			r.Down(fyne.KeyLeft)
			r.Down(fyne.KeyDown)
			game = begin(r, game)
			before := game.Session.Replay().Summary()
			r.Wait(stage.CountdownTime + 150*time.Millisecond) // less than DAS
			assert.GreaterOrEqual(t, game.view.Player.Shifts, 3, name)
			assert.Greater(t, game.view.Player.Score, before.Score, "soft drop is held too in %s", name)
		})
	}
}

func TestTheLaterOfTwoHeldDirectionsWinsAfterACountdown(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game := start(r, apptest.Seeded(engine.Zen))
		spawned := game.view.Player.Falling.Points[0].X
		r.Press(fyne.KeyP, fyne.KeyP)
		r.Down(fyne.KeyLeft)
		r.Down(fyne.KeyRight)
		r.Wait(stage.CountdownTime + time.Second)
		assert.Greater(t, game.view.Player.Falling.Points[0].X, spawned)
	})
}

func TestAHeldDirectionGoesOnAfterUndoAndRedo(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game := start(r, apptest.Seeded(engine.Zen))
		r.Press(fyne.KeySpace)
		r.Down(fyne.KeyLeft)
		for pieces, key := range []fyne.KeyName{fyne.KeyU, fyne.KeyY} {
			r.Press(key)
			r.Wait(time.Second)
			assert.Equal(t, pieces, game.view.Player.Pieces)
			assert.True(t, slices.ContainsFunc(game.view.Player.Falling.Points[:], func(p engine.Point) bool { return p.X == 0 }), key)
		}
	})
}

func TestADoubleTapThatWaitedForASlowFrameIsNoBounce(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game := start(r, apptest.Seeded(engine.Zen))
		time.Sleep(200 * time.Millisecond)
		r.Strike(fyne.KeyLeft, fyne.KeyLeft, fyne.KeySpace, fyne.KeySpace)
		r.Wait(time.Second)
		r.Strike(fyne.KeyLeft, fyne.KeyLeft)
		r.Wait(time.Second)
		assert.Equal(t, 3, game.view.Player.Shifts, "two that waited, and one with its bounce")
		assert.Equal(t, 1, game.view.Player.Pieces, "a second drop cannot be taken back")
	})
}

func TestACtrlThatPausesAlsoResumes(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		bind(r, storage.ActionPause, "Ctrl")
		game := start(r, apptest.Seeded(engine.Zen))
		for _, phase := range []engine.Phase{engine.Paused, engine.Running} {
			r.Chord(desktop.KeyControlLeft)
			r.Wait(2 * time.Second)
			assert.Equal(t, phase, game.view.Phase)
		}
	})
}

func TestASecondPressWithinFortyMillisecondsIsABounce(t *testing.T) {
	for gap, pieces := range map[time.Duration]int{10 * time.Millisecond: 1, 39 * time.Millisecond: 1, 40 * time.Millisecond: 2} {
		apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
			game := start(r, apptest.Seeded(engine.Zen))
			r.Strike(fyne.KeySpace, fyne.KeyLeft)
			r.Wait(gap)
			r.Press(fyne.KeySpace)
			assert.Equal(t, pieces, game.view.Player.Pieces, gap)
			assert.Equal(t, 1, game.view.Player.Shifts, "another key is no bounce")
		})
	}
}

func TestABouncingPauseKeyPausesOnce(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game := start(r, apptest.Seeded(engine.Zen))
		r.Strike(fyne.KeyP)
		r.Press(fyne.KeyP)
		assert.Equal(t, engine.Paused, game.view.Phase)
	})
}

func TestAKeyThatBouncesAndStaysDownStillRepeats(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game := start(r, apptest.Seeded(engine.Zen))
		for _, key := range []fyne.KeyName{fyne.KeyRight, fyne.KeyDown} {
			r.Strike(key)
			r.Down(key)
		}
		r.Wait(150 * time.Millisecond)
		assert.Equal(t, 1, game.view.Player.Shifts, "DAS has not run out")
		assert.Greater(t, game.view.Player.Score, int64(2))
		r.Wait(100 * time.Millisecond)
		assert.Equal(t, 3, game.view.Player.Shifts)

		r.Up(fyne.KeyRight)
		r.Press(fyne.KeySpace)
		r.Wait(time.Second)
		assert.Equal(t, 3, game.view.Player.Shifts)
	})
}

func TestAFreezePausesAndDropsTheKeysThatWaited(t *testing.T) {
	for _, frameComesFirst := range []bool{false, true} {
		apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
			game := start(r, apptest.Seeded(engine.Marathon))
			lastSeen := game.view.Time
			time.Sleep(time.Minute)
			if frameComesFirst {
				r.Tick()
			}
			r.Press(fyne.KeySpace, fyne.KeySpace, fyne.KeyR)
			assert.Equal(t, engine.Paused, game.view.Phase)
			assert.Zero(t, game.view.Player.Pieces)
			assert.Zero(t, *game.visits())
			assert.InDelta(t, 500, int(r.Store.Unfinished()[0].Time-lastSeen), 500, "at most a second has passed")

			r.Wait(time.Second)
			r.Press(fyne.KeySpace)
			assert.Equal(t, engine.CountingDown, game.view.Phase)
		})
	}
}

func TestShortcutsUndoAndRedoAndPressNoButton(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game := start(r, apptest.Seeded(engine.Zen))
		r.Press(fyne.KeySpace, fyne.KeySpace)
		keys := game.Session.Replay().Summary().Keys
		const ctrl, shift = desktop.KeyControlLeft, desktop.KeyShiftLeft
		for _, step := range []struct {
			chord  []fyne.KeyName
			pieces int
		}{
			{[]fyne.KeyName{ctrl, fyne.KeyZ}, 1},
			{[]fyne.KeyName{ctrl, fyne.KeyZ}, 0},
			{[]fyne.KeyName{ctrl, fyne.KeyY}, 1},
			{[]fyne.KeyName{ctrl, shift, fyne.KeyZ}, 2},
			{[]fyne.KeyName{desktop.KeyAltLeft, shift}, 2},
			{[]fyne.KeyName{desktop.KeySuperLeft, fyne.KeySpace}, 2},
			{[]fyne.KeyName{ctrl, fyne.KeySpace}, 2},
		} {
			r.Chord(step.chord...)
			assert.Equal(t, step.pieces, game.view.Player.Pieces, step.chord)
			assert.Zero(t, game.view.Player.Turns+game.view.Player.Holds, step.chord)
		}
		assert.Equal(t, keys, game.Session.Replay().Summary().Keys)
	})
}

func TestACtrlThatIsBoundMakesNoShortcutsInPlay(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		bind(r, storage.ActionClockwise, "LeftControl")
		var quits int
		r.Shell.AddShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyA, Modifier: fyne.KeyModifierControl}, func() { quits++ })
		game := start(r, apptest.Seeded(engine.Zen))
		r.Press(fyne.KeySpace)
		r.Chord(desktop.KeyControlLeft, fyne.KeyA)
		r.Chord(desktop.KeyControlLeft, fyne.KeyZ)
		assert.Equal(t, 5, game.Session.Replay().Summary().Keys, "a drop and four turns")
		assert.Equal(t, 1, game.view.Player.Pieces)
		require.Zero(t, quits)

		r.Chord(desktop.KeyControlRight, fyne.KeyA)
		assert.Equal(t, 1, quits, "the other Ctrl is not bound")
		r.Press(fyne.KeyP)
		r.Chord(desktop.KeyControlLeft, fyne.KeyA)
		assert.Equal(t, 2, quits, "a pause is not play")
	})
}

func TestAnArrowThatIsBoundToNothingDoesNothing(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		bind(r, storage.ActionClockwise, "X")
		game := start(r, apptest.Seeded(engine.Zen))
		r.Press(fyne.KeyUp)
		assert.Equal(t, engine.Running, game.view.Phase)
	})
}
