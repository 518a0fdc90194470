package app

import (
	"errors"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/sound"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

func TestEnterOrSpaceStartsMarathonFromHome(t *testing.T) {
	for _, key := range []fyne.KeyName{fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace} {
		onDevice(t, desktopWindow(), func(r *rig) {
			r.choose("Retro")
			r.choose("Level 9")
			r.press(key)
			require.NotNil(t, r.openGame(), key)
			setup := r.openGame().setup
			assert.Equal(t, engine.Marathon, setup.Mode)
			assert.Equal(t, engine.Retro, setup.Rules)
			assert.Equal(t, 9, setup.Level)
		})
	}
}

func TestGameKeysDoNothingOnTheHomeScreen(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		for _, keys := range r.settings.Keys {
			for _, key := range keys {
				if key != "Space" {
					r.press(fyne.KeyName(key))
				}
			}
		}
		assert.IsType(t, &homeScreen{}, r.top())
		assert.Empty(t, r.store.Unfinished())
	})
}

func TestPauseStopsTheClockAndHidesThePieces(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		game := r.play(seeded(engine.Marathon))
		r.press(fyne.KeySpace, fyne.KeyC)
		require.Positive(t, colouredPixels(r, game.stage.board, game.stage.hold.root, game.stage.next.root))

		r.down(fyne.KeyDown)
		r.press(fyne.KeyP)
		paused := game.view
		r.wait(5 * time.Second)
		assert.Equal(t, engine.Paused, game.view.Phase)
		assert.Equal(t, paused, game.view)
		game.stage.pausePanel.Hide() // its Resume button is blue
		assert.Zero(t, colouredPixels(r, game.stage.board, game.stage.hold.root, game.stage.next.root))

		r.press(fyne.KeyEscape)
		assert.Equal(t, engine.CountingDown, game.view.Phase)
		r.wait(countdownTime + 400*time.Millisecond)
		assert.Equal(t, engine.Running, game.view.Phase)
		assert.Equal(t, paused.Player.Score, game.view.Player.Score, "soft drop is no longer held")
	})
}

// colouredPixels counts the strongly coloured pixels that lie within the objects.
func colouredPixels(r *rig, objects ...fyne.CanvasObject) (count int) {
	picture := r.window.Canvas().Capture()
	for _, object := range objects {
		at, size := r.app.Driver().AbsolutePositionForObject(object), object.Size()
		for y := int(at.Y); y < int(at.Y+size.Height); y++ {
			for x := int(at.X); x < int(at.X+size.Width); x++ {
				if red, green, blue, _ := picture.At(x, y).RGBA(); max(red, green, blue)-min(red, green, blue) > 0x5000 {
					count++
				}
			}
		}
	}
	return count
}

func TestADialogPausesButAFailedWriteDoesNot(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		game := r.play(seeded(engine.Marathon))
		r.tell(storage.Notice{Kind: storage.NoticeWriteFailed, Err: errors.New("no space left")})
		r.wait(time.Second)
		assert.Contains(t, r.text(), "no space left")
		assert.Equal(t, engine.Running, game.view.Phase)

		r.showAbout()
		r.wait(time.Second)
		assert.Equal(t, engine.Paused, game.view.Phase)
		r.press(fyne.KeyEscape)
		assert.Empty(t, r.dialogs)
		assert.Equal(t, engine.Paused, game.view.Phase)
	})
}

func TestTheGamePausesWhileTheSystemStopsTheFrames(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		r.stalls = true
		game := r.play(seeded(engine.Marathon))
		r.wait(2 * time.Second)
		require.Equal(t, engine.Running, game.view.Phase)
		lastSeen := game.view.Time

		time.Sleep(time.Minute)
		r.tick()
		assert.False(t, game.live)
		assert.EqualValues(t, stallTime.Milliseconds(), r.store.Unfinished()[0].Time-lastSeen)
	})
}

func TestAGameIsSavedEvenWhileNoFrameIsDrawn(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		r.play(seeded(engine.Marathon))
		time.Sleep(10 * time.Second)
		assert.InDelta(t, 10_000, int(r.store.Unfinished()[0].Time), float64(saveEvery.Milliseconds()))
	})
}

func TestTwoKeysOfOneActionHoldItTogether(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		r.bind(keySlot{storage.ActionLeft, 1}, "J")
		game := r.play(seeded(engine.Zen))
		r.down(fyne.KeyLeft)
		r.press(fyne.KeyJ)
		r.wait(500 * time.Millisecond)
		assert.GreaterOrEqual(t, game.view.Player.Shifts, 3, "Left is still down")
		r.press(desktop.KeyShiftRight)
		assert.Equal(t, 1, game.view.Player.Holds)
	})
}

func TestRestartAsksAfterAMinuteExceptInSprint(t *testing.T) {
	for _, c := range []struct {
		mode engine.Mode
		age  time.Duration
		asks bool
	}{
		{engine.Marathon, 58 * time.Second, false},
		{engine.Marathon, 61 * time.Second, true},
		{engine.Sprint, 61 * time.Second, false},
	} {
		onDevice(t, desktopWindow(), func(r *rig) {
			game := r.play(seeded(c.mode))
			time.Sleep(c.age)
			r.wait(time.Millisecond)
			r.press(fyne.KeyR)
			require.Equal(t, c.asks, len(r.dialogs) > 0, "%v", c)
			if c.asks {
				assert.Same(t, game, r.openGame())
				r.tap("Restart")
			}
			assert.NotEqual(t, game.saver.id, r.openGame().saver.id)
		})
	}
}

func TestEveryModeContinuesWhereItWasLeft(t *testing.T) {
	for _, mode := range engine.AllModes() {
		onDevice(t, desktopWindow(), func(r *rig) {
			game := r.play(seeded(mode))
			r.press(fyne.KeyLeft, fyne.KeySpace, fyne.KeyC, fyne.KeyUp, fyne.KeyP)
			left := game.view
			r.tap("Home")
			assert.Contains(t, r.text(), "Continue")

			r.press(fyne.KeyReturn)
			assert.Equal(t, left, r.openGame().view, mode)
			assert.Equal(t, engine.Paused, left.Phase)
		})
	}
}

func TestANewGameOffersTheUnfinishedOneAndGivesItUp(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		game := r.play(seeded(engine.Marathon))
		r.clearLines(game, 1)
		r.goHome()
		r.chooseMode(engine.Marathon)
		r.tap("Continue")
		assert.Equal(t, game.saver.id, r.openGame().saver.id)

		r.goHome()
		r.chooseMode(engine.Marathon)
		r.tap("New")
		history := r.store.History()
		require.Len(t, history, 1)
		assert.True(t, history[0].GivenUp)
		assert.Equal(t, r.openGame().saver.id, r.store.Unfinished()[0].ID)
	})
}

func TestTheResultWaitsForTheBoardAndOutlastsMashing(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		game := r.play(seeded(engine.Marathon))
		r.clearLines(game, 1)
		for game.view.Phase != engine.Ended {
			r.press(fyne.KeySpace)
		}
		assert.Same(t, game, r.top(), "the board fills first")
		assert.Len(t, r.store.History(), 1, "but the game is stored at once")

		for range 25 {
			r.press(fyne.KeySpace, fyne.KeyLeft, fyne.KeyEscape, fyne.KeyR)
		}
		require.IsType(t, &resultScreen{}, r.top())
		assert.Contains(t, r.text(), "New record!")

		r.wait(quietTime)
		r.press(fyne.KeySpace)
		require.NotNil(t, r.openGame())
		r.wait(countdownTime)
		r.topOut(r.openGame())
		assert.NotContains(t, r.text(), "New record!")
		assert.Contains(t, r.text(), "Number 2 in your top ten")
	})
}

func TestSprintShowsThePaceAgainstTheBest(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		r.clearLines(r.play(seeded(engine.Sprint)), 40)
		r.wait(endingTime)
		require.Contains(t, r.text(), "Finished!")

		r.press(fyne.KeyR)
		require.NotNil(t, r.openGame(), "Sprint restarts at once")
		game := r.play(seeded(engine.Sprint))
		r.wait(500 * time.Millisecond)
		r.clearLines(game, engine.SplitLines)
		assert.Contains(t, r.text(), "VS BEST+0.500")
	})
}

func TestZenUndoesRedoesAndHints(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		game := r.play(seeded(engine.Zen))
		r.press(fyne.KeySpace, fyne.KeySpace)
		stack := game.view.Player.Stack
		r.press(fyne.KeyU)
		r.tap("Undo (U)")
		assert.Zero(t, game.view.Player.Pieces)
		r.press(fyne.KeyY)
		r.tap("Redo (Y)")
		assert.Equal(t, stack, game.view.Player.Stack)

		before := r.window.Canvas().Capture()
		r.press(fyne.KeyH)
		assert.NotEqual(t, before, r.window.Canvas().Capture(), "the hint is outlined")
	})
}

func TestWatchingTheBotStoresNothing(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		r.tap("Watch the bot")
		r.wait(4 * time.Second)
		assert.Positive(t, r.openGame().view.Player.Pieces)
		r.goHome()
		assert.Empty(t, r.store.Unfinished())
	})
}

func TestCustomTakesItsChoicesAndRefusesABadSeed(t *testing.T) {
	onDevice(t, desktopWindow(), func(r *rig) {
		r.chooseMode(engine.Custom)
		r.choose("Turbo")
		r.choose("4")
		findAll[*entry](r)[0].SetText("lucky")
		r.tap("Start")
		assert.Contains(t, r.text(), "whole number")
		r.tap("OK")

		findAll[*entry](r)[0].SetText(" 42 ")
		r.tap("Start")
		setup := r.openGame().setup
		assert.Equal(t, engine.Turbo, setup.Rules)
		assert.Equal(t, 4, setup.Width)
		assert.Equal(t, engine.Seed(42), setup.Seed)
		assert.True(t, setup.SeedChosen)
	})
}

func TestCalloutsNameTheClear(t *testing.T) {
	u := &ui{words: text.New(storage.LanguageEnglish, "")}
	spin, cleared, chain := u.describeClear(engine.Clear{Lines: 2, Spin: engine.FullSpin, BackToBack: 2})
	assert.Equal(t, []string{"T-SPIN", "DOUBLE", "back-to-back ×2"}, []string{spin, cleared, chain})
	spin, cleared, chain = u.describeClear(engine.Clear{Lines: 4, Perfect: true, BackToBack: 1, Combo: 3})
	assert.Equal(t, []string{"", "ALL CLEAR", "B2B ×1 · combo 3"}, []string{spin, cleared, chain})
}

func TestSoundsFollowWhatChanged(t *testing.T) {
	view := engine.View{Phase: engine.Running}
	before := heard(&view)
	assert.Empty(t, before.soundsTo(&view))

	view.Player.Shifts, view.Player.Turns, view.Player.Holds = 1, 1, 1
	assert.Equal(t, []sound.Effect{sound.Shift, sound.Rotate, sound.Hold}, before.soundsTo(&view))

	before = heard(&view)
	view.Player.Pieces, view.Player.Level = 1, 2
	view.Player.LastLock.Clear = engine.Clear{Lines: 2, Spin: engine.FullSpin}
	assert.Equal(t, []sound.Effect{sound.LevelUp, sound.Lock, sound.Spin, sound.Double}, before.soundsTo(&view))

	before = heard(&view)
	view.Phase, view.Outcome = engine.Ended, engine.ToppedOut
	assert.Equal(t, []sound.Effect{sound.GameOver}, before.soundsTo(&view))
}
