package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// These are Fyne's standard widgets, extended to share the app's keys: Escape,
// Enter and the arrows then work whichever of them has the focus.

type button struct {
	widget.Button
	keyRelay
}

func (u *ui) newButton(label string, onTapped func()) *button {
	b := &button{keyRelay: keyRelay{u}}
	b.Text, b.OnTapped = label, onTapped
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

func (b *button) CreateRenderer() fyne.WidgetRenderer {
	return b.ui.ringed(b, b.Button.CreateRenderer())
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

func (c *check) CreateRenderer() fyne.WidgetRenderer { return c.ui.ringed(c, c.Check.CreateRenderer()) }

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

func (c *choice) CreateRenderer() fyne.WidgetRenderer {
	return c.ui.ringed(c, c.Select.CreateRenderer())
}

type slider struct {
	widget.Slider
	keyRelay
	// dragging is set from a drag's first move, and scrolls if that was a finger's, up or down.
	dragging bool
	scrolls  *container.Scroll
}

func (u *ui) newSlider(lowest, highest, value int, onChanged func(int)) *slider {
	s := &slider{keyRelay: keyRelay{u}}
	s.Min, s.Max, s.Step, s.Value = float64(lowest), float64(highest), 1, float64(value)
	s.OnChanged = func(value float64) { onChanged(int(value)) }
	s.ExtendBaseWidget(s)
	u.focus.controls = append(u.focus.controls, s)
	return s
}

// Dragged lets a swipe that starts on the slider scroll the page.
func (s *slider) Dragged(e *fyne.DragEvent) {
	if d := e.Dragged; !s.dragging {
		s.dragging, s.scrolls = true, nil
		if s.ui.touchOnly && max(d.DY, -d.DY) > max(d.DX, -d.DX) {
			s.scrolls = s.ui.focus.scroll
		}
	}
	if s.scrolls != nil {
		s.scrolls.Scrolled(&fyne.ScrollEvent{Scrolled: e.Dragged})
		return
	}
	s.Slider.Dragged(e)
}

func (s *slider) DragEnd() {
	s.dragging = false
	s.Slider.DragEnd()
}

func (s *slider) TypedKey(e *fyne.KeyEvent) {
	if !s.ui.typedKey(e, upAndDown) {
		s.Slider.TypedKey(e)
	}
}

func (s *slider) CreateRenderer() fyne.WidgetRenderer {
	return s.ui.ringed(s, s.Slider.CreateRenderer())
}

type list struct {
	widget.List
	keyRelay
	highlighted widget.ListItemID
}

func (u *ui) newList() *list {
	l := &list{keyRelay: keyRelay{u}}
	l.OnHighlighted = func(i widget.ListItemID) { l.highlighted = i }
	l.ExtendBaseWidget(l)
	u.focus.controls = append(u.focus.controls, l)
	return l
}

// TypedKey adds the keys that move by many rows.
func (l *list) TypedKey(e *fyne.KeyEvent) {
	const page = 10
	last := l.Length() - 1
	rows, jumps := map[fyne.KeyName]int{fyne.KeyPageUp: -page, fyne.KeyPageDown: page, fyne.KeyHome: -last, fyne.KeyEnd: last}[e.Name]
	switch {
	case l.ui.typedKey(e, leftAndRight):
	case jumps:
		l.Highlight(min(max(l.highlighted+rows, 0), last))
	default:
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
