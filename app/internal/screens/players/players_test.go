package players

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
)

// staying makes each change, and leaves the screen open.
type staying struct{ *apptest.Rig }

func (n staying) ChangePlayer(change func() error) { require.NoError(n.TB, change()) }
func (n staying) ShowPlayers()                     { n.Shell.Refresh() }

func show(r *apptest.Rig) {
	apptest.Show(r, func(h *shell.Host) *Screen { return New(h, staying{r}, r.Profile) })
}

func typeName(r *apptest.Rig, name string) { test.Type(r.Window.Canvas().Focused(), name) }

func names(r *apptest.Rig) (all []string) {
	for _, player := range r.Profile.Players() {
		all = append(all, player.String())
	}
	return all
}

func TestPlayersAreAddedRenamedSwitchedAndRemovedByKeys(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		show(r)
		r.Press(fyne.KeyDown, fyne.KeyReturn)
		typeName(r, "Ann")
		r.Press(fyne.KeyReturn)
		require.Equal(t, "Ann", r.Profile.Player().Name)

		show(r)
		r.Press(fyne.KeyRight, fyne.KeyReturn)
		typeName(r, "Bo")
		r.Press(fyne.KeyReturn)
		require.Equal(t, []string{"Player 1", "Bo"}, names(r))

		r.Press(fyne.KeyRight, fyne.KeyReturn, fyne.KeyReturn)
		require.Len(t, names(r), 2, "Cancel has the focus")
		r.Press(fyne.KeyReturn, fyne.KeyLeft, fyne.KeyReturn)
		assert.Equal(t, []string{"Player 1"}, names(r))
		bin := apptest.Find(r.Driver, func(b *kit.Button) bool { return b.Icon != nil && b.Icon.Name() == theme.DeleteIcon().Name() })
		assert.True(t, bin.Disabled(), "the last player stays")
	})
}

func TestARefusedNameIsExplainedAndKept(t *testing.T) {
	for name, why := range map[string]string{
		" ": "Type a name first.", "PLAYER 1": "Another player has that name.",
		strings.Repeat("a", 25): "at most 24 characters", "a\u202eb": "control characters",
	} {
		apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
			show(r)
			r.Tap("Add a player")
			typeName(r, name)
			r.Tap("Add")
			assert.Contains(t, r.Text(), why)
			assert.Equal(t, name, apptest.FindAll[*kit.Entry](r.Driver)[0].Text)
			assert.Len(t, names(r), 1)
		})
	}
}

func TestTheSpaceThatOpensTheDialogIsNotTyped(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		require.NoError(t, r.Profile.RenamePlayer(r.Profile.Player().ID, "Ann"))
		show(r)
		r.Press(fyne.KeyRight)
		r.Down(fyne.KeySpace)
		typeName(r, " ")
		assert.Equal(t, "Ann", apptest.FindAll[*kit.Entry](r.Driver)[0].Text)
	})
}

func TestAskNameTakesASoftKeyboardsEnter(t *testing.T) {
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		named := 0
		ask := func() { AskName(r.Shell.Dialogs, r.Profile, func() { named++ }) }
		ask()
		r.Tap("Not now")
		assert.Zero(t, named)
		ask()
		typeName(r, "小明")
		r.Window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		assert.Equal(t, []string{"小明"}, names(r))
		assert.Equal(t, 1, named)
		assert.False(t, r.HasDialog())
	})
}
