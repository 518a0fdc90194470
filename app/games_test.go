package app

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/kit"
	"minofall/app/internal/stage"
	"minofall/engine"
)

func TestHomeStartsAGameWithItsOptions(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.Choose("Retro")
		r.Step("Start level", 9)
		r.Press(fyne.KeyEscape, fyne.KeyReturn)
		setup := r.router.game.Setup()
		assert.Equal(t, engine.Marathon, setup.Mode)
		assert.Equal(t, engine.Retro, setup.Rules)
		assert.Equal(t, 9, setup.Level)
	})
}

func TestVersusAndCustomStartWithTheirChoices(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.TapCard("Versus")
		r.Choose("Expert")
		r.Tap("Play")
		assert.Equal(t, 4, r.router.game.Setup().Rival)

		r.chooseFromMenu("Home")
		r.TapCard("Custom")
		r.Step("Columns", -6)
		r.Tap("Play")
		assert.Equal(t, 4, r.router.game.Setup().Width)
		assert.Equal(t, 4, r.store.Settings().Memory.CustomWidth)
	})
}

func TestEveryModeContinuesWhereItWasLeft(t *testing.T) {
	for _, mode := range engine.AllModes() {
		run(t, apptest.Desktop(), func(r *rig) {
			r.play(apptest.Seeded(mode))
			r.Press(fyne.KeyLeft, fyne.KeySpace, fyne.KeyC, fyne.KeyUp, fyne.KeyP)
			left := r.view()
			r.Tap("Home")
			assert.Contains(t, r.Text(), "Continue")

			r.Press(fyne.KeyReturn)
			assert.Equal(t, left, r.view(), mode)
			assert.Equal(t, engine.Paused, left.Phase)
		})
	}
}

func TestANewGameOffersTheUnfinishedOneAndGivesItUp(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(apptest.Seeded(engine.Marathon))
		r.clearALine()
		first := r.router.game.ID
		r.chooseFromMenu("Home")
		r.TapCard("Marathon")
		r.Tap("Continue")
		assert.Equal(t, first, r.router.game.ID)

		r.chooseFromMenu("New")
		r.Tap("New")
		history := r.store.History()
		require.Len(t, history, 1)
		assert.True(t, history[0].GivenUp)
		assert.Equal(t, r.router.game.ID, r.store.Unfinished()[0].ID)
	})
}

func TestTheMenuPausesAndResumesFromAnyScreen(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(apptest.Seeded(engine.Marathon))
		id := r.router.game.ID
		for _, away := range []string{"Pause", "Scores", "Settings", "How to play", "Home"} {
			r.chooseFromMenu(away)
			if away != "Home" {
				assert.Equal(t, engine.Paused, r.view().Phase, away)
			}
			r.chooseFromMenu("Resume")
			assert.Equal(t, playRoute, r.shell.Showing(), away)
			assert.Equal(t, engine.CountingDown, r.view().Phase, away)
			assert.Equal(t, id, r.router.game.ID, away)
		}
		r.chooseFromMenu("Restart")
		assert.NotEqual(t, id, r.router.game.ID)
	})
}

func TestMashingThroughTheEndOfAGameLeavesItsResultShowing(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(apptest.Seeded(engine.Marathon))
		r.clearALine()
		for r.view().Phase != engine.Ended {
			r.Press(fyne.KeySpace)
		}
		for range 25 {
			r.Press(fyne.KeySpace, fyne.KeyLeft, fyne.KeyEscape, fyne.KeyR)
		}
		require.Equal(t, resultRoute, r.shell.Showing())
		assert.Contains(t, r.Text(), "New record!")
		assert.Nil(t, r.router.game)

		r.Wait(time.Second)
		r.Press(fyne.KeySpace)
		assert.Equal(t, playRoute, r.shell.Showing())
	})
}

func TestPlayFromHereIsUnrankedAndSparesTheUnfinishedGame(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(apptest.Seeded(engine.Marathon))
		r.Press(fyne.KeySpace, fyne.KeySpace, fyne.KeySpace)
		game := r.router.game
		r.router.ShowReplay(game.Session.Replay())
		r.Press(fyne.KeyRight)
		r.Tap("Play from here")
		r.Wait(stage.CountdownTime)
		assert.Equal(t, 1, r.view().Player.Pieces)
		r.clearALine()
		r.Press(fyne.KeyR)
		r.Wait(stage.CountdownTime)
		assert.Equal(t, 1, r.view().Player.Pieces, "it restarts from the same place")
		assert.Empty(t, r.store.History(), "and what is given up is not kept")

		r.topOut()
		assert.Contains(t, r.Text(), "Unranked")
		assert.Empty(t, r.store.Top(game.Setup().Category()))
		assert.Equal(t, game.ID, r.store.Unfinished()[0].ID)
		r.Tap("Play again")
		assert.Equal(t, 1, r.view().Player.Pieces, "and so does Play again")
	})
}

func TestSettingsChangedInAPauseApplyToTheGameAndItsReplay(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(apptest.Seeded(engine.Zen))
		r.Press(fyne.KeyP)
		r.Tap("Settings")
		r.Tap("Handling")
		softDrop := apptest.FindAll[*kit.Slider](r.Driver)[2]
		softDrop.SetValue(softDrop.Max)
		assert.Zero(t, r.store.Settings().Handling.SDF, "the top of the slider is instant")
		r.Tap("Keys")
		r.Tap("←")
		r.Press(fyne.KeyJ, fyne.KeyEscape, fyne.KeyP)
		r.Wait(stage.CountdownTime)
		r.Press(fyne.KeyJ, fyne.KeyDown, fyne.KeyLeft)

		board := r.view().Player
		assert.Equal(t, 1, board.Shifts)
		assert.Equal(t, board.Ghost, board.Falling)
		assert.NoError(t, r.router.game.Session.Replay().Verify())
	})
}

func TestPlayFromHereAsksBeforeItGivesUpOtherPractice(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		practise := func(mode engine.Mode) {
			r.router.ShowReplay(apptest.Play(t, apptest.Seeded(mode), nil))
			r.Press(fyne.KeyRight)
			r.Tap("Play from here")
		}
		practise(engine.Marathon)
		first := r.router.game.ID
		r.chooseFromMenu("Home")
		practise(engine.Sprint)
		assert.Contains(t, r.Text(), "Marathon · Modern · Practice")
		r.Tap("Cancel")
		assert.Equal(t, first, r.store.Unfinished()[0].ID)

		r.Tap("Play from here")
		r.Tap("New")
		require.Len(t, r.store.Unfinished(), 1)
		assert.Equal(t, engine.Sprint, r.store.Unfinished()[0].Mode)
	})
}

func TestContinueNamesTheRulesOfTheGameItself(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(engine.NewSetup(engine.Marathon, engine.Retro))
		r.chooseFromMenu("Home")
		r.Choose("Modern")
		assert.Contains(t, r.Text(), "ContinueMarathon · Retro")
		r.TapCard("Marathon")
		assert.Contains(t, r.Text(), "Marathon · Retro")
		r.Tap("Continue")
		assert.Contains(t, r.Text(), "Marathon · Retro")
	})
}

func TestRetroStartsAtLevel29(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.Choose("Retro")
		r.Step("Start level", -1)
		r.TapCard("Marathon")
		assert.Equal(t, 29, r.view().Player.Level)
		assert.Equal(t, 29, r.store.Settings().Memory.Level)
	})
}

func TestScoresOpensOnTheGameJustPlayed(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(apptest.Seeded(engine.Marathon))
		marathon := r.router.game.ID
		r.play(apptest.Seeded(engine.Sprint))
		r.router.ContinueGame(marathon)
		r.chooseFromMenu("Resume")
		r.Wait(stage.CountdownTime)
		r.topOut()
		r.chooseFromMenu("Scores")
		assert.Contains(t, r.Text(), "MarathonModernEndless1Just playedPlayer 1")
	})
}

func TestMenuItemsThatWouldDoNothingAreGreyedOut(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		greyed := func() (labels []string) {
			for _, item := range r.native.MainMenu().Items[0].Items {
				if item.Disabled {
					labels = append(labels, item.Label)
				}
			}
			return labels
		}
		assert.Equal(t, []string{"Pause", "Resume", "Home"}, greyed())
		r.play(apptest.Seeded(engine.Marathon))
		assert.Empty(t, greyed())
		r.chooseFromMenu("Home")
		assert.Equal(t, []string{"Pause", "Home"}, greyed())
		r.chooseFromMenu("Resume")
		r.Wait(stage.CountdownTime)
		r.topOut()
		assert.Equal(t, []string{"Pause", "Resume"}, greyed())
	})
}

func TestADailyGameIsOfThePlayersOwnDay(t *testing.T) {
	defer func(zone *time.Location) { time.Local = zone }(time.Local)
	time.Local = time.FixedZone("Los Angeles", -8*60*60)
	run(t, apptest.Desktop(), func(r *rig) { // its clock starts as 2000 does in UTC
		r.router.StartGame(engine.NewSetup(engine.Daily, engine.Modern)) // as the command line does
		assert.Equal(t, engine.Seed(19991231), r.router.game.Setup().Seed)
		assert.Equal(t, r.profile.SetupFor(engine.Daily), r.router.game.Setup(), "Home shows that day's table")
	})
}
