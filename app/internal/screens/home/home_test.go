package home

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
)

// visits notes where Home leads, and the last game that it offered.
type visits struct {
	places []string
	game   engine.Setup
	due    int
}

func (v *visits) note(place string) { v.places = append(v.places, place) }

func (v *visits) OfferGame(setup engine.Setup) {
	v.game = setup
	v.note("play " + string(setup.Mode))
}
func (v *visits) ContinueGame(id storage.GameID) { v.note("continue " + string(id)) }
func (v *visits) ShowPlayers()                   { v.note("players") }
func (v *visits) ShowScores()                    { v.note("scores") }
func (v *visits) ShowSettings()                  { v.note("settings") }
func (v *visits) ShowHelp()                      { v.note("help") }
func (v *visits) ShowMenu()                      { v.note("menu") }

func (v *visits) ShowPuzzles()    { v.note("puzzles") }
func (v *visits) ShowOpeners()    { v.note("openers") }
func (v *visits) StartFinesse()   { v.note("finesse") }
func (v *visits) DuePuzzles() int { return v.due }

func (v *visits) ShowSeats([2]engine.Player) { v.note("seats") }
func (v *visits) RaceGame(id storage.GameID) { v.note("race " + string(id)) }

func show(r *apptest.Rig) *visits {
	nav := new(visits)
	apptest.Show(r, func(h *shell.Host) *Screen { return New(h, nav, nav, nav, r.Store, r.Profile) })
	return nav
}

func narrowDesktop() apptest.Device {
	d := apptest.Phone()
	d.Touch = false
	return d
}

func TestOneKeyPlaysTheLastModeWithItsOptions(t *testing.T) {
	for _, key := range []fyne.KeyName{fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace} {
		apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
			nav := show(r)
			assert.Contains(t, r.Text(), "150 lines, ever faster")
			r.Choose("Retro")
			r.Step("Start level", 2)
			assert.Contains(t, r.Text(), "As long as you last")
			r.Press(key)
			assert.Equal(t, []string{"play marathon"}, nav.places, key)
			assert.Equal(t, engine.Retro, nav.game.Rules)
			assert.Equal(t, 2, nav.game.Level)
		})
	}
	apptest.Run(t, narrowDesktop(), func(r *apptest.Rig) {
		nav := show(r)
		r.Press(fyne.KeyReturn)
		assert.Equal(t, []string{"play marathon"}, nav.places, "with no sheet first")
	})
}

func TestTheArrowsChooseAModeAndTabLeadsToItsOptions(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		nav := show(r)
		r.Press(fyne.KeyRight)
		assert.Contains(t, r.Text(), "Sprint\n40 lines against the clock")
		r.Press(fyne.KeyTab)
		require.IsType(t, &kit.Choice{}, r.Window.Canvas().Focused())
		r.Press(fyne.KeyRight, fyne.KeyReturn)
		assert.Equal(t, []string{"play sprint"}, nav.places)
		assert.Equal(t, engine.Retro, nav.game.Rules)
	})
}

func TestEnterInTheOptionsPlaysTheirModeRatherThanContinueAnother(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		save(r, engine.Dig)
		nav := show(r)
		r.Wait(apptest.Frame)
		assert.NotContains(t, r.Text(), "Enter plays", "it continues")
		r.TapCard("Sprint")
		assert.Contains(t, r.Text(), "Enter plays")
		r.Press(fyne.KeyTab, fyne.KeyReturn)
		assert.Equal(t, []string{"play sprint"}, nav.places)
	})
}

func TestTwoTapsPlay(t *testing.T) {
	for _, d := range []apptest.Device{apptest.Desktop(), apptest.Phone()} {
		apptest.Run(t, d, func(r *apptest.Rig) {
			nav := show(r)
			for _, title := range []string{"Dig", "Versus", "Custom"} {
				r.TapCard(title)
				r.Tap("Play")
			}
			r.TapCard("Watch the bot")
			r.Tap("Watch")
			assert.Equal(t, []string{"play dig", "play versus", "play custom", "play demo"}, nav.places)
		})
	}
}

func TestASheetKeepsTheKeysAndGivesWayToBackOrAWiderWindow(t *testing.T) {
	apptest.Run(t, narrowDesktop(), func(r *apptest.Rig) {
		nav := show(r)
		assert.NotContains(t, r.Text(), "RULES")
		r.Press(fyne.KeyRight, fyne.KeySpace)
		assert.Contains(t, r.Text(), "40 lines against the clock")
		r.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyEscape)
		assert.NotContains(t, r.Text(), "RULES")
		r.Press(fyne.KeyReturn)
		assert.Equal(t, []string{"play sprint"}, nav.places)

		r.TapCard("Dig")
		r.Window.Resize(fyne.NewSize(900, 700))
		r.Wait(apptest.Frame)
		r.TapCard("Dig")
		assert.Equal(t, []string{"play sprint", "play dig"}, nav.places)
	})
}

func TestGameKeysDoNothing(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		nav := show(r)
		for _, keys := range r.Profile.Settings().Keys {
			for _, key := range keys {
				if key != "Space" && key != "Escape" {
					r.Press(fyne.KeyName(key))
				}
			}
		}
		assert.Empty(t, nav.places)
	})
}

func TestEveryLinkLeadsOn(t *testing.T) {
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		nav := show(r)
		r.Tap("Scores")
		r.Tap("Settings")
		r.TapCard("How to play")
		r.TapIcon(theme.MenuIcon())
		r.Tap("") // the player's chip comes first of the buttons that are drawn over
		assert.Equal(t, []string{"scores", "settings", "help", "menu", "players"}, nav.places)
	})
}

func save(r *apptest.Rig, mode engine.Mode) {
	apptest.Play(r.TB, apptest.Seeded(mode), func(session *engine.Session) {
		time.Sleep(time.Second)
		r.Store.Save(storage.GameID(mode), session.Replay())
	})
}

func TestTheCardsShowBestsStreaksAndWaitingGames(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		daily := r.Store.Finish("daily", apptest.Play(r.TB, engine.NewSetup(engine.Daily, engine.Modern), nil))
		r.Store.Finish("match", apptest.Play(r.TB, apptest.Seeded(engine.Versus), nil))
		save(r, engine.Dig)
		save(r, engine.Sprint)
		nav := show(r)
		assert.Contains(t, r.Text(), "Daily"+r.Words.Points(daily.Score)+" · 1-day streak")
		assert.Contains(t, r.Text(), "Versus0–1")
		assert.Contains(t, r.Text(), "DigA game is waiting")
		assert.Contains(t, r.Text(), "ContinueSprint · Modern · Lines: 0 · 0:01")
		r.Press(fyne.KeyReturn)
		assert.Equal(t, []string{"continue sprint"}, nav.places)
	})
}

func TestACardHasThePlayersBestAndTheOptionsEveryonesTopThree(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		var scores []string
		for lines, name := range []string{"Ana", "Bo", "Cy %s", "Di"} {
			player, err := r.Profile.AddPlayer(name)
			require.NoError(t, err)
			require.NoError(t, r.Profile.SwitchPlayer(player.ID))
			game := r.Store.Finish(storage.NewGameID(), apptest.Play(r.TB, apptest.Seeded(engine.Marathon), apptest.ClearLines(2*lines)))
			scores = append(scores, r.Words.Points(game.Score))
		}
		require.NoError(t, r.Profile.SwitchPlayer(r.Profile.Players()[1].ID))
		show(r)
		assert.Contains(t, r.Text(), "Marathon"+scores[0])
		assert.Contains(t, r.Text(), "BESTDi1"+scores[3]+"Cy %s2"+scores[2]+"Bo3"+scores[1]+"Play")
	})
}

func TestCustomTakesItsChoicesAndRefusesABadSeed(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		nav := show(r)
		r.TapCard("Custom")
		r.Choose("Tall")
		assert.Contains(t, r.Text(), "15 columns by 25 rows")
		r.Step("Columns", -3)
		assert.NotContains(t, r.Text(), "15 columns")
		r.Choose("Turbo")
		apptest.FindAll[*kit.Entry](r.Driver)[0].SetText("lucky")
		r.Tap("Play")
		assert.Contains(t, r.Text(), "whole number")
		assert.Empty(t, nav.places)
		r.Tap("OK")

		apptest.FindAll[*kit.Entry](r.Driver)[0].SetText(" 42 ")
		r.Tap("Play")
		assert.Equal(t, engine.Turbo, nav.game.Rules)
		assert.Equal(t, []int{12, 25}, []int{nav.game.Width, nav.game.Height}, "a board of the player's own stays")
		assert.Equal(t, engine.Seed(42), nav.game.Seed)

		r.TapCard("Sprint")
		r.Tap("Play")
		assert.False(t, nav.game.SeedChosen, "the seed is Custom's alone")
	})
}
