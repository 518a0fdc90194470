package platform

import "minofall/storage"

// Keyboard is what the window system knows of the keys. Any of its functions may be nil.
type Keyboard struct {
	// ByScancode names each key that a layout can change, by its place.
	ByScancode map[int]storage.Key
	// Legend returns what the layout now in use puts on a key, or "".
	Legend func(storage.Key) string
	// IsDown reports whether the window has had a key's press and not its release.
	IsDown func(scancode int) bool
	// Remapped returns the key that the player's system has made Caps Lock into, or "".
	Remapped func(capsLockScancode int) storage.Key
}
