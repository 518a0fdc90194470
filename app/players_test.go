package app

import (
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/cli"
	"minofall/engine"
	"minofall/storage"
)

func TestAGameIsClosedUnderItsOwnPlayer(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(apptest.Seeded(engine.Marathon))
		r.Press(fyne.KeySpace)
		r.chooseFromMenu("Players")
		r.Tap("Add a player")
		test.Type(r.native.Canvas().Focused(), "Ann")
		r.Press(fyne.KeyReturn)
		assert.Equal(t, playersRoute, r.shell.Showing())
		assert.Nil(t, r.router.game)
		assert.Empty(t, r.profile.Unfinished())

		r.Press(fyne.KeyUp, fyne.KeyReturn)
		assert.Equal(t, homeRoute, r.shell.Showing())
		require.Len(t, r.profile.Unfinished(), 1)
		assert.Equal(t, "Player 1", r.profile.Unfinished()[0].Player)
	})
}

func TestRemovingAnotherPlayerLeavesTheGameOpen(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		game := apptest.Seeded(engine.Marathon)
		r.takeOver(cli.Launch{Play: &game, Player: "Ann"})
		r.chooseFromMenu("Players")
		r.TapIcon(theme.DeleteIcon())
		r.Tap("Remove")
		assert.Len(t, r.profile.Players(), 1)
		assert.NotNil(t, r.router.game)
	})
}

func TestALaunchPicksOrMakesItsPlayer(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		game := apptest.Seeded(engine.Marathon)
		r.profile.Change(func(s *storage.Settings) { s.Handling.DAS = 50 })
		r.play(game)
		r.Press(fyne.KeySpace)
		r.takeOver(cli.Launch{Play: &game, Player: "Ann"})
		assert.Equal(t, "Ann", r.profile.Player().Name)
		assert.Equal(t, engine.DefaultHandling(), r.router.game.Setup().Handling)

		sprint := apptest.Seeded(engine.Sprint)
		r.takeOver(cli.Launch{Play: &sprint, Player: "player 1"})
		assert.Len(t, r.profile.Players(), 2)
		assert.EqualValues(t, 50, r.router.game.Setup().Handling.DAS)
		_, kept := r.profile.UnfinishedLike(game)
		assert.True(t, kept, "Ann's Marathon gave up nobody else's")

		for i := range storage.MaxPlayers - 2 {
			_, err := r.profile.AddPlayer(strconv.Itoa(i))
			require.NoError(t, err)
		}
		r.takeOver(cli.Launch{Play: &game, Player: "One more"})
		assert.Contains(t, r.Text(), "There can be 16 players")
		assert.Equal(t, homeRoute, r.shell.Showing())
	})
}
