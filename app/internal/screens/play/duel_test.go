package play

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/input"
	"minofall/app/internal/look"
	"minofall/app/internal/stage"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// inUse returns the buttons that a seat has pressed so far.
func inUse(game *Screen, seat engine.Seat) (buttons []engine.Button) {
	for button, state := range viewOf(game.Session).Buttons[seat] {
		if _, pressed := state.PressedAt.Get(); pressed {
			buttons = append(buttons, engine.Button(button))
		}
	}
	return buttons
}

func TestEachSeatsKeysPressItsOwnButtonsAlone(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		for seat, keys := range [][]fyne.KeyName{{"A", "D", "S", "W", "G", "F", "T", "H"}, {"Left", "Right", "Down", "Up", ".", ",", "M", "/"}} {
			for button, key := range keys {
				game := start(r, apptest.Seeded(engine.Duel))
				r.Press(key)
				assert.Equal(t, []engine.Button{engine.Button(button)}, inUse(game, engine.Seat(seat)), key)
				assert.Empty(t, inUse(game, engine.Seat(seat).Other()), key)
			}
		}
	})
}

func TestOnlyPauseActsBesideTheSeatsKeys(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game := start(r, apptest.Seeded(engine.Duel))
		r.Press(fyne.KeySpace, fyne.KeyZ, fyne.KeyX, fyne.KeyC, fyne.KeyR, fyne.KeyO, fyne.KeyU, fyne.KeyReturn)
		assert.Equal(t, [2]engine.ButtonStates{}, game.view.Buttons)
		assert.Empty(t, game.visits().places)
		assert.Equal(t, engine.Running, game.view.Phase)
		r.Press(fyne.KeyP)
		assert.Equal(t, engine.Paused, game.view.Phase)
		assert.Contains(t, r.Text(), "MoveAD")
		assert.Contains(t, r.Text(), "Move←→")
		assert.Equal(t, storage.AllHints, r.Profile.Settings().Memory.HintsUsed)
	})
}

func TestEachSeatHasItsOwnHandlingAndPad(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		ben, err := r.Profile.AddPlayer("Ben")
		require.NoError(t, err)
		own := r.Store.SettingsOf(ben.ID)
		own.Handling, own.Pad[storage.ActionHold], own.Pad[storage.ActionHint] = engine.Handling{DAS: 20}, [2]storage.Key{"Pad X"}, [2]storage.Key{}
		r.Store.SetSettingsOf(ben.ID, own)
		r.Profile.Change(func(s *storage.Settings) { s.Seats[engine.FirstSeat].Handling.DAS, s.SwapPads = 400, true })
		setup := apptest.Seeded(engine.Duel)
		setup.Players[engine.SecondSeat] = ben.Seated()
		game := start(r, setup)

		const bens, guests input.Pad = 1, 2
		game.PadDown(bens, "Pad Left")
		game.PadDown(guests, "Pad Left")
		r.Wait(300 * time.Millisecond)
		assert.Equal(t, 1, game.view.Player.Shifts)
		assert.GreaterOrEqual(t, game.view.Rival.Shifts, 3)
		game.PadUp(bens, "Pad Left")
		game.PadDown(bens, "Pad X")
		game.PadDown(guests, "Pad X")
		game.PadDown(3, "Pad Up")
		r.Wait(apptest.Frame)
		assert.True(t, game.view.Buttons[engine.FirstSeat][engine.Left].Down, "the other pad's release is not this one's")
		assert.Equal(t, []int{0, 1, 0, 0}, []int{game.view.Player.Holds, game.view.Rival.Holds, game.view.Player.Pieces, game.view.Rival.Pieces})
	})
}

func TestATurnHeldThroughTheCountdownTurnsTheFirstPiece(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		r.Down(fyne.KeyC) // since before the game
		game := open(r, apptest.Seeded(engine.Sprint))
		r.Down(fyne.KeyX)
		r.Press(fyne.KeySpace)
		r.Wait(stage.CountdownTime + time.Second)
		board := game.view.Player
		assert.Equal(t, []int{1, 1, 0}, []int{board.Holds, board.Turns, board.Pieces})

		r.Up(fyne.KeyC)
		game = open(r, apptest.Seeded(engine.Sprint))
		r.Up(fyne.KeyX)
		r.Wait(stage.CountdownTime + apptest.Frame)
		assert.Empty(t, inUse(game, engine.FirstSeat))
	})
}

func TestOnATabletEachPlaysInTheirOwnHalf(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 1024, Height: 768}, {Width: 600, Height: 960}} {
		tablet := apptest.Phone()
		tablet.Width, tablet.Height = size.Width, size.Height
		apptest.Run(t, tablet, func(r *apptest.Rig) {
			game := start(r, apptest.Seeded(engine.Duel))
			boards := apptest.FindAll[*widgets.Board](r.Driver)
			assert.Equal(t, boards[0].Size(), boards[1].Size())
			liftFirst := touchDown(r, 0, middleOf(boards[0]).AddXY(20, 0))
			liftSecond := touchDown(r, 1, middleOf(boards[1]).SubtractXY(20, 0))
			liftFirst()
			liftSecond()
			r.Wait(apptest.Frame)
			assert.Equal(t, []engine.Button{engine.TurnClockwise}, inUse(game, engine.FirstSeat))
			assert.Equal(t, []engine.Button{engine.TurnAnticlockwise}, inUse(game, engine.SecondSeat))

			r.Profile.Change(func(s *storage.Settings) { s.Touch = storage.TouchButtons })
			game = start(r, apptest.Seeded(engine.Duel))
			for _, icon := range apptest.FindAll[*widget.Icon](r.Driver) {
				if at := middleOf(icon); icon.Resource.Name() == look.IconRight.Resource().Name() && at.X > size.Width/2 {
					touchTap(r, icon)
				}
			}
			assert.Empty(t, inUse(game, engine.FirstSeat))
			assert.Equal(t, []engine.Button{engine.Right}, inUse(game, engine.SecondSeat))
		})
	}
}
