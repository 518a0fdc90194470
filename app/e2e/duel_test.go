//go:build linux

package e2e

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/stage"
	"minofall/engine"
)

// seats returns both boards as the save has them.
func (s save) seats() (view engine.View) {
	playback := engine.NewPlayback(s.replay)
	playback.SeekTo(playback.Length())
	playback.View(&view)
	return view
}

// loseRound mashes a seat's hard drop until the history holds that many rounds.
func (w *window) loseRound(hardDrop string, count int) {
	w.t.Helper()
	w.waitFor("the round to end", func() bool {
		w.xdotool("key --repeat 3 --repeat-delay 50 %s", hardDrop)
		return len(w.scores().Games) >= count
	})
}

func (w *window) roundRunning(wins [2]int) {
	w.t.Helper()
	w.saved("the round to run", func(s save) bool { return s.Match.Wins == wins && s.Time > 0 })
}

func TestTwoPlayersOnOneKeyboardFinishAMatchThroughAPauseAndAKill(t *testing.T) {
	m := newDesktop(t)
	w := m.open("play", "duel")
	w.roundRunning([2]int{})
	w.xdotool("keydown a")
	view := w.saved("the left piece at its wall", func(s save) bool { return leftColumn(s.board.Falling) == 0 }).seats()
	assert.Equal(t, engine.ButtonStates{}, view.Buttons[engine.SecondSeat])
	w.xdotool("keydown Right keydown Left keyup Left")
	view = w.saved("the right piece at its wall", func(s save) bool {
		_, right := columns(s.seats().Rival.Falling)
		return right == s.Width-1
	}).seats()
	assert.Equal(t, 0, leftColumn(view.Player.Falling))
	assert.True(t, view.Buttons[engine.FirstSeat][engine.Left].Down, "the other seat's release is not this one's")
	w.xdotool("keyup a keyup Right")
	w.loseRound("Up", 1)

	w.roundRunning([2]int{1, 0})
	w.press("w Up p")
	w.see("the pause screen", func(p picture) bool { return !p.mainButton().Empty() })
	paused := w.saved("a piece at each seat", func(s save) bool { return s.Seats[0].Pieces == 1 && s.Seats[1].Pieces == 1 })
	w.process.kill()
	w.waitForGone()

	w = m.open()
	w.see("Home", picture.home)
	w.press("Return")
	w.see("the pause screen", func(p picture) bool { return !p.well().Empty() && !p.mainButton().Empty() })
	w.press("p")
	time.Sleep(stage.CountdownTime)
	resumed := w.saved("the round to go on", func(s save) bool { return s.Time > paused.Time })
	require.Equal(t, paused.ID, resumed.ID)
	w.loseRound("w", 2)
	w.roundRunning([2]int{1, 1})
	w.loseRound("w", 3)

	w.finished(3)
	var outcomes []engine.Outcome
	for _, round := range w.scores().Games {
		w.verify(round)
		outcomes = append(outcomes, round.Outcome)
	}
	assert.Equal(t, []engine.Outcome{engine.Lost, engine.Lost, engine.Won}, outcomes)
	assert.Empty(t, w.scores().Unfinished)
}
