// Package gamepad names a pad's buttons, and makes buttons of its stick and its triggers.
package gamepad

import (
	"strings"

	"minofall/storage"
)

// The buttons, by their places on an Xbox pad. The four directions are the D-pad's and the left stick's alike.
const (
	A     storage.Key = "Pad A"
	B     storage.Key = "Pad B"
	X     storage.Key = "Pad X"
	Y     storage.Key = "Pad Y"
	LB    storage.Key = "Pad LB"
	RB    storage.Key = "Pad RB"
	LT    storage.Key = "Pad LT"
	RT    storage.Key = "Pad RT"
	Back  storage.Key = "Pad Back"
	Start storage.Key = "Pad Start"
	Up    storage.Key = "Pad Up"
	Down  storage.Key = "Pad Down"
	Left  storage.Key = "Pad Left"
	Right storage.Key = "Pad Right"
)

const prefix = "Pad "

// Has reports whether a key is a pad's button.
func Has(key storage.Key) bool { return strings.HasPrefix(string(key), prefix) }

// IsDirection reports whether a key is one of a pad's four directions.
func IsDirection(key storage.Key) bool {
	return key == Up || key == Down || key == Left || key == Right
}

// Label returns what to call a button. Back goes by its older name, as “Retry (Back)” would mislead.
func Label(key storage.Key) string {
	if label, ok := map[storage.Key]string{Left: "←", Right: "→", Up: "↑", Down: "↓", Back: "Select"}[key]; ok {
		return label
	}
	return strings.TrimPrefix(string(key), prefix)
}
