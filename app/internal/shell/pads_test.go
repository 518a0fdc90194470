package shell_test

import (
	"fmt"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/app/internal/input"
	"minofall/app/internal/input/gamepad"
	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/storage"
)

// form is a screen with one control of each kind, and the focus on the first.
type form struct {
	taps, slid, chosen, row int
	checked                 bool
	typed                   string
}

func (f *form) Build(b *kit.Builder) fyne.CanvasObject {
	entry, list := b.Entry(), b.List()
	entry.Text, entry.OnChanged = f.typed, func(typed string) { f.typed = typed }
	list.Length = func() int { return 30 }
	list.CreateItem = func() fyne.CanvasObject { return widget.NewLabel("row") }
	list.UpdateItem = func(widget.ListItemID, fyne.CanvasObject) {}
	list.OnSelected = func(row widget.ListItemID) { f.row = row }
	return kit.VBox(
		b.MainButton("Tap", func() { f.taps++ }),
		b.Check("Check", f.checked, func(on bool) { f.checked = on }),
		b.Slider(0, 500, f.slid, func(n int) { f.slid = n }),
		kit.NewChoice(b, kit.Span(0, 4), func(n int) string { return fmt.Sprint(n) }, f.chosen, func(n int) { f.chosen = n }),
		entry, kit.AtLeast(fyne.NewSize(0, 200), list),
	)
}

func withForm(t *testing.T, body func(*apptest.Rig, *form, *apptest.Pad)) {
	t.Helper()
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		body(r, apptest.Show(r, func(*shell.Host) *form { return new(form) }), r.PlugIn())
	})
}

func TestAPadWorksEachKindOfControl(t *testing.T) {
	withForm(t, func(r *apptest.Rig, f *form, pad *apptest.Pad) {
		pad.Press(gamepad.A, gamepad.Down, gamepad.A, gamepad.Down, gamepad.Right, gamepad.Right)
		pad.Press(gamepad.Down, gamepad.Right, gamepad.A, gamepad.Down, gamepad.A) // the drop-down opens on its value
		pad.Press(gamepad.A, gamepad.Down, gamepad.B)
		pad.Press(gamepad.Down, gamepad.A, gamepad.A, gamepad.Y, gamepad.Right, gamepad.A, gamepad.A, gamepad.X, gamepad.Start)
		pad.Press(gamepad.A, gamepad.A, gamepad.B)
		pad.Press(gamepad.Down, gamepad.Down, gamepad.RT, gamepad.A)
		assert.Equal(t, form{taps: 1, checked: true, slid: 2, chosen: 2, typed: "Ab", row: 11}, *f)

		pad.Press(gamepad.LT, gamepad.Up, gamepad.Up)
		assert.IsType(t, new(kit.Entry), r.Window.Canvas().Focused(), "Up leaves a list at its top")
		pad.Press(gamepad.B)
		assert.False(t, r.IsOpen())
	})
}

func TestAHeldDirectionRepeatsAndThenRushes(t *testing.T) {
	withForm(t, func(r *apptest.Rig, f *form, pad *apptest.Pad) {
		pad.Press(gamepad.RB, gamepad.RB)
		pad.Tilt(1, 0)
		r.Wait(300 * time.Millisecond)
		assert.Equal(t, 1, f.slid)
		r.Wait(500 * time.Millisecond)
		assert.Equal(t, 6, f.slid)
		r.Wait(time.Second)
		before := f.slid
		r.Wait(10 * apptest.Frame)
		pad.Tilt(0, 0)
		r.Wait(time.Second)
		assert.Equal(t, before+10, f.slid)
	})
}

func TestAPadIsNotHeededAsItWakesOrInAnotherWindow(t *testing.T) {
	withForm(t, func(r *apptest.Rig, f *form, pad *apptest.Pad) {
		r.PlugIn(gamepad.A)
		r.Shell.SetFocused(false)
		pad.Hold(gamepad.A)
		r.Shell.SetFocused(true)
		r.Wait(apptest.Frame)
		assert.Zero(t, f.taps)
		pad.Hold()
		pad.Press(gamepad.A)
		assert.Equal(t, 1, f.taps)
	})
}

// game is a running screen that notes what it is given.
type game struct {
	presses *input.Presses
	log     []string
	builds  int
}

func (g *game) Build(*kit.Builder) fyne.CanvasObject {
	g.builds++
	return kit.VBox()
}

func (g *game) InPlay() bool          { return true }
func (g *game) Running() bool         { return true }
func (g *game) Suspend()              { g.log = append(g.log, "pause") }
func (g *game) KeyUp(key storage.Key) { g.log = append(g.log, "-"+string(key)) }

func (g *game) KeyDown(key storage.Key) bool {
	g.log = append(g.log, "+"+string(key))
	return key != gamepad.Start
}

// duel is a game that tells the pads apart.
type duel struct{ game }

func (d *duel) PadUp(pad input.Pad, key storage.Key) {
	d.log = append(d.log, fmt.Sprint(pad, "-", key))
}

func (d *duel) PadDown(pad input.Pad, key storage.Key) bool {
	d.log = append(d.log, fmt.Sprint(pad, "+", key))
	return true
}

func TestPadsKeepTheirNumbersAndLetGoWhenUnplugged(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		d := apptest.Show(r, func(h *shell.Host) *duel { return &duel{game{presses: h.Presses}} })
		first, second := r.PlugIn(), r.PlugIn()
		first.Hold(gamepad.Left)
		first.Unplug()
		assert.Equal(t, []input.Pad{2}, d.presses.Pads())
		second.Press(gamepad.A)
		r.PlugIn().Hold(gamepad.B)
		assert.Equal(t, []input.Pad{1, 2}, d.presses.Pads())
		assert.Equal(t, []string{"1+Pad Left", "1-Pad Left", "pause", "2+Pad A", "2-Pad A", "1+Pad B"}, d.log)
	})
}

func TestToOtherScreensAllPadsAreOne(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		g := apptest.Show(r, func(*shell.Host) *game { return new(game) })
		first, second := r.PlugIn(), r.PlugIn()
		first.Hold(gamepad.Left)
		second.Press(gamepad.Left)
		first.Hold(gamepad.Start)
		assert.Equal(t, []string{"+Pad Left", "+Pad Left", "-Pad Left", "+Pad Start", "pause"}, g.log)
	})
}

func TestKeysAndAPadAtOnceDoNotBuildARunningGameAgain(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		g := apptest.Show(r, func(*shell.Host) *game { return new(game) })
		pad := r.PlugIn()
		for range 30 {
			r.Press(fyne.KeyLeft)
			pad.Press(gamepad.Left)
		}
		assert.Equal(t, 1, g.builds)
		r.Wait(2 * time.Second)
		pad.Press(gamepad.Left, gamepad.Left)
		assert.Equal(t, 2, g.builds)
	})
}
