package home

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/kit"
	"minofall/engine"
)

func lockDelays(r *apptest.Rig) *kit.Choice {
	return apptest.Find(r.Driver, func(c *kit.Choice) bool { return slices.Contains(c.Options, "500 ms") })
}

func saveSetup(r *apptest.Rig, name string) {
	r.Tap("Save this set-up")
	test.Type(r.Window.Canvas().Focused(), name)
	r.Tap("Save")
}

func TestCustomsOptionsReachItsGameAndNoOther(t *testing.T) {
	for _, d := range []apptest.Device{apptest.Desktop(), apptest.Phone()} {
		apptest.Run(t, d, func(r *apptest.Rig) {
			nav := show(r)
			r.TapCard("Custom")
			assert.Zero(t, r.Profile.SetupFor(engine.Custom).Custom)
			for _, option := range []string{"Time", "5:00", "20 rows/s", "250 ms", "3", "Off", "A row every 5 s"} {
				r.Choose(option)
			}
			assert.Contains(t, r.Text(), "Modern, with your own changes")
			r.Tap("Play")
			assert.Equal(t, engine.Goal{Kind: engine.GoalTime, Amount: 300_000}, nav.game.Goal)
			assert.Equal(t, engine.CustomRules{
				Gravity: engine.Chosen[engine.Gravity](50_000), LockDelay: engine.Chosen[engine.Millis](250),
				Previews: engine.Chosen(3), Hold: engine.Chosen(false), GarbageEvery: 5000,
			}, nav.game.Custom)
			assert.Equal(t, nav.game.Custom, r.Store.Settings().Memory.CustomRules)
			for _, mode := range engine.AllModes() {
				assert.NoError(t, r.Profile.SetupFor(mode).Check(), mode)
			}
		})
	}
}

func TestTheArrowsChangeCustomsOptions(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		nav := show(r)
		r.TapCard("Custom")
		r.Window.Canvas().Focus(apptest.FindAll[*kit.Entry](r.Driver)[0])
		r.Press(fyne.KeyDown, fyne.KeyRight, fyne.KeyDown, fyne.KeyLeft, fyne.KeyReturn)
		assert.Equal(t, engine.Goal{Kind: engine.GoalLines, Amount: 40}, nav.game.Goal)
		assert.Equal(t, engine.CustomRules{Gravity: engine.Chosen(engine.InstantGravity)}, nav.game.Custom)
	})
}

func TestInstantGravityAlwaysHasALockDelay(t *testing.T) {
	for _, order := range [][]string{{"Retro", "Instant"}, {"Instant", "Retro"}, {"0 ms", "Instant"}} {
		apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
			show(r)
			r.TapCard("Custom")
			r.Choose(order[0])
			r.Choose(order[1])
			assert.Contains(t, r.Text(), "Instant gravity needs a lock delay.")
			assert.Equal(t, "500 ms", lockDelays(r).Selected)
			assert.NotContains(t, lockDelays(r).Options, "0 ms")
			for _, option := range lockDelays(r).Options {
				lockDelays(r).SetSelected(option)
				assert.Equal(t, option, lockDelays(r).Selected)
				assert.NoError(t, r.Profile.SetupFor(engine.Custom).Check())
			}
		})
	}
}

func TestValuesFromTheCommandLineAreOnOffer(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		setup := engine.NewSetup(engine.Custom, engine.Modern)
		setup.Goal = engine.Goal{Kind: engine.GoalLines, Amount: 37}
		setup.Custom = engine.CustomRules{Gravity: engine.Chosen[engine.Gravity](2_000_000), LockDelay: engine.Chosen[engine.Millis](33), GarbageEvery: 1500}
		r.Profile.RememberSetup(setup)
		show(r)
		var shown []string
		for _, choice := range apptest.FindAll[*kit.Choice](r.Driver) {
			assert.Contains(t, choice.Options, choice.Selected)
			shown = append(shown, choice.Selected)
		}
		assert.Equal(t, []string{"Modern", "Lines", "37", "0.50 rows/s", "33 ms", "Rule set's own", "Rule set's own", "A row every 1.5 s"}, shown)
	})
}

func TestASetUpIsKeptChosenAndRemovedByName(t *testing.T) {
	const name = "**%s** <b>{{.X}}"
	for _, d := range []apptest.Device{apptest.Desktop(), apptest.Phone()} {
		apptest.Run(t, d, func(r *apptest.Rig) {
			nav := show(r)
			seed := func() *kit.Entry { return apptest.FindAll[*kit.Entry](r.Driver)[0] }
			r.TapCard("Custom")
			r.Choose("Wide")
			r.Choose("Lines")
			seed().SetText("42")
			saveSetup(r, name)
			assert.Contains(t, r.Text(), name)

			r.Choose("Retro")
			r.Choose("Time")
			seed().SetText("")
			assert.NotContains(t, r.Text(), name)
			r.Choose(name)
			r.Tap("Play")
			require.Len(t, r.Profile.CustomSetups(), 1)
			assert.Equal(t, r.Profile.CustomSetups()[0].Setup, nav.game)
			assert.Equal(t, []any{engine.Wide, engine.GoalLines, engine.Seed(42)}, []any{nav.game.Rules, nav.game.Goal.Kind, nav.game.Seed})

			r.TapCard("Custom")
			r.TapIcon(theme.DeleteIcon())
			assert.Contains(t, r.Text(), name)
			r.Tap("Remove")
			assert.Empty(t, r.Profile.CustomSetups())
			assert.NotContains(t, r.Text(), "YOUR SET-UPS")
		})
	}
}

func TestOfTwoSetUpsThatAreAlikeTheChosenOneIsRemoved(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		show(r)
		r.TapCard("Custom")
		for _, name := range []string{"One", "Two", "Three"} {
			saveSetup(r, name)
		}
		r.Choose("Two")
		r.TapIcon(theme.DeleteIcon())
		r.Tap("Remove")
		assert.Equal(t, []string{"One", "Three"}, apptest.FindAll[*kit.Choice](r.Driver)[0].Options)

		saveSetup(r, " ")
		assert.Contains(t, r.Text(), "Type a name first.")
	})
}
