package settings

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/storage"
)

// chord is keys that are to be down at once.
type chord []storage.Key

// keyboardCheck asks for the chords that two players make. A keyboard sends
// nothing for a key that it drops, so only a person can say that one is held.
type keyboardCheck struct {
	base
	chords []chord
	// step is the chord in hand, and failed the earlier ones that did not get through.
	step   int
	failed []chord
	down   []storage.Key
}

// newKeyboardCheck has both seats hold a direction with each of the other moves.
func newKeyboardCheck(b base) *keyboardCheck {
	c := &keyboardCheck{base: b}
	for _, moves := range [][2]storage.Action{
		{storage.ActionLeft, storage.ActionSoftDrop}, {storage.ActionRight, storage.ActionClockwise},
		{storage.ActionLeft, storage.ActionAnticlockwise}, {storage.ActionRight, storage.ActionHardDrop},
		{storage.ActionLeft, storage.ActionHold}, {storage.ActionRight, storage.ActionHalfTurn},
	} {
		var keys chord
		for _, seat := range b.profile.Settings().Seats {
			for _, action := range moves {
				if key := cmp.Or(seat.Keys[action][0], seat.Keys[action][1]); key != "" {
					keys = append(keys, key)
				}
			}
		}
		if len(keys) > 0 {
			c.chords = append(c.chords, keys)
		}
	}
	return c
}

func (c *keyboardCheck) finished() bool { return c.step == len(c.chords) }

func (c *keyboardCheck) isDown(key storage.Key) bool {
	return slices.ContainsFunc(c.down, key.Includes)
}

// press takes the seats' keys until the check has finished.
func (c *keyboardCheck) press(key storage.Key) bool {
	if c.finished() || c.keymap.SeatActionOf(key) == "" {
		return false
	}
	c.down = append(c.down, key)
	if !slices.ContainsFunc(c.chords[c.step], func(wanted storage.Key) bool { return !c.isDown(wanted) }) {
		c.step++
	}
	c.host.Refresh()
	return true
}

func (c *keyboardCheck) release(key storage.Key) {
	if slices.Contains(c.down, key) {
		c.down = slices.DeleteFunc(c.down, func(down storage.Key) bool { return down == key })
		c.host.Refresh()
	}
}

func (c *keyboardCheck) fail() {
	c.step, c.failed = c.step+1, append(c.failed, c.chords[c.step])
	c.host.Refresh()
}

func (c *keyboardCheck) build(b *kit.Builder) fyne.CanvasObject {
	if c.finished() {
		return c.verdict(b)
	}
	var caps []fyne.CanvasObject
	for _, key := range c.chords[c.step] {
		caps = append(caps, litKey(c.keymap.Label(key), c.isDown(key)))
	}
	return kit.OnPanel(
		kit.Caption(b.Say("Step %d of %d", c.step+1, len(c.chords))),
		kit.Unpadded(b.Paragraph(b.Say("Hold all these keys down together. Each lights up if the keyboard sends it."))),
		kit.Row(caps...),
		b.Button(b.Say("One of them stays dark"), c.fail),
	)
}

func litKey(label string, lit bool) fyne.CanvasObject {
	fill, ink := theme.ColorNameButton, theme.ColorNameForeground
	if lit {
		fill, ink = theme.ColorNamePrimary, theme.ColorNameForegroundOnPrimary
	}
	face := &canvas.Rectangle{FillColor: theme.Color(fill), CornerRadius: kit.Gap}
	return container.NewStack(face, kit.Padded(3*kit.Gap, kit.Gap/2, kit.Fitted(kit.Centred(kit.BoldText(label, 26, ink)))))
}

func (c *keyboardCheck) verdict(b *kit.Builder) fyne.CanvasObject {
	verdict := b.Paragraph(b.Say("This keyboard takes both players’ keys at once."))
	verdict.Importance, verdict.TextStyle.Bold = widget.SuccessImportance, true
	rows := []fyne.CanvasObject{kit.Unpadded(verdict)}
	if len(c.failed) > 0 {
		verdict.Text, verdict.Importance = b.Say("This keyboard cannot send these keys together:"), widget.WarningImportance
		for _, keys := range c.failed {
			var labels []string
			for _, key := range keys {
				labels = append(labels, c.keymap.Label(key))
			}
			rows = append(rows, kit.Fitted(kit.BoldText(strings.Join(labels, "  +  "), 18, theme.ColorNameForeground)))
		}
		rows = append(rows, kit.Unpadded(b.Note(b.Say("Choose another key for one of each, or give a player a gamepad."))))
	}
	return kit.OnPanel(append(rows, b.Button(b.Say("Check again"), func() {
		c.step, c.failed = 0, nil
		c.host.Refresh()
	}))...)
}
