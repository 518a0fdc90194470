package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Check is Fyne's check box, with the app's keys and a focus ring.
type Check struct {
	widget.Check
	keyRelay
}

// Check returns a check box.
func (b *Builder) Check(label string, checked bool, onChanged func(bool)) *Check {
	c := &Check{keyRelay: keyRelay{b.kit}}
	c.Text, c.Checked, c.OnChanged = label, checked, onChanged
	c.ExtendBaseWidget(c)
	return c
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(e *fyne.KeyEvent) { c.kit.typedKey(e, bothAxes) }

// CreateRenderer implements fyne.Widget.
func (c *Check) CreateRenderer() fyne.WidgetRenderer {
	return c.kit.ringed(c, c.Check.CreateRenderer())
}

// Choice is Fyne's drop-down, with the app's keys and a focus ring.
type Choice struct {
	widget.Select
	keyRelay
}

// NewChoice returns a drop-down of values, each shown by its name.
func NewChoice[T comparable](b *Builder, values []T, name func(T) string, current T, onChanged func(T)) *Choice {
	c := &Choice{keyRelay: keyRelay{b.kit}}
	for _, value := range values {
		c.Options = append(c.Options, name(value))
	}
	c.Selected, c.PlaceHolder = name(current), " "
	c.OnChanged = func(string) { onChanged(values[c.SelectedIndex()]) }
	c.ExtendBaseWidget(c)
	return c
}

// TypedKey implements fyne.Focusable.
func (c *Choice) TypedKey(e *fyne.KeyEvent) {
	if !c.kit.typedKey(e, upAndDown) {
		c.Select.TypedKey(e)
	}
}

// CreateRenderer implements fyne.Widget.
func (c *Choice) CreateRenderer() fyne.WidgetRenderer {
	return c.kit.ringed(c, c.Select.CreateRenderer())
}

// Span returns the whole numbers from one to another.
func Span(from, to int) []int {
	var numbers []int
	for n := from; n <= to; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}
