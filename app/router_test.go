package app

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/engine"
)

func TestAResultLeadsToItsReplayAndOnToItsReview(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(apptest.Seeded(engine.Marathon))
		r.topOut()
		r.Tap("Replay")
		assert.Equal(t, replayRoute, r.shell.Showing())
		r.Tap("Review")
		assert.Equal(t, reviewRoute, r.shell.Showing())
		r.TapIcon(theme.NavigateBackIcon())
		assert.Equal(t, replayRoute, r.shell.Showing())
	})
}

func TestAGameDeletedOnItsResultIsGoneFromTheHistoryBeneath(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(apptest.Seeded(engine.Marathon))
		r.topOut()
		r.chooseFromMenu("Scores")
		r.Tap("History")
		r.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
		r.Tap("Delete")
		r.Tap("Delete")
		assert.Empty(t, r.store.History())
		assert.Contains(t, r.Text(), "No games here yet")
	})
}

func TestAScreenThatIsOpenIsReturnedTo(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.Tap("Settings")
		r.Tap("Keys")
		r.chooseFromMenu("How to play")
		r.chooseFromMenu("Settings")
		assert.Contains(t, r.Text(), "Move left")
		r.Press(fyne.KeyEscape)
		assert.Equal(t, homeRoute, r.shell.Showing())
	})
}

func writeReplay(tb testing.TB, path string, mode engine.Mode, damage func([]byte) []byte) {
	data, err := apptest.Play(tb, apptest.Seeded(mode), nil).MarshalBinary()
	require.NoError(tb, err)
	if damage != nil {
		data = damage(data)
	}
	require.NoError(tb, os.WriteFile(path, data, 0o600))
}

func TestABadReplayFileGetsItsCause(t *testing.T) {
	path := filepath.Join(apptest.Home(t), "a.minofall")
	run(t, apptest.Desktop(), func(r *rig) {
		for message, damage := range map[string]func([]byte) []byte{
			"not a Minofall replay": func([]byte) []byte { return []byte("\x89PNG and so on") },
			"is damaged":            func(good []byte) []byte { return good[:len(good)-3] },
			"newer version":         func([]byte) []byte { return []byte("MINOFALL\xff") },
		} {
			writeReplay(r.TB, path, engine.Marathon, damage)
			r.chooseFromMenu("Open replay…")
			r.OpenFile("a.minofall")
			assert.Contains(t, r.Text(), message)
			r.Tap("OK")
		}
	})
}

func TestOfTwoReplayFilesTheOneChosenLastOpens(t *testing.T) {
	home := apptest.Home(t)
	run(t, apptest.Desktop(), func(r *rig) {
		writeReplay(r.TB, filepath.Join(home, "slow.minofall"), engine.Marathon, nil)
		writeReplay(r.TB, filepath.Join(home, "quick.minofall"), engine.Sprint, nil)
		r.Queue.Hold(true)
		var results []func()
		for _, name := range []string{"slow.minofall", "quick.minofall"} {
			r.chooseFromMenu("Open replay…")
			r.OpenFile(name)
			results = append(results, r.Queue.Take()...)
		}
		require.Len(t, results, 2)
		results[1]()
		results[0]()
		assert.Contains(t, r.Text(), "Sprint · Modern")
		r.Press(fyne.KeyEscape)
		assert.Equal(t, homeRoute, r.shell.Showing())
	})
}
