package apptest

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
)

// Frame is the time from one of a test's frames to the next.
const Frame = 50 * time.Millisecond

// Driver works a window as a player would, and reads what it shows.
type Driver struct {
	TB        testing.TB
	Window    fyne.Window
	Shell     *shell.Shell
	Queue     *Queue
	Modifiers *Modifiers
	System    *System
	// Tick is one frame.
	Tick func()
}

// Wait lets time pass, frame by frame.
func (d *Driver) Wait(span time.Duration) {
	for ; span > 0; span -= Frame {
		time.Sleep(min(Frame, span))
		d.Queue.deliver()
		d.Tick()
	}
}

// Settle lays out again until wrapped text has its height, as a real driver does before it paints.
func (d *Driver) Settle() {
	for range 3 {
		d.Window.Content().Refresh()
	}
}

// Back is a phone's Back.
func (d *Driver) Back() {
	d.Window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: mobile.KeyBack})
	d.Wait(Frame)
}

// Tap presses the first button with a label.
func (d *Driver) Tap(label string) {
	d.TB.Helper()
	test.Tap(Find(d, func(b *kit.Button) bool { return b.Text == label }))
	d.Wait(Frame)
}

// TapIcon presses the first button with a picture.
func (d *Driver) TapIcon(icon fyne.Resource) {
	d.TB.Helper()
	test.Tap(Find(d, func(b *kit.Button) bool { return b.Icon != nil && b.Icon.Name() == icon.Name() }))
	d.Wait(Frame)
}

// TapCard presses the first card with a title.
func (d *Driver) TapCard(title string) {
	d.TB.Helper()
	card := Find(d, func(c *fyne.Container) bool {
		if len(c.Objects) < 2 {
			return false
		}
		_, isCard := c.Objects[0].(*kit.Button)
		heading, titled := c.Objects[1].(*canvas.Text)
		return isCard && titled && heading.Text == title
	})
	test.Tap(card.Objects[0].(*kit.Button))
	d.Wait(Frame)
}

// Step presses the plus of a stepper that many times, or its minus.
func (d *Driver) Step(name string, steps int) {
	d.TB.Helper()
	const label, minus, plus = 0, 1, 3
	button := plus
	if steps < 0 {
		button, steps = minus, -steps
	}
	for range steps {
		stepper := Find(d, func(c *fyne.Container) bool { return len(c.Objects) == plus+1 && textOf(c.Objects[label]) == name })
		test.Tap(stepper.Objects[button].(*kit.Button))
		d.Wait(Frame)
	}
}

// Choose picks an option in the first drop-down that has it.
func (d *Driver) Choose(option string) {
	d.TB.Helper()
	Find(d, func(c *kit.Choice) bool { return slices.Contains(c.Options, option) }).SetSelected(option)
	d.Wait(Frame)
}

// HasDialog reports whether a dialog or a pop-up is showing.
func (d *Driver) HasDialog() bool { return d.Window.Canvas().Overlays().Top() != nil }
