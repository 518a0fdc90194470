package input

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"minofall/app/internal/input/gamepad"
	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/profile"
	"minofall/app/internal/text"
	"minofall/storage"
)

// Keymap knows what each key and each of a pad's buttons is bound to, and what to call it.
type Keymap struct {
	// Layout is a US one until it is set, which can be done only once a window exists.
	Layout keyboard.Keyboard
	// OnPad is set while the last press was a pad's. Labels and Hints then name its buttons.
	OnPad bool
	// Seats is set by a screen of two seats as it is built. Their keys then come before the solo keys.
	Seats []*SeatControls

	profile *profile.Profile
	words   *text.Catalogue
}

// NewKeymap returns a Keymap that follows the player's settings.
func NewKeymap(player *profile.Profile, words *text.Catalogue) *Keymap {
	return &Keymap{profile: player, words: words}
}

// KeyOf names the key of an event. A remapped Caps Lock and the ISO key keep
// Fyne's name for them where the player has bound that, as release 1.0 did.
func (m *Keymap) KeyOf(e *fyne.KeyEvent) storage.Key {
	key, fyneName := m.Layout.Key(e), storage.Key(e.Name)
	if (e.Name == desktop.KeyCapsLock || key == keyboard.ISO && m.ActionOf(key) == "") && m.ActionOf(fyneName) != "" {
		return fyneName
	}
	return key
}

// ActionOf returns what the key is bound to, or the empty Action.
func (m *Keymap) ActionOf(key storage.Key) storage.Action { return m.ActionOn(NoPad, key) }

// ActionOn is ActionOf for a key that may be one pad's. A pad that has a seat goes by that seat's player alone.
func (m *Keymap) ActionOn(pad Pad, key storage.Key) storage.Action {
	for _, seat := range m.Seats {
		if action := seat.actionOf(pad, key); action != "" || pad == seat.Pad {
			return action
		}
	}
	return m.bindings(gamepad.Has(key)).ActionOf(key)
}

func (m *Keymap) bindings(ofPad bool) storage.Bindings {
	if ofPad {
		return m.profile.Settings().Pad
	}
	return m.profile.Settings().Keys
}

// Label names a key or a button.
func (m *Keymap) Label(key storage.Key) string {
	if gamepad.Has(key) {
		return gamepad.Label(key)
	}
	switch key {
	case "":
		return text.NoValue
	case keyboard.Space: // the one key with nothing printed on it
		return m.words.Say("Space")
	case storage.Key(desktop.KeyShiftLeft):
		return m.words.Say("Left %s", "Shift")
	case storage.Key(desktop.KeyShiftRight):
		return m.words.Say("Right %s", "Shift")
	case storage.Key(desktop.KeyControlLeft):
		return m.words.Say("Left %s", "Ctrl")
	case storage.Key(desktop.KeyControlRight):
		return m.words.Say("Right %s", "Ctrl")
	}
	return m.Layout.Label(key)
}

// Labels names the keys that are bound to an action, or the buttons while OnPad.
func (m *Keymap) Labels(action storage.Action) []string {
	return m.labelsOf(m.bindings(m.OnPad)[action])
}

func (m *Keymap) labelsOf(keys [2]storage.Key) (labels []string) {
	for _, key := range keys {
		if key != "" {
			labels = append(labels, m.Label(key))
		}
	}
	return labels
}
