package play

import (
	"fmt"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/shell"
	"minofall/app/internal/stage"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// visits notes where a game leads.
type visits struct {
	places  []string
	results []storage.Record
}

func (v *visits) ShowHome()                { v.places = append(v.places, "home") }
func (v *visits) ShowSettings()            { v.places = append(v.places, "settings") }
func (v *visits) ShowMenu()                { v.places = append(v.places, "menu") }
func (v *visits) Restart(*engine.Replay)   { v.places = append(v.places, "new game") }
func (v *visits) PlayAgain(*engine.Replay) { v.places = append(v.places, "again") }
func (v *visits) ShowResult(record storage.Record, _, _ *engine.Replay) {
	v.results = append(v.results, record)
}

func (s *Screen) visits() *visits { return s.Nav.(*visits) }

// open shows a new game in place of any other, and starts its countdown.
func open(r *apptest.Rig, setup engine.Setup) *Screen {
	session, err := engine.NewSession(setup)
	require.NoError(r.TB, err)
	r.Shell.Unwind()
	game := apptest.Show(r, func(h *shell.Host) *Screen {
		return New(h, Config{Session: session, ID: storage.NewGameID(), Nav: new(visits), Store: r.Store, Profile: r.Profile, Keymap: r.Keymap})
	})
	game.Resume()
	return game
}

// start also waits out the countdown.
func start(r *apptest.Rig, setup engine.Setup) *Screen {
	game := open(r, setup)
	r.Wait(stage.CountdownTime + apptest.Frame)
	return game
}

func clearLines(r *apptest.Rig, game *Screen, lines int) {
	for game.view.Player.Lines < lines {
		require.Equal(r.TB, engine.Running, game.view.Phase)
		apptest.Aim(game.Session)
		r.Press(fyne.KeySpace)
	}
}

func TestPauseStopsTheClockAndHidesThePieces(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game := start(r, apptest.Seeded(engine.Marathon))
		r.Press(fyne.KeySpace, fyne.KeyC)
		require.Positive(t, colouredPixels(r))

		r.Down(fyne.KeyDown)
		r.Press(fyne.KeyP)
		paused := game.view
		r.Wait(5 * time.Second)
		assert.Equal(t, engine.Paused, game.view.Phase)
		assert.Equal(t, paused, game.view)
		game.resumeButton.Hide() // it is blue
		assert.Zero(t, colouredPixels(r))

		r.Up(fyne.KeyDown)
		r.Press(fyne.KeyEscape)
		assert.Equal(t, engine.CountingDown, game.view.Phase)
		r.Wait(stage.CountdownTime + 400*time.Millisecond)
		assert.Equal(t, engine.Running, game.view.Phase)
		assert.Equal(t, paused.Player.Score, game.view.Player.Score, "soft drop is no longer held")
	})
}

// colouredPixels counts the strongly coloured pixels of the board and the previews.
func colouredPixels(r *apptest.Rig) (count int) {
	objects := []fyne.CanvasObject{apptest.FindAll[*widgets.Board](r.Driver)[0]}
	for _, preview := range apptest.FindAll[*widgets.Preview](r.Driver) {
		objects = append(objects, preview)
	}
	picture := r.Window.Canvas().Capture()
	for _, object := range objects {
		at, size := fyne.CurrentApp().Driver().AbsolutePositionForObject(object), object.Size()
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

func TestADialogPausesButABannerDoesNot(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game := start(r, apptest.Seeded(engine.Marathon))
		r.Shell.Dialogs.ShowBanner("no space left")
		r.Wait(time.Second)
		assert.Equal(t, engine.Running, game.view.Phase)
		assert.Equal(t, shell.Alert, game.Pace())

		r.Shell.Dialogs.Inform("Saved", "a message")
		r.Wait(time.Second)
		assert.Equal(t, engine.Paused, game.view.Phase)
		r.Press(fyne.KeyEscape)
		assert.False(t, r.HasDialog())
		assert.Equal(t, engine.Paused, game.view.Phase)
		assert.Equal(t, shell.Idle, game.Pace())
	})
}

// A kill leaves what is on the disk, so that is read at every moment of a game.
func TestAKillAtAnyMomentLosesAtMostOneSaveOfPlay(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game := start(r, apptest.Seeded(engine.Marathon))
		var worst engine.Millis
		for range 300 {
			r.Wait(13 * time.Millisecond)
			_, onDisk, err := storage.Read(r.Dir)
			require.NoError(t, err)
			require.Len(t, onDisk, 1)
			var now engine.View
			game.Session.View(&now)
			worst = max(worst, now.Time-onDisk[0].Time)
		}
		assert.LessOrEqual(t, worst, engine.Millis(400))
	})
}

func TestTwoKeysOfOneActionHoldItTogether(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		keys := storage.DefaultSettings().Keys
		keys[storage.ActionLeft] = [2]storage.Key{"Left", "J"}
		r.Profile.Change(func(s *storage.Settings) { s.Keys = keys })
		game := start(r, apptest.Seeded(engine.Zen))
		r.Down(fyne.KeyLeft)
		r.Press(fyne.KeyJ)
		r.Wait(500 * time.Millisecond)
		assert.GreaterOrEqual(t, game.view.Player.Shifts, 3, "Left is still down")
		r.Press(desktop.KeyShiftRight)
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
		apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
			game := start(r, apptest.Seeded(c.mode))
			r.Wait(c.age)
			r.Press(fyne.KeyR)
			require.Equal(t, c.asks, r.HasDialog(), "%v", c)
			if c.asks {
				assert.Empty(t, game.visits().places)
				r.Tap("Restart")
			}
			assert.Equal(t, []string{"new game"}, game.visits().places)
		})
	}
}

func TestTheGameIsFiledAtOnceAndItsResultWaitsForTheBoardToFill(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game := start(r, apptest.Seeded(engine.Marathon))
		for game.view.Phase != engine.Ended {
			r.Press(fyne.KeySpace)
		}
		require.Len(t, r.Store.History(), 1)

		r.Strike(fyne.KeySpace, fyne.KeyEscape, fyne.KeyR, fyne.KeyP, fyne.KeyReturn)
		r.Wait(endingTime - time.Millisecond)
		assert.True(t, r.IsOpen())
		assert.Zero(t, *game.visits())
		r.Wait(time.Millisecond)
		assert.Equal(t, r.Store.History(), game.visits().results)
	})
}

func TestSprintShowsThePaceAgainstTheBest(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		best := start(r, apptest.Seeded(engine.Sprint))
		clearLines(r, best, 40)
		r.Press(fyne.KeyR)
		assert.Equal(t, []string{"again"}, best.visits().places, "Sprint restarts even while its board fills")

		game := start(r, apptest.Seeded(engine.Sprint))
		assert.Contains(t, r.Text(), "VS BEST—")
		r.Wait(500 * time.Millisecond)
		clearLines(r, game, engine.SplitLines)
		assert.Contains(t, r.Text(), "VS BEST+0.500")

		ann, err := r.Profile.AddPlayer("Ann")
		require.NoError(t, err)
		require.NoError(t, r.Profile.SwitchPlayer(ann.ID))
		start(r, apptest.Seeded(engine.Sprint))
		assert.Contains(t, r.Text(), "BEST—")
		assert.NotContains(t, r.Text(), "VS BEST", "the best is another player's")
	})
}

func TestWatchingTheBotStoresNothing(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game := start(r, apptest.Seeded(engine.Demo))
		r.Wait(3 * time.Second)
		assert.Positive(t, game.view.Player.Pieces)
		assert.Contains(t, r.Text(), "THE BOT’S SCORE")
		r.Shell.Unwind()
		assert.Empty(t, r.Store.Unfinished())
	})
}

func TestTheStageNamesTheGameAndOnlyRankedGamesAreItsLast(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		chosen := apptest.Seeded(engine.Sprint)
		chosen.SeedChosen = true
		r.Store.Finish("chosen", apptest.Play(t, chosen, apptest.ClearLines(40)))
		start(r, apptest.Seeded(engine.Sprint))
		assert.Contains(t, r.Text(), "LAST—")
		assert.NotContains(t, r.Text(), "Unranked")
		start(r, chosen)
		assert.Contains(t, r.Text(), "Sprint · Modern · Unranked")
	})
}

func TestRetroShowsWhatItsPlayersWatch(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		start(r, apptest.Seeded(engine.Marathon))
		assert.NotContains(t, r.Text(), "DROUGHT")

		setup := engine.NewSetup(engine.Marathon, engine.Retro)
		setup.Seed = 7
		game := start(r, setup)
		for game.view.Player.Lines < 2 {
			require.Equal(t, engine.Running, game.view.Phase)
			if game.view.Player.Falling.Piece != engine.NoPiece {
				apptest.Aim(game.Session)
			}
			for pieces := game.view.Player.Pieces; game.view.Player.Pieces == pieces; {
				r.Press(fyne.KeyDown)
			}
			r.Wait(700 * time.Millisecond)
		}
		board := game.view.Player
		assert.Contains(t, r.Text(), "Marathon · Retro")
		assert.Contains(t, r.Text(), fmt.Sprintf("QUAD RATE%.0f%%DROUGHT / MAX%d / %dBURNED%d",
			100*board.QuadShare(), board.Dealt.Drought, board.Dealt.LongestDrought, board.Burned()))
		assert.Contains(t, r.Text(), fmt.Sprintf("I%dO%dT%d", board.Dealt.Count(engine.PieceI), board.Dealt.Count(engine.PieceO), board.Dealt.Count(engine.PieceT)))
	})
}

func TestAWinGetsARibbonAndALossTheGreyFill(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		won := start(r, apptest.Seeded(engine.Sprint))
		clearLines(r, won, 40)
		r.Wait(fillTime)
		assert.Contains(t, r.Text(), "Finished!")
		board := apptest.FindAll[*widgets.Board](r.Driver)[0]
		ending := r.Window.Canvas().Capture()
		board.FillRows(0)
		assert.True(t, assert.ObjectsAreEqual(ending, r.Window.Canvas().Capture()), "no row was grey")

		lost := start(r, apptest.Seeded(engine.Sprint))
		for lost.view.Phase != engine.Ended {
			r.Press(fyne.KeySpace)
		}
		r.Wait(fillTime)
		assert.NotContains(t, r.Text(), "Finished!")
		ending = r.Window.Canvas().Capture()
		apptest.FindAll[*widgets.Board](r.Driver)[0].FillRows(0)
		assert.False(t, assert.ObjectsAreEqual(ending, r.Window.Canvas().Capture()))
	})
}
