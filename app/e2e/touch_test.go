//go:build linux

package e2e

import (
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

// The mobile driver has this many pixels to a device-independent unit.
const phoneScale = 1.4

func dp(units int) int { return int(float64(units) * phoneScale) }

// swipe moves a finger in two steps, and at once as far as the game can tell.
func (w *window) swipe(from, by image.Point) {
	w.t.Helper()
	half, to := from.Add(by.Div(2)), from.Add(by)
	w.inOneFrame("mousemove --window %[1]s %[2]d %[3]d mousedown 1 mousemove --window %[1]s %[4]d %[5]d mousemove --window %[1]s %[6]d %[7]d mouseup 1",
		w.id, from.X, from.Y, half.X, half.Y, to.X, to.Y)
}

// gesture makes a gesture until it shows in the game. The game times a finger by its
// own clock, so a busy machine can turn a tap into a rest and a flick into a drag.
func (w *window) gesture(what string, do func(), shows func(engine.Board) bool) (board engine.Board) {
	w.t.Helper()
	w.waitFor(what, func() bool {
		do()
		made := time.Now()
		board = w.saved("a save", func(s save) bool { return s.Date.After(made.Add(300 * time.Millisecond)) }).board
		return shows(board)
	})
	return board
}

// tap touches a place until something shows, since Fyne drops a tap that seems to it to last too long.
func (w *window) tap(at image.Point, what string, shows func(picture) bool) (p picture) {
	w.t.Helper()
	w.waitFor(what, func() bool {
		w.click(at)
		return within(patience/6, func() bool {
			p = w.screenshot()
			return shows(p)
		})
	})
	return p
}

// textLines returns the middle of each line of bright text in an area, from the top down.
func (p picture) textLines(area image.Rectangle) (lines []image.Point) {
	var line image.Rectangle
	p.runs(area, bright, func(run image.Rectangle) {
		if line.Empty() || run.Min.Y > line.Max.Y+dp(3) {
			line, lines = run, append(lines, image.Point{})
		}
		line = line.Union(run)
		lines[len(lines)-1] = centre(line)
	})
	return lines
}

// chooseFromPhoneMenu opens the menu at the top left, and taps an item, counted from 1.
func (w *window) chooseFromPhoneMenu(item int) {
	w.t.Helper()
	var items []image.Point
	w.tap(topLeftButton(), "the menu", func(p picture) bool {
		menu := p.phoneMenu()
		menu.Max.X = menu.Min.X + dp(50)
		items = p.textLines(menu)
		return len(items) >= scoresItem
	})
	w.tap(items[item-1], "the menu to close", func(p picture) bool { return p.phoneMenu().Empty() })
}

// topLeftButton is the menu, or Back on a screen that has it.
func topLeftButton() image.Point { return image.Pt(dp(28), dp(28)) }

// phoneMenu returns the open menu. Panels have its colour, but none starts so near the edge.
func (p picture) phoneMenu() (menu image.Rectangle) {
	for _, part := range p.patches(themed(theme.ColorNameMenuBackground)) {
		if part.Min.X < dp(12) {
			menu = menu.Union(part)
		}
	}
	return menu
}

// openScores goes from Home to the table, and counts the lines at its right edge, where results stand.
func (w *window) openScores() int {
	w.t.Helper()
	w.chooseFromPhoneMenu(scoresItem)
	p := w.see("Scores", func(p picture) bool {
		tab := p.mainButton()
		return !tab.Empty() && tab.In(p.part(0, 0, 0.5, 0.25))
	})
	table := p.part(0.85, 0, 1, 1)
	for _, control := range p.patches(themed(theme.ColorNameButton)) {
		table.Min.Y = max(table.Min.Y, control.Max.Y)
	}
	return len(p.textLines(table))
}

func TestWholeGameByTouch(t *testing.T) {
	w := newMachine(t, mobile, image.Pt(600, 1100)).open()
	phone := w.see("Home", picture.home).size
	require.Zero(t, w.openScores())
	cards := w.tap(topLeftButton(), "Home", picture.home).cards()
	sheet := w.tap(centre(cards[0]), "the mode's sheet", func(p picture) bool { return !p.mainButton().Empty() })
	w.tap(centre(sheet.mainButton()), "the board", func(p picture) bool { return !p.well().Empty() })
	start := w.running()
	require.Equal(t, engine.Marathon, start.Mode)

	left, right := image.Pt(phone.X/4, phone.Y/2), image.Pt(phone.X*6/10, phone.Y/2)
	flick := func() { w.swipe(left, image.Pt(0, dp(80))) }

	cell := w.screenshot().well().Dx() / start.board.Width
	w.swipe(left, image.Pt(cell*5/2, 0))
	moved := w.afterKeys(2).board
	assert.Equal(t, leftColumn(start.board.Falling)+2, leftColumn(moved.Falling))
	held := w.gesture("a swipe up to hold", func() { w.swipe(left, image.Pt(0, -dp(80))) }, func(b engine.Board) bool { return b.Holds > 0 })
	assert.Equal(t, start.board.Falling.Piece, held.Held.Piece)
	w.gesture("a tap to turn", func() { w.click(right) }, func(b engine.Board) bool { return b.Turns > 0 })
	dropped := w.gesture("a flick to drop", flick, func(b engine.Board) bool { return b.Pieces > 0 })
	assert.Positive(t, dropped.LastLock.Dropped)

	w.chooseFromPhoneMenu(pauseItem)
	w.resume(func() { w.chooseFromPhoneMenu(resumeItem) })

	// These flicks are on the board's upper half, where the result has no button.
	w.waitFor("game over", func() bool {
		w.swipe(image.Pt(phone.X/4, phone.Y/4), image.Pt(0, dp(80)))
		return len(w.scores().Games) > 0
	})
	game := w.finished(1)
	assert.Equal(t, start.ID, game.ID)
	assert.True(t, game.Touch)
	w.verify(game)

	// Home is the last button, and ignores a tap in the result's first second.
	buttons := w.see("the result", picture.result).patches(themed(theme.ColorNameButton))
	time.Sleep(time.Second)
	w.tap(centre(buttons[len(buttons)-1]), "Home", picture.home)
	assert.Positive(t, w.openScores())
}
