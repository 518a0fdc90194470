package stage

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/text"
	"minofall/engine"
)

const calloutTime = 1800 * time.Millisecond

// callout names what the player has just done: a spin, a clear, and the chain that it extends.
type callout struct {
	words              *text.Catalogue
	root               *fyne.Container
	spin, clear, chain *canvas.Text
	until              time.Time
	pieces, level      int
}

func newCallout(words *text.Catalogue, board *engine.Board) *callout {
	c := &callout{
		words: words, pieces: board.Pieces, level: board.Level,
		spin:  kit.BoldText("", 1, look.ColorNameSpin),
		clear: kit.BoldText("", 1, theme.ColorNameForeground),
		chain: kit.Text("", 1, theme.ColorNameWarning),
	}
	c.root = kit.Arranged(fyne.Size{}, c.arrange, c.spin, c.clear, c.chain)
	return c
}

func (c *callout) place(well kit.Rect) {
	well.CutTop(well.H / 5)
	well.CutTop(min(well.W/3, well.H/2)).Place(c.root)
}

func (c *callout) arrange(r kit.Rect) {
	line := r.H / 2.7
	r.CutTop(line).PlaceText(c.spin, fyne.TextAlignCenter)
	r.CutTop(line).PlaceText(c.clear, fyne.TextAlignCenter)
	r.PlaceText(c.chain, fyne.TextAlignCenter)
}

func (c *callout) announce(words string, now time.Time) { c.say(now, "", words, "") }

func (c *callout) say(now time.Time, spin, cleared, chain string) {
	c.until = now.Add(calloutTime)
	c.spin.Text, c.clear.Text, c.chain.Text = spin, cleared, chain
	c.root.Refresh()
}

func (c *callout) update(board *engine.Board, now time.Time) {
	locked, levelled := board.Pieces == c.pieces+1, board.Level > c.level
	c.pieces, c.level = board.Pieces, board.Level
	switch lock := board.LastLock; {
	case locked && (lock.Lines > 1 || lock.Spin != engine.NoSpin || lock.Combo > 0 || lock.Perfect):
		spin, cleared, chain := describeClear(c.words, lock.Clear)
		c.say(now, spin, cleared, chain)
	case levelled:
		c.say(now, "", c.words.Say("LEVEL %d", board.Level), "")
	case !c.until.IsZero() && now.After(c.until):
		c.say(now, "", "", "")
		c.until = time.Time{}
	}
}

func describeClear(words *text.Catalogue, c engine.Clear) (spin, cleared, chain string) {
	switch c.Spin {
	case engine.FullSpin:
		spin = words.Say("T-SPIN")
	case engine.MiniSpin:
		spin = words.Say("MINI T-SPIN")
	}
	cleared = [...]string{"", words.Say("SINGLE"), words.Say("DOUBLE"), words.Say("TRIPLE"), words.Say("QUAD")}[min(c.Lines, 4)]
	if c.Perfect {
		cleared = words.Say("ALL CLEAR")
	}
	var chains []string
	switch {
	case c.BackToBack > 0 && c.Combo > 0:
		chains = append(chains, words.Say("B2B ×%d", c.BackToBack))
	case c.BackToBack > 0:
		chains = append(chains, words.Say("back-to-back ×%d", c.BackToBack))
	}
	if c.Combo > 0 {
		chains = append(chains, words.Say("combo %d", c.Combo))
	}
	return spin, cleared, strings.Join(chains, " · ")
}
