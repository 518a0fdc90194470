package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// KeyArea is an invisible control that keeps the arrows and the typing for itself
// while it has the focus, with their repeats. Tab leaves it, and Enter is the page's.
type KeyArea struct {
	widget.BaseWidget
	keyRelay

	OnKey  func(fyne.KeyName)
	OnRune func(rune)
	// OnFocus is told when the focus comes and goes.
	OnFocus func(focused bool)
}

// KeyArea returns one whose three functions are yet to be set.
func (b *Builder) KeyArea() *KeyArea {
	a := &KeyArea{keyRelay: keyRelay{b.kit}}
	a.ExtendBaseWidget(a)
	return a
}

// FocusGained implements fyne.Focusable.
func (a *KeyArea) FocusGained() { a.OnFocus(true) }

// FocusLost implements fyne.Focusable.
func (a *KeyArea) FocusLost() { a.OnFocus(false) }

// TypedRune leaves out a key that opened the screen, or that it has used otherwise.
func (a *KeyArea) TypedRune(r rune) {
	if !a.kit.keyTaken {
		a.OnRune(r)
	}
}

// TypedKey implements fyne.Focusable.
func (a *KeyArea) TypedKey(e *fyne.KeyEvent) {
	if !a.kit.typedKey(e, 0) {
		a.OnKey(e.Name)
	}
}

// CreateRenderer implements fyne.Widget.
func (a *KeyArea) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}
