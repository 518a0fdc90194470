package platform

import "minofall/storage"

// Keyboard is what the window system knows of the keys that a layout can change.
type Keyboard struct {
	// ByScancode names each such key by its place.
	ByScancode map[int]storage.Key
	// Legend returns what the layout now in use puts on a key, or "". It may be nil.
	Legend func(storage.Key) string
}
