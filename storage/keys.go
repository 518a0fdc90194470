package storage

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Key names a place on the keyboard by what a US layout has there, so that it
// means the same under every layout and system. The empty Key is none.
//
// Shift and Ctrl stand for both of their sides, which are LeftShift, RightShift,
// LeftControl and RightControl. ISO is the key left of Z, which a US keyboard lacks.
// In Settings.Pad a Key is a gamepad's button, such as "Pad A".
type Key string

// Includes reports whether a binding of k answers to other: it is the same key, or one of its sides.
func (k Key) Includes(other Key) bool {
	left, right := k.sides()
	return other != "" && (other == k || other == left || other == right)
}

// sides returns the two keys that k stands for, or none if it is a single key.
func (k Key) sides() (left, right Key) {
	switch k {
	case "Shift":
		return "LeftShift", "RightShift"
	case "Ctrl":
		return "LeftControl", "RightControl"
	}
	return "", ""
}

// keyNames returns every Key. A name that a release could store stays here for good.
func keyNames() []Key {
	keys := []Key{
		"", "Space", "Return", "Escape", "BackSpace", "Tab", "Insert", "Delete", "Home", "End", "Prior", "Next",
		"Left", "Right", "Up", "Down", "CapsLock", "Menu", "PrintScreen", "Back", "ISO",
		"Shift", "LeftShift", "RightShift", "Ctrl", "LeftControl", "RightControl",
		"LeftAlt", "RightAlt", "LeftSuper", "RightSuper",
	}
	for _, character := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',-./;=[\\]`*+" {
		keys = append(keys, Key(character))
	}
	for _, character := range "0123456789./*-+" {
		keys = append(keys, "Num "+Key(character))
	}
	for n := 1; n <= 12; n++ {
		keys = append(keys, Key(fmt.Sprint("F", n)))
	}
	return keys
}

// keyLabels returns what the game shows for a key, or a keyboard has printed on it, where that is not its name.
func keyLabels() map[string]Key {
	return map[string]Key{
		"—": "", "←": "Left", "→": "Right", "↑": "Up", "↓": "Down", "空格": "Space",
		"Enter": "Return", "KP_Enter": "Return", "Esc": "Escape", "Bksp": "BackSpace", "Ins": "Insert", "Del": "Delete",
		"PgUp": "Prior", "PageUp": "Prior", "PgDn": "Next", "PageDown": "Next", "Control": "Ctrl",
		"LeftCtrl": "LeftControl", "RightCtrl": "RightControl", "LCtrl": "LeftControl", "RCtrl": "RightControl",
		"LShift": "LeftShift", "RShift": "RightShift",
	}
}

// meant returns the one of the names that a person meant by k.
func (k Key) meant(names []Key) (Key, bool) {
	if k != "" && strings.TrimSpace(string(k)) == "" {
		k = "Space"
	}
	if key, ok := spelled(string(k), names); ok {
		return key, true
	}
	labels := keyLabels()
	label, ok := spelled(string(k), slices.Collect(maps.Keys(labels)))
	return labels[label], ok && slices.Contains(names, labels[label])
}
