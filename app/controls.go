package app

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// These are Fyne's standard widgets, extended to share the app's keys: Escape,
// Enter and the arrows then work whichever of them has the focus.

type button struct {
	widget.Button
	keyRelay
	ring *canvas.Rectangle
}

func (u *ui) newButton(label string, onTapped func()) *button {
	b := &button{keyRelay: keyRelay{u}, ring: canvas.NewRectangle(color.Transparent)}
	b.Text, b.OnTapped = label, onTapped
	b.ring.Hide()
	b.ExtendBaseWidget(b)
	u.focus.controls = append(u.focus.controls, b)
	return b
}

func (u *ui) newIconButton(icon fyne.Resource, onTapped func()) *button {
	b := u.newButton("", onTapped)
	b.Icon = icon
	return b
}

// newMainButton returns the screen's highlighted button, which has the focus first.
func (u *ui) newMainButton(label string, onTapped func()) *button {
	u.focus.main = u.newButton(label, onTapped).as(widget.HighImportance)
	return u.focus.main
}

func (b *button) as(importance widget.Importance) *button {
	b.Importance = importance
	return b
}

func (b *button) setEnabled(enabled bool) {
	switch {
	case b.Disabled() != enabled:
	case enabled:
		b.Enable()
	default:
		b.Disable()
	}
}

func (b *button) TypedKey(e *fyne.KeyEvent) { b.ui.typedKey(e, bothAxes) }

func (b *button) FocusGained() {
	b.ring.Show()
	b.Button.FocusGained()
}

func (b *button) FocusLost() {
	b.ring.Hide()
	b.Button.FocusLost()
}

// CreateRenderer adds a ring, as the standard tint of a focused button is too faint to follow.
func (b *button) CreateRenderer() fyne.WidgetRenderer {
	b.ring.StrokeColor, b.ring.StrokeWidth = theme.Color(theme.ColorNameForeground), 2
	b.ring.CornerRadius = theme.Size(theme.SizeNameButtonRadius)
	standard := b.Button.CreateRenderer()
	b.ExtendBaseWidget(b)
	return ringedRenderer{standard, b.ring}
}

type ringedRenderer struct {
	fyne.WidgetRenderer
	ring *canvas.Rectangle
}

func (r ringedRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.ring.Resize(size)
}

func (r ringedRenderer) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.ring)
}

type check struct {
	widget.Check
	keyRelay
}

func (u *ui) newCheck(label string, checked bool, onChanged func(bool)) *check {
	c := &check{keyRelay: keyRelay{u}}
	c.Text, c.Checked, c.OnChanged = label, checked, onChanged
	c.ExtendBaseWidget(c)
	u.focus.controls = append(u.focus.controls, c)
	return c
}

func (c *check) TypedKey(e *fyne.KeyEvent) { c.ui.typedKey(e, bothAxes) }

type choice struct {
	widget.Select
	keyRelay
}

// newChoice returns a drop-down of values, each shown by its name.
func newChoice[T comparable](u *ui, values []T, name func(T) string, current T, onChanged func(T)) *choice {
	c := &choice{keyRelay: keyRelay{u}}
	for _, value := range values {
		c.Options = append(c.Options, name(value))
	}
	c.Selected, c.PlaceHolder = name(current), " "
	c.OnChanged = func(string) { onChanged(values[c.SelectedIndex()]) }
	c.ExtendBaseWidget(c)
	u.focus.controls = append(u.focus.controls, c)
	return c
}

func (c *choice) TypedKey(e *fyne.KeyEvent) {
	if !c.ui.typedKey(e, upAndDown) {
		c.Select.TypedKey(e)
	}
}

type slider struct {
	widget.Slider
	keyRelay
}

func (u *ui) newSlider(lowest, highest, value int, onChanged func(int)) *slider {
	s := &slider{keyRelay: keyRelay{u}}
	s.Min, s.Max, s.Step, s.Value = float64(lowest), float64(highest), 1, float64(value)
	s.OnChanged = func(value float64) { onChanged(int(value)) }
	s.ExtendBaseWidget(s)
	u.focus.controls = append(u.focus.controls, s)
	return s
}

func (s *slider) TypedKey(e *fyne.KeyEvent) {
	if !s.ui.typedKey(e, upAndDown) {
		s.Slider.TypedKey(e)
	}
}

type list struct {
	widget.List
	keyRelay
}

func (u *ui) newList() *list {
	l := &list{keyRelay: keyRelay{u}}
	l.ExtendBaseWidget(l)
	u.focus.controls = append(u.focus.controls, l)
	return l
}

func (l *list) TypedKey(e *fyne.KeyEvent) {
	if !l.ui.typedKey(e, leftAndRight) {
		l.List.TypedKey(e)
	}
}

type entry struct {
	widget.Entry
	ui *ui
}

func (u *ui) newEntry() *entry {
	e := &entry{ui: u}
	e.ExtendBaseWidget(e)
	u.focus.controls = append(u.focus.controls, e)
	return e
}

// KeyDown keeps the keys that type, whatever they are bound to.
func (e *entry) KeyDown(key *fyne.KeyEvent) {
	e.ui.focus.keyTaken = false
	if key.Name == fyne.KeyEscape || key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter {
		e.ui.keyDown(key)
		return
	}
	e.Entry.KeyDown(key)
}

func (e *entry) TypedKey(key *fyne.KeyEvent) {
	if !e.ui.typedKey(key, upAndDown) {
		e.Entry.TypedKey(key)
	}
}

// TypedShortcut also passes on the window's shortcuts, which an entry would swallow.
func (e *entry) TypedShortcut(shortcut fyne.Shortcut) {
	e.Entry.TypedShortcut(shortcut)
	if window, ok := e.ui.window.Canvas().(fyne.Shortcutable); ok {
		window.TypedShortcut(shortcut)
	}
}

// span returns the whole numbers from one to another.
func span(from, to int) []int {
	var numbers []int
	for n := from; n <= to; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}
