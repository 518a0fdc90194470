package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Entry is Fyne's text field, with those of the app's keys that do not type.
type Entry struct {
	widget.Entry
	// Letters, if set, is the only ones that a gamepad is offered.
	Letters string

	kit *Kit
}

// Entry returns an empty text field.
func (b *Builder) Entry() *Entry {
	e := &Entry{kit: b.kit}
	e.ExtendBaseWidget(e)
	return e
}

// Edit gives the field the focus, which opens a phone's keyboard, and selects its text so that typing replaces it.
func (e *Entry) Edit() {
	e.kit.canvas.Focus(e)
	e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// TypedRune leaves out the space that pressed a button, and so opened the field.
func (e *Entry) TypedRune(r rune) {
	if r != ' ' || !e.kit.keyTaken {
		e.Entry.TypedRune(r)
	}
}

// KeyDown keeps the keys that type, whatever they are bound to.
func (e *Entry) KeyDown(key *fyne.KeyEvent) {
	e.kit.keyTaken = false
	if key.Name == fyne.KeyEscape || key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter {
		e.kit.KeyDown(key)
		return
	}
	e.Entry.KeyDown(key)
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	if !e.kit.typedKey(key, upAndDown) {
		e.Entry.TypedKey(key)
	}
}

// TypedShortcut also passes on the window's shortcuts, which an entry would swallow.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	e.Entry.TypedShortcut(shortcut)
	e.kit.TypedShortcut(shortcut)
}
