// Package keyboard names keys by their place, so that the controls stay under
// the same fingers on every layout.
package keyboard

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"minofall/app/internal/platform"
	"minofall/storage"
)

// Keys that mean the same on every screen.
const (
	Enter    storage.Key = "Return"
	Space    storage.Key = "Space"
	Escape   storage.Key = "Escape"
	Delete   storage.Key = "Delete"
	Left     storage.Key = "Left"
	Right    storage.Key = "Right"
	Up       storage.Key = "Up"
	Down     storage.Key = "Down"
	PageUp   storage.Key = "Prior"
	PageDown storage.Key = "Next"
)

// Keyboard knows where the keys that a layout can change are. The zero value
// takes every key by its name, which is right for a US layout.
type Keyboard struct{ system platform.Keyboard }

// Detect asks the window system for the keyboard. A window must exist.
func Detect() Keyboard { return Keyboard{platform.DetectKeyboard()} }

// Key returns the key of an event; it is empty for one that has no name.
func (k Keyboard) Key(e *fyne.KeyEvent) storage.Key {
	if key, ok := k.system.ByScancode[e.Physical.ScanCode]; ok {
		return key
	}
	switch e.Name {
	case desktop.KeyShiftLeft, desktop.KeyShiftRight:
		return "Shift"
	case desktop.KeyControlLeft, desktop.KeyControlRight:
		return "Ctrl"
	case fyne.KeyEnter:
		return Enter
	}
	return storage.Key(e.Name)
}

// Bindable reports whether a key may be given an action. Fyne and the system keep the others.
func Bindable(key storage.Key) bool {
	switch fyne.KeyName(key) {
	case fyne.KeyUnknown, fyne.KeyTab, desktop.KeyAltLeft, desktop.KeyAltRight, desktop.KeySuperLeft, desktop.KeySuperRight:
		return false
	}
	return true
}

// Label returns what to call a key: what the player's layout prints on it.
func (k Keyboard) Label(key storage.Key) string {
	if label, ok := map[storage.Key]string{
		Left: "←", Right: "→", Up: "↑", Down: "↓", Enter: "Enter", Escape: "Esc",
		"BackSpace": "Bksp", PageUp: "PgUp", PageDown: "PgDn",
	}[key]; ok {
		return label
	}
	if k.system.Legend != nil {
		if legend := k.system.Legend(key); legend != "" {
			return strings.ToUpper(legend)
		}
	}
	return string(key)
}
