package app

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/look"
	"minofall/engine"
)

const calloutTime = 1800 * time.Millisecond

// callout names what the player has just done: a spin, a clear, and the chain that it extends.
type callout struct {
	ui                 *ui
	root               *fyne.Container
	spin, clear, chain *canvas.Text
	until              time.Time
	pieces, level      int
}

func newCallout(u *ui, board *engine.Board) *callout {
	c := &callout{
		ui: u, pieces: board.Pieces, level: board.Level,
		spin:  boldText("", 1, look.ColorNameSpin),
		clear: boldText("", 1, theme.ColorNameForeground),
		chain: newText("", 1, theme.ColorNameWarning),
	}
	c.root = arranged(fyne.Size{}, c.arrange, c.spin, c.clear, c.chain)
	return c
}

// arrange stacks the three lines, or in a flat strip runs them together.
func (c *callout) arrange(r rect) {
	if r.w < 5*r.h {
		line := r.h / 2.7
		r.cutTop(line).placeText(c.spin, fyne.TextAlignTrailing)
		r.cutTop(line).placeText(c.clear, fyne.TextAlignTrailing)
		r.placeText(c.chain, fyne.TextAlignTrailing)
		return
	}
	parts := []*canvas.Text{c.spin, c.clear, c.chain}
	widths, total := make([]float32, len(parts)), float32(0)
	for i, part := range parts {
		if part.Text != "" {
			widths[i] = fyne.MeasureText(part.Text, r.h*0.74, part.TextStyle).Width + gap
			total += widths[i]
		}
	}
	shrink := min(r.w/max(total, 1), 1)
	r = r.centre(total*shrink, r.h*shrink)
	for i, part := range parts {
		r.cutLeft(widths[i]*shrink).placeText(part, fyne.TextAlignCenter)
	}
}

func (c *callout) announce(now time.Time, spin, cleared, chain string) {
	c.until = now.Add(calloutTime)
	c.spin.Text, c.clear.Text, c.chain.Text = spin, cleared, chain
	c.root.Refresh()
}

func (c *callout) update(board *engine.Board, now time.Time) {
	locked, levelled := board.Pieces == c.pieces+1, board.Level > c.level
	c.pieces, c.level = board.Pieces, board.Level
	switch lock := board.LastLock; {
	case locked && (lock.Lines > 1 || lock.Spin != engine.NoSpin || lock.Combo > 0 || lock.Perfect):
		spin, cleared, chain := c.ui.describeClear(lock.Clear)
		c.announce(now, spin, cleared, chain)
	case levelled:
		c.announce(now, "", c.ui.say("LEVEL %d", board.Level), "")
	case !c.until.IsZero() && now.After(c.until):
		c.announce(now, "", "", "")
		c.until = time.Time{}
	}
}

func (u *ui) describeClear(c engine.Clear) (spin, cleared, chain string) {
	switch c.Spin {
	case engine.FullSpin:
		spin = u.say("T-SPIN")
	case engine.MiniSpin:
		spin = u.say("MINI T-SPIN")
	}
	cleared = [...]string{"", u.say("SINGLE"), u.say("DOUBLE"), u.say("TRIPLE"), u.say("QUAD")}[min(c.Lines, 4)]
	if c.Perfect {
		cleared = u.say("ALL CLEAR")
	}
	var chains []string
	switch {
	case c.BackToBack > 0 && c.Combo > 0:
		chains = append(chains, u.say("B2B ×%d", c.BackToBack))
	case c.BackToBack > 0:
		chains = append(chains, u.say("back-to-back ×%d", c.BackToBack))
	}
	if c.Combo > 0 {
		chains = append(chains, u.say("combo %d", c.Combo))
	}
	return spin, cleared, strings.Join(chains, " · ")
}
