package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Button is Fyne's button, with the app's keys and a focus ring.
type Button struct {
	widget.Button
	keyRelay
	// OnEnter, if set, is what Enter does in place of a tap. OnTab is the same for Tab without Shift.
	OnEnter, OnTab func()
}

// Button returns a button with a label.
func (b *Builder) Button(label string, onTapped func()) *Button {
	button := &Button{keyRelay: keyRelay{b.kit}}
	button.Text, button.OnTapped = label, onTapped
	button.ExtendBaseWidget(button)
	return button
}

// IconButton returns a button with a picture alone.
func (b *Builder) IconButton(icon fyne.Resource, onTapped func()) *Button {
	button := b.Button("", onTapped)
	button.Icon = icon
	return button
}

// MainButton returns a highlighted button, and makes it the page's main one.
func (b *Builder) MainButton(label string, onTapped func()) *Button {
	b.SetMain(b.Button(label, onTapped).As(widget.HighImportance))
	return b.page.main
}

// MenuButton returns the button that stands in a phone's MenuCorner.
func (b *Builder) MenuButton(showMenu func()) *Button {
	return b.IconButton(theme.MenuIcon(), showMenu).As(widget.LowImportance)
}

// As sets the button's importance, and returns the button.
func (b *Button) As(importance widget.Importance) *Button {
	b.Importance = importance
	return b
}

// SetEnabled repaints only on a change, so it may be called in every frame.
func (b *Button) SetEnabled(enabled bool) {
	if enabled && b.Disabled() {
		b.Enable()
	} else if !enabled && !b.Disabled() {
		b.Disable()
	}
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(e *fyne.KeyEvent) {
	if !b.kit.typedKey(e, bothAxes) && e.Name == fyne.KeyTab && b.AcceptsTab() {
		b.OnTab()
	}
}

// AcceptsTab implements fyne.Tabbable.
func (b *Button) AcceptsTab() bool {
	keyboard, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	return b.OnTab != nil && (!ok || keyboard.CurrentKeyModifiers()&fyne.KeyModifierShift == 0)
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return b.kit.ringed(b, b.Button.CreateRenderer())
}
