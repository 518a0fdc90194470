package play

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/engine"
	"minofall/storage"
)

func forgetHints(r *apptest.Rig) { r.Profile.Remember(func(m *storage.Memory) { m.HintsUsed = 0 }) }

func TestEachHintNamesThePlayersOwnKeyUntilItIsUsed(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		forgetHints(r)
		r.Profile.Change(func(s *storage.Settings) { s.Keys[storage.ActionHold] = [2]storage.Key{"K"} })
		start(r, apptest.Seeded(engine.Marathon))
		hints := []struct {
			key   fyne.KeyName
			shown string
		}{{fyne.KeyRight, "Move←→"}, {fyne.KeyX, "TurnZ↑"}, {fyne.KeyDown, "Soft drop↓"}, {fyne.KeyK, "HoldK"}, {fyne.KeySpace, "Hard dropSpace"}}
		for i, used := range hints {
			for _, waiting := range hints[i:] {
				assert.Contains(t, r.Text(), waiting.shown)
			}
			r.Press(used.key)
			assert.NotContains(t, r.Text(), used.shown)
		}
		assert.Contains(t, r.Text(), "PauseP")
		r.Press(fyne.KeyP)
		for _, hint := range hints {
			assert.Contains(t, r.Text(), hint.shown, "a pause lists them all")
		}
		assert.Equal(t, storage.AllHints, r.Store.Settings().Memory.HintsUsed)
	})
}

func TestTheHintsAreOfTheDeviceAndTheRules(t *testing.T) {
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		forgetHints(r)
		game := start(r, engine.NewSetup(engine.Marathon, engine.Retro))
		assert.Equal(t, engine.Running, game.view.Phase, "nothing stands before the first game")
		assert.Contains(t, r.Text(), "MoveDrag sideways")
		assert.NotRegexp(t, "Hard drop|Hold", r.Text())

		start(r, apptest.Seeded(engine.Marathon))
		assert.Contains(t, r.Text(), "HoldSwipe up")
		assert.Contains(t, r.Text(), "MoveDrag sideways")

		start(r, apptest.Seeded(engine.Demo))
		assert.NotContains(t, r.Text(), "Move")
	})
}

func TestHintsInAPhonesWellGiveWayToTheStack(t *testing.T) {
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		forgetHints(r)
		game := start(r, apptest.Seeded(engine.Marathon))
		for game.view.Player.StackHeight < 12 {
			game.Session.Tap(engine.HardDrop)
			r.Wait(apptest.Frame)
		}
		assert.NotContains(t, r.Text(), "Swipe up")
		assert.Equal(t, storage.HintHardDrop, r.Store.Settings().Memory.HintsUsed)
	})
}

func TestALongGameEndsTheHintsThatItShowed(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		forgetHints(r)
		game := start(r, engine.NewSetup(engine.Marathon, engine.Retro))
		game.view.Player.Lines, game.view.Player.Pieces = fluentLines, 100
		game.people[0].tutor.noteMoves()
		assert.Equal(t, storage.AllHints&^storage.HintHold&^storage.HintHardDrop, r.Store.Settings().Memory.HintsUsed)
	})
}
