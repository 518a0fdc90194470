//go:build linux

package e2e

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/stage"
	"minofall/engine"
)

func TestPlayFromHomeToGameOverAndAgain(t *testing.T) {
	w := newDesktop(t).open()
	w.see("Home", picture.home)
	w.press("Return")
	first := w.running()
	assert.Equal(t, engine.Marathon, first.Mode)

	game := w.topOut()
	assert.Equal(t, first.ID, game.ID)
	assert.Equal(t, engine.ToppedOut, game.Outcome)
	assert.False(t, game.Touch)
	w.verify(game)

	result := w.see("the result", picture.result)
	assert.Empty(t, w.scores().Unfinished)
	w.click(centre(result.mainButton()))
	again := w.running()
	assert.NotEqual(t, first.Seed, again.Seed)
	assert.Zero(t, again.Pieces)
}

// Space is both hard drop and Play again. How long it must rest is tested to the
// nanosecond with the result screen; a real window can show only the two extremes.
func TestSpaceMashedAsTheGameEndsPlaysAgainOnlyAfterARest(t *testing.T) {
	w, _ := newDesktop(t).play("marathon")
	w.topOut()
	w.mashSpace()
	w.see("the result", picture.result)
	time.Sleep(time.Second)
	require.True(t, w.screenshot().result())
	require.Empty(t, w.scores().Unfinished)

	w.press("space")
	assert.Zero(t, w.running().Pieces)
}

// chooseFromGameMenu takes an item, counted from 1, of the Game menu once that is open.
func (w *window) chooseFromGameMenu(item int) {
	w.t.Helper()
	w.xdotool("key %sReturn", strings.Repeat("Down ", item))
}

// The places of items in the Game menu.
const (
	pauseItem = iota + 2
	resumeItem
	restartItem
	homeItem
	scoresItem
)

func (w *window) openGameMenu() { w.click(image.Pt(30, 15)) }

// pressPauseButton finds it as the plain button nearest the bottom right.
func (w *window) pressPauseButton() {
	var buttons []image.Rectangle
	w.see("the Pause button", func(p picture) bool {
		buttons = p.patches(themed(theme.ColorNameButton))
		return len(buttons) > 0
	})
	w.click(centre(slices.MaxFunc(buttons, func(a, b image.Rectangle) int { return a.Max.X + a.Max.Y - b.Max.X - b.Max.Y })))
}

func TestPauseHidesTheBoardAndStopsTheClock(t *testing.T) {
	for name, way := range map[string]struct{ pause, resume func(*window) }{
		"menu": {
			pause: func(w *window) {
				w.openGameMenu()
				w.see("the open menu to pause the game", picture.paused)
				w.chooseFromGameMenu(pauseItem)
			},
			resume: func(w *window) {
				w.openGameMenu()
				w.chooseFromGameMenu(resumeItem)
			},
		},
		"buttons": {
			pause:  (*window).pressPauseButton,
			resume: func(w *window) { w.click(centre(w.screenshot().mainButton())) },
		},
		"P":      {func(w *window) { w.press("p") }, func(w *window) { w.press("p") }},
		"Escape": {func(w *window) { w.press("Escape") }, func(w *window) { w.press("Escape") }},
		"minimising": {
			pause: func(w *window) {
				w.xdotool("windowminimize %s", w.id)
				w.waitFor("the window to be minimised", func() bool { return w.hasState("HIDDEN") && !w.focused() })
				w.activate()
			},
			resume: func(w *window) { w.press("Return") },
		},
	} {
		t.Run(name, func(t *testing.T) {
			w, _ := newDesktop(t).play("zen")
			w.press("space c")
			before := w.afterKeys(2)
			w.see("the board", showing(before.board))

			way.pause(w)
			w.see("the pause screen", picture.paused)
			const rest = time.Second
			time.Sleep(rest)
			w.resume(func() { way.resume(w) })
			w.see("the same board", showing(before.board))

			w.press("Left")
			after := w.afterKeys(3)
			assert.Equal(t, leftColumn(before.board.Falling)-1, leftColumn(after.board.Falling))
			assert.Less(t, after.Time, before.clockAt(after.Date.Add(-rest-stage.CountdownTime)), "the clock ran during the pause")
		})
	}
}

func TestRestartBeginsAgain(t *testing.T) {
	w, game := newDesktop(t).play("zen")
	fresh := game.board
	for _, restart := range []func(){
		w.pressing("r"),
		w.pressing("o"),
		func() {
			w.openGameMenu()
			w.chooseFromGameMenu(restartItem)
		},
	} {
		w.press("space")
		old := w.afterKeys(1)
		restart()
		w.saved("a new game", func(s save) bool { return s.ID != old.ID })
		game = w.running()
		require.Equal(t, fresh, game.board)
	}
	list := w.scores()
	assert.Len(t, list.Unfinished, 1)
	assert.Empty(t, list.Games, "a game given up with no line cleared is not kept")
}
