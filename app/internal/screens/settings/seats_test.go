package settings

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
)

// showSeats has Ben on the left, who is not the current player, and a guest on the right.
func showSeats(r *apptest.Rig) storage.Player {
	ben, err := r.Profile.AddPlayer("Ben")
	require.NoError(r.TB, err)
	apptest.Show(r, func(h *shell.Host) *Seats { return NewSeats(h, r.Profile, r.Keymap, [2]engine.Player{ben.Seated()}) })
	return ben
}

func TestASeatTakesTheOthersKeyOnlyIfThePlayerAgrees(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		showSeats(r)
		r.Tap("A")
		r.Press(fyne.KeyLeft)
		assert.Contains(t, r.Text(), "← is the key for “Guest · Move left”. Use it for “Ben · Move left” instead?")
		r.Tap("Use it here")
		r.Tap("W")
		r.Press(fyne.KeySpace) // a solo key is free to take
		settings := r.Store.Settings()
		assert.Equal(t, [][2]storage.Key{{"Left"}, {"Space"}, {}}, [][2]storage.Key{
			settings.Seats[0].Keys[storage.ActionLeft], settings.Seats[0].Keys[storage.ActionHardDrop], settings.Seats[1].Keys[storage.ActionLeft],
		})
		assert.Equal(t, storage.DefaultSettings().Keys, settings.Keys)
		assert.Contains(t, r.Text(), "No key for “Move left”")

		r.Tap("Reset both players’ keys")
		assert.Equal(t, storage.DefaultSettings().Seats, r.Store.Settings().Seats)
	})
}

func TestHandlingIsThePlayersOwnOrTheSeatsForAGuest(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		ben := showSeats(r)
		r.Tap("Handling")
		for i, preset := range []string{"Expert", "Relaxed"} {
			apptest.FindAll[*kit.Choice](r.Driver)[i].SetSelected(preset)
		}
		settings := r.Store.Settings()
		assert.Equal(t, []engine.Millis{100, 267, 167, 167}, []engine.Millis{
			r.Store.SettingsOf(ben.ID).Handling.DAS, settings.Seats[1].Handling.DAS, settings.Seats[0].Handling.DAS, settings.Handling.DAS,
		})
	})
}

func TestTheKeyboardCheckPassesOnlyKeysThatAreDownTogether(t *testing.T) {
	chords := [][]fyne.KeyName{
		{"A", "S", "Left", "Down"}, {"D", "G", "Right", "."}, {"A", "F", "Left", ","}, {"D", "W", "Right", "Up"}, {"A", "H", "Left", "/"}, {"D", "T", "Right", "M"},
	}
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		showSeats(r)
		r.Tap("Keyboard check")
		r.Press(chords[0]...)
		r.Wait(3 * apptest.Frame)
		assert.Contains(t, r.Text(), "Step 1 of 6", "one after another will not do")
		holdEach := func(chords ...[]fyne.KeyName) {
			for _, keys := range chords {
				r.Chord(keys...)
				r.Wait(3 * apptest.Frame) // longer than a bounce
			}
		}
		holdEach(chords...)
		assert.Contains(t, r.Text(), "takes both players’ keys at once")

		r.Tap("Check again")
		holdEach(chords[0], chords[1][:3])
		r.Tap("One of them stays dark")
		holdEach(chords[2:]...)
		assert.Contains(t, r.Text(), "cannot send these keys together:D  +  G  +  →  +  .\nChoose")
	})
}
