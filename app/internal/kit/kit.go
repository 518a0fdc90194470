// Package kit is what screens are made of: layouts, text, and Fyne's standard
// widgets extended so that every one of them works by keyboard and by gamepad.
//
// A screen makes its controls with a [Builder]. The result is a [Page], which
// keeps the focus. The focus follows the order in which controls stand on the
// page, never the order in which they were made.
package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"minofall/app/internal/text"
)

// KeyHandler decides what a key does, wherever the focus is.
type KeyHandler interface {
	// KeyDown reports whether it took the key.
	KeyDown(*fyne.KeyEvent) bool
	KeyUp(*fyne.KeyEvent)
	// Back is a phone's Back.
	Back()
	// InPlay reports whether the keys are a game's, so that no arrow may move the focus.
	InPlay() bool
	// OnPad reports whether the last press was a gamepad's.
	OnPad() bool
}

// Kit builds the pages of one window, and leads all its keys to one handler.
type Kit struct {
	canvas  fyne.Canvas
	words   *text.Catalogue
	touch   bool
	handler KeyHandler
	// keyTaken keeps the typed key, and its repeats, from acting on a press that was already used.
	keyTaken  bool
	shortcuts fyne.ShortcutHandler
}

// New takes over the canvas's keys. Fyne gives a key to the focused widget, or
// to the canvas if there is none, so the kit's controls pass theirs on too.
func New(c fyne.Canvas, words *text.Catalogue, touch bool, handler KeyHandler) *Kit {
	k := &Kit{canvas: c, words: words, touch: touch, handler: handler}
	if keyed, ok := c.(desktop.Canvas); ok {
		keyed.SetOnKeyDown(k.KeyDown)
		keyed.SetOnKeyUp(k.KeyUp)
	}
	c.SetOnTypedKey(func(e *fyne.KeyEvent) { k.typedKey(e, bothAxes) })
	return k
}

// KeyDown takes a press that no control has the focus for.
func (k *Kit) KeyDown(e *fyne.KeyEvent) { k.keyTaken = k.handler.KeyDown(e) }

// KeyUp takes a release that no control has the focus for.
func (k *Kit) KeyUp(e *fyne.KeyEvent) { k.handler.KeyUp(e) }

// AddShortcut gives the window a shortcut, which works in a text field too.
func (k *Kit) AddShortcut(shortcut fyne.Shortcut, do func()) {
	k.shortcuts.AddShortcut(shortcut, func(fyne.Shortcut) { do() })
	k.canvas.AddShortcut(shortcut, k.TypedShortcut)
}

// TypedShortcut implements fyne.Shortcutable.
func (k *Kit) TypedShortcut(shortcut fyne.Shortcut) { k.shortcuts.TypedShortcut(shortcut) }

// keyRelay is embedded by controls, to pass on the keys that they get while focused.
type keyRelay struct{ kit *Kit }

// KeyDown implements desktop.Keyable.
func (r keyRelay) KeyDown(e *fyne.KeyEvent) { r.kit.KeyDown(e) }

// KeyUp implements desktop.Keyable.
func (r keyRelay) KeyUp(e *fyne.KeyEvent) { r.kit.KeyUp(e) }
