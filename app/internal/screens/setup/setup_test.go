package setup

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
)

func TestCustomTakesItsChoicesAndRefusesABadSeed(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		var setup engine.Setup
		apptest.Show(r, func(h *shell.Host) *Custom {
			return NewCustom(h, r.Profile.SetupFor(engine.Custom), func(chosen engine.Setup) { setup = chosen })
		})
		r.Choose("Turbo")
		r.Choose("4")
		apptest.FindAll[*kit.Entry](r.Driver)[0].SetText("lucky")
		r.Tap("Start")
		assert.Contains(t, r.Text(), "whole number")
		assert.Zero(t, setup)
		r.Tap("OK")

		apptest.FindAll[*kit.Entry](r.Driver)[0].SetText(" 42 ")
		r.Tap("Start")
		assert.Equal(t, engine.Turbo, setup.Rules)
		assert.Equal(t, 4, setup.Width)
		assert.Equal(t, engine.Seed(42), setup.Seed)
		assert.True(t, setup.SeedChosen)
	})
}

func TestTheLastRivalHasTheFocus(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		r.Profile.Remember(func(m *storage.Memory) { m.Rival = 3 })
		var rivals []int
		apptest.Show(r, func(h *shell.Host) *Rival {
			return NewRival(h, r.Store, r.Profile.SetupFor(engine.Versus), func(chosen engine.Setup) { rivals = append(rivals, chosen.Rival) })
		})
		r.Press(fyne.KeyReturn, fyne.KeyDown, fyne.KeyReturn)
		r.TapCard("Novice")
		assert.Equal(t, []int{3, 4, 1}, rivals)
	})
}

func TestCustomTakesTheBoardOfItsRules(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		var setup engine.Setup
		apptest.Show(r, func(h *shell.Host) *Custom {
			return NewCustom(h, r.Profile.SetupFor(engine.Custom), func(chosen engine.Setup) { setup = chosen })
		})
		r.Choose("Tall")
		assert.Contains(t, r.Text(), "15 columns by 25 rows")
		r.Tap("Start")
		assert.Equal(t, []int{15, 25}, []int{setup.Width, setup.Height})
		r.Choose("6")
		assert.NotContains(t, r.Text(), "15 columns")

		r.Profile.ChooseRules(engine.Turbo)
		assert.Equal(t, 14, r.Profile.SetupFor(engine.Custom).Width, "so do rules that were chosen on Home")
		r.Profile.Remember(func(m *storage.Memory) { m.CustomWidth = 6 })
		r.Profile.ChooseRules(engine.Wide)
		assert.Equal(t, 6, r.Profile.SetupFor(engine.Custom).Width, "but a board of the player's own stays")
	})
}
