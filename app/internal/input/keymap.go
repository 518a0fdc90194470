package input

import (
	"slices"

	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/profile"
	"minofall/app/internal/text"
	"minofall/storage"
)

// Keymap knows what each key is bound to, and what to call it.
type Keymap struct {
	// Layout is a US one until it is set, which can be done only once a window exists.
	Layout keyboard.Keyboard

	profile *profile.Profile
	words   *text.Catalogue
}

// NewKeymap returns a Keymap that follows the player's settings.
func NewKeymap(player *profile.Profile, words *text.Catalogue) *Keymap {
	return &Keymap{profile: player, words: words}
}

// ActionOf returns what the key is bound to, or the empty Action.
func (m *Keymap) ActionOf(key storage.Key) storage.Action {
	for action, keys := range m.profile.Settings().Keys {
		if key != "" && slices.Contains(keys[:], key) {
			return action
		}
	}
	return ""
}

// Label names a key.
func (m *Keymap) Label(key storage.Key) string {
	switch key {
	case "":
		return text.NoValue
	case keyboard.Space: // the one key with nothing printed on it
		return m.words.Say("Space")
	}
	return m.Layout.Label(key)
}

// Labels names the keys that are bound to an action.
func (m *Keymap) Labels(action storage.Action) (labels []string) {
	for _, key := range m.profile.Settings().Keys[action] {
		if key != "" {
			labels = append(labels, m.Label(key))
		}
	}
	return labels
}
