//go:build linux

package e2e

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
	"minofall/storage"
)

// These tests play Zen, where a piece moves only when a key moves it.

func atRightWall(s save) bool {
	_, right := columns(s.board.Falling)
	return right == s.Width-1
}

func TestHeldRightReturnsToTheWallAfterATapOfLeft(t *testing.T) {
	w, _ := newDesktop(t).play("zen")
	w.xdotool("keydown Right")
	atWall := w.saved("the piece to reach the wall", atRightWall)
	w.press("Left")
	back := w.saved("the piece to return", func(s save) bool { return s.Keys == 2 && atRightWall(s) })
	assert.Equal(t, atWall.board.Shifts+2, back.board.Shifts, "one column away, and one back")
}

func TestReleasingOneOfTwoDirectionsWaitsAfresh(t *testing.T) {
	w, _ := newDesktop(t).play("zen")
	w.xdotool("keydown Right")
	w.saved("the piece to reach the right wall", atRightWall)
	w.xdotool("keydown Left")
	atLeft := w.saved("the later key to win", func(s save) bool { return leftColumn(s.board.Falling) == 0 })

	// The game's clock cannot be behind this when it gets the release.
	released := atLeft.clockAt(time.Now())
	w.xdotool("keyup Left")
	end := w.saved("Right to take over", atRightWall)
	const rounding = 3
	assert.Zero(t, leftColumn(end.boardAt(released+end.Handling.DAS-rounding).Falling), "the piece was flung")
}

func TestNothingStaysHeldThroughAPause(t *testing.T) {
	for name, way := range map[string]struct{ leave, comeBack func(*window) }{
		"another window": {
			leave:    func(w *window) { w.openAnother() },
			comeBack: (*window).activate,
		},
		"the menu": {
			leave: func(w *window) {
				w.openGameMenu()
				w.see("the open menu to pause the game", picture.paused)
			},
			comeBack: func(w *window) { w.press("Escape") },
		},
	} {
		t.Run(name, func(t *testing.T) {
			w, _ := newDesktop(t).play("zen")
			w.xdotool("keydown Down")
			w.afterKeys(1)
			way.leave(w)
			w.xdotool("keyup Down")
			way.comeBack(w)
			w.resume(w.pressing("p"))

			// Whatever Down has done so far, a new piece must now stay up.
			w.press("c")
			fresh := w.afterKeys(2)
			later := w.aWhileAfter(fresh)
			assert.Equal(t, fresh.Score, later.Score)

			w.xdotool("keydown Down")
			w.saved("Down to work again", func(s save) bool { return s.board.Falling != later.board.Falling })
		})
	}
}

func TestHardDropAndLeftInOneFrame(t *testing.T) {
	w, start := newDesktop(t).play("zen")
	w.press("space Left")
	after := w.afterKeys(2).board
	assert.Equal(t, start.board.Ghost.Points, after.LastLock.Figure.Points)
	assert.Equal(t, start.board.Next[0].Piece, after.Falling.Piece)
	assert.Equal(t, 1, after.Shifts)
}

func TestHeldSpaceDropsOnePiece(t *testing.T) {
	w, _ := newDesktop(t).play("zen")
	w.xdotool("keydown space")
	assert.Equal(t, 1, w.aWhileAfter(w.afterKeys(1)).Pieces)
}

func TestEveryKeyOnHomeBeforeTheFirstGame(t *testing.T) {
	w := newDesktop(t).open()
	w.see("Home", picture.home)
	// X numbers the keys of a full keyboard from Escape to Menu. The ones that leave Home come last.
	const escape, menu, enter, space, keypadEnter = 9, 135, 36, 65, 104
	var codes string
	for code := escape + 1; code <= menu; code++ {
		if code != enter && code != space && code != keypadEnter {
			codes += fmt.Sprint(code, " ")
		}
	}
	w.xdotool("key %s Escape", codes)
	assert.Empty(t, w.scores().Unfinished)
	w.xdotool("key %d %d %d", keypadEnter, space, enter)
	w.quit()
}

func TestKeysGoByPlaceOnEveryLayout(t *testing.T) {
	// These are X's numbers for the places where a US keyboard has the letters.
	const a, z, x, c, p, r, q, control = "38", "52", "53", "54", "33", "27", "24", "37"
	for _, layout := range []string{"us", "fr", "ru"} {
		t.Run(layout, func(t *testing.T) {
			m := newDesktop(t)
			m.run("setxkbmap", layout)
			w, start := m.play("zen")
			require.Contains(t, string(m.run("setxkbmap", "-query")), " "+layout+"\n")

			var buttons []engine.Button
			for i, step := range []struct {
				key    string
				button engine.Button
			}{
				{z, engine.TurnAnticlockwise}, {a, engine.TurnHalf}, {x, engine.TurnClockwise}, {"Up", engine.TurnClockwise},
				{c, engine.Hold}, {"space", engine.HardDrop}, {"Shift_L", engine.Hold},
			} {
				w.press(step.key)
				buttons = append(buttons, step.button)
				require.Equal(t, afterButtons(t, start.Setup, buttons...).Falling, w.afterKeys(i+1).board.Falling, "after key %s", step.key)
			}

			w.press(p)
			w.see("the pause screen", picture.paused)
			w.press(r)
			w.saved("a new game", func(s save) bool { return s.ID != start.ID })
			// A shortcut goes by its letter where the layout has one, as in every other program.
			quit := q
			if layout == "fr" {
				quit = a
			}
			w.press(control + "+" + quit)
			w.waitForCleanExit()
		})
	}
}

func TestAKeyHeldThroughARestartCharges(t *testing.T) {
	w, old := newDesktop(t).play("zen")
	w.xdotool("keydown Right")
	w.saved("the piece to reach the wall", atRightWall)
	w.press("r")
	w.saved("the new game's piece to reach it too", func(s save) bool { return s.ID != old.ID && atRightWall(s) })
}

func TestABounceDropsOnePiece(t *testing.T) {
	w, _ := newDesktop(t).play("zen")
	w.press("space space x")
	assert.Equal(t, 1, w.saved("the turn", func(s save) bool { return s.board.Turns > 0 }).Pieces)
}

func TestAFreezePausesAndDropsNothing(t *testing.T) {
	w, _ := newDesktop(t).play("marathon")
	w.inOneFrame("key --repeat 5 --repeat-delay 350 space")
	w.resume(func() {
		time.Sleep(time.Second) // the keys that queued up are still being passed over
		w.press("p")
	})
	w.press("x")
	assert.Zero(t, w.afterKeys(1).Pieces)
}

func TestShortcutsAndClicksPlayNoMove(t *testing.T) {
	w, _ := newDesktop(t).play("zen")
	w.press("space")
	w.afterKeys(1)
	for _, step := range []struct {
		keys   string
		pieces int
	}{{"ctrl+z", 0}, {"ctrl+y", 1}, {"ctrl+z", 0}, {"ctrl+shift+z", 1}} {
		w.press(step.keys)
		w.saved(step.keys, func(s save) bool { return s.Pieces == step.pieces })
	}
	w.press("alt+shift")
	w.click(image.Pt(20, 200))
	last := w.aWhileAfter(w.afterKeys(1))
	assert.Equal(t, []int{1, 0}, []int{last.board.Turns, last.board.Holds})
	assert.False(t, last.Touch)
}

func TestEachKeyIsItsOwnAndABoundCtrlMakesNoShortcut(t *testing.T) {
	const iso, placeOfA, capsLock = "94", "38", "66"
	m := newDesktop(t)
	m.run("setxkbmap", "fr", "-option", "caps:escape")
	m.chooseSettings(func(s *storage.Settings) {
		s.Keys[storage.ActionAnticlockwise], s.Keys[storage.ActionClockwise] = [2]storage.Key{"Ctrl"}, [2]storage.Key{"ISO", "RightShift"}
		s.Keys[storage.ActionHold] = [2]storage.Key{"LeftShift"}
	})
	w, start := m.play("zen")
	w.press("37+" + placeOfA + " " + iso + " 62 50") // left Ctrl with AZERTY's Q; right Shift, left Shift
	want := afterButtons(t, start.Setup, engine.TurnAnticlockwise, engine.TurnHalf, engine.TurnClockwise, engine.TurnClockwise, engine.Hold)
	got := w.afterKeys(5).board
	assert.Equal(t, []int{want.Turns, want.Holds}, []int{got.Turns, got.Holds})
	w.press(capsLock)
	w.see("the pause screen", picture.paused)
}
