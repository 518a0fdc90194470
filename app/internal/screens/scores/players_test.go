package scores

import (
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/storage"
)

func rankOf(row *gameRow) (rank string) {
	apptest.Walk(row.rank.Root, fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
		if label, ok := object.(*canvas.Text); ok {
			rank = label.Text
		}
	})
	return rank
}

// listed returns the rank, the name and the marks of each row that shows.
func listed(r *apptest.Rig) (rows []string) {
	for _, row := range apptest.FindAll[*gameRow](r.Driver) {
		rows = append(rows, strings.TrimSpace(rankOf(row)+" "+row.cells[playerColumn].Text+" "+row.marks.Text))
	}
	return rows
}

func playAs(r *apptest.Rig, name string) storage.Player {
	player, err := r.Profile.FindOrAddPlayer(name)
	require.NoError(r.TB, err)
	require.NoError(r.TB, r.Profile.SwitchPlayer(player.ID))
	return player
}

func TestEveryoneIsListedButProgressIsOnesOwn(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		finish(r, "first")
		ann := playAs(r, "Ann")
		finish(r, "second")
		finish(r, "third")
		show(r, r.Store)
		assert.Equal(t, []string{"1 Player 1", "2 Ann", "3 Ann"}, listed(r))
		r.Tap("Progress")
		assert.Contains(t, r.Text(), "GAMES2TIME")

		require.NoError(t, r.Profile.RenamePlayer(ann.ID, "%s {{.}}"))
		r.Tap("History")
		assert.Equal(t, []string{"%s {{.}}", "%s {{.}}", "Player 1"}, listed(r))
	})
}

func TestOnesBestShowsUnderTheTopTen(t *testing.T) {
	tall := apptest.Desktop()
	tall.Height = 900
	apptest.Run(t, tall, func(r *apptest.Rig) {
		for i := range 10 {
			finish(r, storage.GameID(strconv.Itoa(i)))
		}
		playAs(r, "Ann")
		finish(r, "best")
		finish(r, "equal")
		show(r, r.Store)
		assert.Equal(t, []string{"10 Player 1", "Ann Your best"}, listed(r)[9:])
	})
}

func TestAWideNameLeavesRoomForTheResult(t *testing.T) {
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		playAs(r, strings.Repeat("W", storage.MaxNameLength))
		finish(r, "a")
		show(r, r.Store)
		row := apptest.FindAll[*gameRow](r.Driver)[0]
		name, result := row.cells[playerColumn], row.cells[resultColumn]
		assert.Regexp(t, "^W{8,}…$", name.Text)
		assert.Less(t, name.Position().X+name.MinSize().Width, result.Position().X)
	})
}
