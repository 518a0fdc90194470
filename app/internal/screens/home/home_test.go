package home

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
)

// visits notes where Home leads.
type visits []string

func (v *visits) ChooseMode(mode engine.Mode)    { *v = append(*v, "choose "+string(mode)) }
func (v *visits) StartGame(setup engine.Setup)   { *v = append(*v, "start "+string(setup.Mode)) }
func (v *visits) ContinueGame(id storage.GameID) { *v = append(*v, "continue "+string(id)) }
func (v *visits) ShowScores()                    { *v = append(*v, "scores") }
func (v *visits) ShowSettings()                  { *v = append(*v, "settings") }
func (v *visits) ShowHelp()                      { *v = append(*v, "help") }
func (v *visits) ShowMenu()                      { *v = append(*v, "menu") }

func show(r *apptest.Rig) *visits {
	nav := new(visits)
	apptest.Show(r, func(h *shell.Host) *Screen { return New(h, nav, r.Store, r.Profile) })
	return nav
}

func TestEnterOrSpaceChoosesTheLastModeWithItsOptions(t *testing.T) {
	for _, key := range []fyne.KeyName{fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace} {
		apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
			nav := show(r)
			assert.Contains(t, r.Text(), "150 lines, ever faster")
			r.Choose("Retro")
			r.Choose("Level 9")
			assert.Contains(t, r.Text(), "As long as you last")
			r.Press(key)
			assert.Equal(t, visits{"choose marathon"}, *nav, key)
			setup := r.Profile.SetupFor(engine.Marathon)
			assert.Equal(t, engine.Retro, setup.Rules)
			assert.Equal(t, 9, setup.Level)
		})
	}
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
		assert.Empty(t, *nav)
	})
}

func TestEveryLinkLeadsOn(t *testing.T) {
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		nav := show(r)
		for _, link := range []string{"Scores", "Settings", "How to play", "Watch the bot"} {
			r.Tap(link)
		}
		r.TapIcon(theme.MenuIcon())
		r.TapCard("Dig")
		assert.Equal(t, visits{"scores", "settings", "help", "start demo", "menu", "choose dig"}, *nav)
	})
}

func TestTheCardsShowBestsStreaksAndWaitingGames(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		daily := r.Store.Finish("daily", apptest.Play(r.TB, engine.NewSetup(engine.Daily, engine.Modern), nil))
		r.Store.Finish("match", apptest.Play(r.TB, apptest.Seeded(engine.Versus), nil))
		for _, mode := range []engine.Mode{engine.Dig, engine.Sprint} {
			apptest.Play(r.TB, apptest.Seeded(mode), func(session *engine.Session) {
				time.Sleep(time.Second)
				r.Store.Save(storage.GameID(mode), session.Replay())
			})
		}
		nav := show(r)
		assert.Contains(t, r.Text(), "DailyStreak in days: 1"+r.Words.Points(daily.Score))
		assert.Contains(t, r.Text(), "VersusAgainst the bot0–1")
		assert.Contains(t, r.Text(), "DigA game is waiting")
		assert.Contains(t, r.Text(), "ContinueSprint · Modern · Lines: 0 · 0:01")
		assert.Contains(t, r.Text(), "Sprint40 lines against the clock")
		r.Press(fyne.KeyReturn)
		assert.Equal(t, visits{"continue sprint"}, *nav)
	})
}
