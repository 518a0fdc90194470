// Package keyboard names keys by their place, so that the controls stay under
// the same fingers on every layout.
package keyboard

import (
	"cmp"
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

const (
	// Ctrl is both Ctrl keys, as a binding.
	Ctrl storage.Key = "Ctrl"
	// ISO is the key left of Z, which a US keyboard lacks.
	ISO storage.Key = "ISO"
)

// Keyboard knows where the keys that a layout can change are. The zero value
// takes every key by its name, which is right for a US layout.
type Keyboard struct{ system platform.Keyboard }

// On returns the Keyboard that a window system describes.
func On(system platform.Keyboard) Keyboard { return Keyboard{system} }

// Key returns the key of an event; it is empty for one that has no name.
func (k Keyboard) Key(e *fyne.KeyEvent) storage.Key {
	if key, ok := k.system.ByScancode[e.Physical.ScanCode]; ok {
		return key
	}
	switch {
	case e.Name == fyne.KeyEnter:
		return Enter
	case e.Name == desktop.KeyCapsLock && k.system.Remapped != nil:
		return cmp.Or(k.system.Remapped(e.Physical.ScanCode), storage.Key(e.Name))
	}
	return storage.Key(e.Name)
}

// IsDown reports whether a key that was pressed may still be down.
func (k Keyboard) IsDown(scancode int) bool {
	return k.system.IsDown == nil || k.system.IsDown(scancode)
}

// OtherSide returns the twin of one Shift or Ctrl key, and the empty Key for any other.
func OtherSide(key storage.Key) storage.Key {
	return storage.Key(map[fyne.KeyName]fyne.KeyName{
		desktop.KeyShiftLeft: desktop.KeyShiftRight, desktop.KeyShiftRight: desktop.KeyShiftLeft,
		desktop.KeyControlLeft: desktop.KeyControlRight, desktop.KeyControlRight: desktop.KeyControlLeft,
	}[fyne.KeyName(key)])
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
