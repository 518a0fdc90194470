package app

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/input/gamepad"
	"minofall/app/internal/kit"
	"minofall/app/internal/stage"
	"minofall/engine"
)

// padRig is the whole app in a wide window, with a pad in hand.
type padRig struct {
	*rig
	pad *apptest.Pad
}

func runWithPad(t *testing.T, body func(padRig)) {
	t.Helper()
	device := apptest.Desktop()
	device.Width, device.Height = 960, 700
	run(t, device, func(r *rig) { body(padRig{r, r.PlugIn()}) })
}

// choose steps the focus to a button, and presses it.
func (r padRig) choose(label string) {
	r.TB.Helper()
	for range len(apptest.FindAll[fyne.Widget](r.Driver)) {
		if button, ok := r.native.Canvas().Focused().(*kit.Button); ok && button.Text == label {
			r.pad.Press(gamepad.A)
			return
		}
		r.pad.Press(gamepad.RB)
	}
	require.FailNow(r.TB, "the focus never came to "+label, r.Text())
}

// chooseFromEnd takes an item of the pad's menu, counted from 1.
func (r padRig) chooseFromEnd(item int) {
	r.pad.Press(gamepad.Y)
	r.pad.Hold(gamepad.Down)
	r.Wait(2 * time.Second)
	r.pad.Hold()
	for range item - 1 {
		r.pad.Press(gamepad.Up)
	}
	r.pad.Press(gamepad.A)
}

func (r padRig) mashFor(span time.Duration) {
	for end := time.Now().Add(span); time.Now().Before(end); {
		r.pad.Press(gamepad.A, gamepad.B)
	}
}

func (r padRig) playToTheEnd() *engine.Replay {
	r.pad.Press(gamepad.A)
	r.Wait(stage.CountdownTime)
	for r.view().Phase != engine.Ended {
		r.pad.Press(gamepad.Up)
	}
	game := r.router.game.Session.Replay()
	r.mashFor(endingTime + 3*time.Second)
	require.Equal(r.TB, resultRoute, r.shell.Showing())
	r.Wait(time.Second)
	return game
}

func TestAnEveningNeedsOnlyAPad(t *testing.T) {
	runWithPad(t, func(r padRig) {
		r.playToTheEnd()
		r.choose("Add your name")
		r.pad.Press(gamepad.B)
		require.False(t, r.HasDialog())
		r.choose("Add your name")
		r.pad.Press(gamepad.A, gamepad.A, gamepad.Right, gamepad.A, gamepad.Start, gamepad.Start)
		assert.Equal(t, "AB", r.profile.Player().Name)

		r.choose("Replay")
		r.pad.Press(gamepad.Start)
		assert.False(t, r.System.Running)
		seek := apptest.FindAll[*kit.Slider](r.Driver)[0]
		before := seek.Value
		r.pad.Press(gamepad.Right, gamepad.Right, gamepad.Right)
		assert.Greater(t, seek.Value, before)

		r.choose("Review")
		require.Equal(t, reviewRoute, r.shell.Showing())
		shown := r.Text()
		r.pad.Press(gamepad.Right)
		assert.NotEqual(t, shown, r.Text())

		r.pad.Press(gamepad.B, gamepad.B)
		r.choose("Scores")
		r.pad.Press(gamepad.RB)
		for range 5 {
			if _, inList := r.native.Canvas().Focused().(*kit.List); !inList {
				r.pad.Press(gamepad.Down)
			}
		}
		r.pad.Press(gamepad.A)
		assert.Equal(t, resultRoute, r.shell.Showing())
	})
}

func TestAPadOpensAReplayFile(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	runWithPad(t, func(r padRig) {
		file, err := r.playToTheEnd().MarshalBinary()
		require.NoError(t, err)
		require.NoError(t, os.Mkdir(filepath.Join(home, "games"), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(home, "games", "one"), file, 0o600))
		r.chooseFromEnd(3)
		r.pad.Press(gamepad.A)
		r.Wait(time.Second)
		r.pad.Press(gamepad.A)
		assert.Equal(t, replayRoute, r.shell.Showing())
	})
}

func TestAAndBTurnThePieceAndThenWorkThePausePanel(t *testing.T) {
	runWithPad(t, func(r padRig) {
		r.play(engine.NewSetup(engine.Marathon, engine.Modern))
		r.pad.Press(gamepad.A, gamepad.B)
		assert.Equal(t, 2, r.view().Player.Turns)

		r.PlugIn().Unplug()
		r.mashFor(time.Second)
		require.Equal(t, engine.Paused, r.view().Phase)
		r.Wait(time.Second)
		r.pad.Hold(gamepad.A)
		r.pad.Hold(gamepad.Left)
		r.Wait(stage.CountdownTime + time.Second)
		assert.Greater(t, r.view().Player.Shifts, 1)

		r.pad.Press(gamepad.Start, gamepad.B)
		assert.Equal(t, homeRoute, r.shell.Showing())
	})
}

func TestADirectionHeldThroughARestartCharges(t *testing.T) {
	runWithPad(t, func(r padRig) {
		r.play(engine.NewSetup(engine.Sprint, engine.Modern))
		r.pad.Hold(gamepad.Left)
		r.pad.Hold(gamepad.Left, gamepad.Back)
		assert.Zero(t, r.view().Player.Shifts)
		r.Wait(stage.CountdownTime + 4*apptest.Frame)
		assert.Greater(t, r.view().Player.Shifts, 1)
	})
}

func TestAVerdictOutlastsMashing(t *testing.T) {
	runWithPad(t, func(r padRig) {
		practiceRouter{r.router}.ShowPuzzles()
		r.pad.Press(gamepad.A, gamepad.A)
		require.Equal(t, playRoute, r.shell.Showing())
		r.Wait(time.Second)
		for r.view().Phase == engine.Running && r.router.game.InPlay() {
			r.pad.Press(gamepad.Up, gamepad.A)
		}
		r.mashFor(3 * time.Second)
		require.Contains(t, r.Text(), "Missed")
		r.Wait(time.Second)
		r.pad.Press(gamepad.A)
		assert.NotContains(t, r.Text(), "Missed")
	})
}

func TestLabelsNameWhatWasPressedLast(t *testing.T) {
	runWithPad(t, func(r padRig) {
		r.play(engine.NewSetup(engine.Zen, engine.Modern))
		assert.Contains(t, r.Text(), "Pause (P)")
		r.pad.Press(gamepad.Left)
		assert.Contains(t, r.Text(), "Pause (Start)")
		assert.Equal(t, engine.Running, r.view().Phase)
		assert.Equal(t, 1, r.view().Player.Shifts)
		r.Press(fyne.KeyP)
		assert.Contains(t, r.Text(), "Resume (P)")
		r.pad.Press(gamepad.Down)
		assert.Contains(t, r.Text(), "Resume (Start)")
		r.pad.Unplug()
		assert.Contains(t, r.Text(), "Resume (P)")
	})
}

func TestAPadEditsASandbox(t *testing.T) {
	runWithPad(t, func(r padRig) {
		r.play(engine.NewSetup(engine.Sandbox, engine.Modern))
		r.pad.Press("Pad LS", gamepad.A, gamepad.Right, gamepad.X, gamepad.X, gamepad.A, gamepad.Right, gamepad.A, gamepad.LT, gamepad.Start)
		require.Equal(t, playRoute, r.shell.Showing())
		row := r.view().Player.Stack[0]
		assert.Equal(t, []engine.Piece{engine.Rubble, engine.PieceI, engine.NoPiece}, []engine.Piece{row[0].Piece, row[1].Piece, row[2].Piece})
	})
}
