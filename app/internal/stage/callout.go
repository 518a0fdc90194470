package stage

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/engine"
	"minofall/widgets"
)

const (
	noticeTime = 1800 * time.Millisecond
	// A call-out pops and fades in a few steps, because Fyne keeps a texture for each size and colour of a string.
	popSteps, popStepTime   = 3, 35 * time.Millisecond
	fadeSteps, fadeStepTime = 4, 45 * time.Millisecond
)

// pose is all that changes while a message shows.
type pose struct {
	pop, fade int
	// The words keep clear of the stack's surface, and of the ribbon of a game that is won.
	stackRows, buriedRows int
	won                   bool
}

// callout shows a message in the well, under the pieces.
type callout struct {
	root  *fyne.Container
	board *widgets.Board
	// still is for Reduce motion: the words are small, and neither pop nor fade.
	still bool
	// well is from the stage's corner, and rows is its height in cells.
	well kit.Rect
	rows int

	spin, name, reward, chain, level *canvas.Text
	// plate is behind words that lie over the stack, and badge behind the level.
	plate, badge *canvas.Rectangle

	message message
	since   time.Time
	pose    pose
	// fresh is set until a new message has been drawn.
	fresh bool
}

func newCallout(board *widgets.Board, rows int, still bool) *callout {
	bold := func() *canvas.Text { return kit.Centred(kit.BoldText("", 1, theme.ColorNameForeground)) }
	c := &callout{
		board: board, rows: rows, still: still, plate: &canvas.Rectangle{}, badge: &canvas.Rectangle{},
		spin: bold(), name: bold(), reward: bold(), level: bold(), chain: kit.Centred(kit.Text("", 1, look.ColorNameMuted)),
	}
	c.root = kit.Arranged(fyne.Size{}, func(kit.Rect) {}, c.plate, c.badge, c.spin, c.name, c.reward, c.chain, c.level)
	c.arrange()
	return c
}

func (c *callout) place(well kit.Rect) {
	c.well = well
	c.arrange()
}

func (c *callout) say(m message, now time.Time) { c.message, c.since, c.fresh = m, now, true }

// announce shows words that are not about a clear.
func (c *callout) announce(words string, now time.Time) {
	c.say(message{name: words, grade: plainGrade, length: noticeTime}, now)
}

func (c *callout) showing() bool { return c.message != message{} }

func (c *callout) dismiss() {
	if c.showing() {
		c.message = message{}
		c.arrange()
	}
}

// draw repaints only at each step of the pop and the fade.
func (c *callout) draw(board *engine.Board, won bool, now time.Time) {
	age := now.Sub(c.since)
	if !c.showing() || age >= c.message.length {
		c.dismiss()
		return
	}
	next := pose{stackRows: board.StackHeight, buriedRows: buriedRows(board), won: won}
	if !c.still {
		next.pop = max(popSteps-int(max(age, 0)/popStepTime), 0)
		next.fade = max(fadeSteps-1-int((c.message.length-age)/fadeStepTime), 0)
	}
	if c.fresh || next != c.pose {
		c.pose, c.fresh = next, false
		c.arrange()
	}
}
