package app

import (
	"maps"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/input/keyboard"
	"minofall/storage"
)

// keySlot is one of the two keys of an action.
type keySlot struct {
	action storage.Action
	index  int
}

// keyBindings returns the table of actions, with a button for each of their keys.
func (u *ui) keyBindings() fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, named := range u.actions() {
		var buttons []fyne.CanvasObject
		for i, key := range u.settings.Keys[named.action] {
			label := noValue
			if key != "" {
				label = u.keyLabel(key)
			}
			buttons = append(buttons, u.newButton(label, func() { u.askForKey(keySlot{named.action, i}) }))
		}
		rows = append(rows, labelled(named.name, row(buttons...)))
	}
	return padded(0, gap/2, stacked(rows...))
}

// askForKey binds the next key that is pressed.
func (u *ui) askForKey(slot keySlot) {
	// Escape is one of Pause's own keys, so there it binds like any other.
	escapeCancels := slot.action != storage.ActionPause
	prompt := u.say("Press a key. Delete clears it.")
	if escapeCancels {
		prompt = u.say("Press a key. Delete clears it, and Esc cancels.")
	}
	asking := u.ask(u.actionName(slot.action), flush(u.paragraph(prompt)),
		answer{label: u.say("Clear"), do: func() { u.bind(slot, "") }}, answer{label: u.say("Cancel")})
	u.focus.capture = func(key storage.Key) {
		asking.Hide()
		switch owner := u.actionOf(key); {
		case key == keyboard.Escape && escapeCancels:
		case key == keyboard.Delete:
			u.bind(slot, "")
		case owner == "" || owner == slot.action:
			u.bind(slot, key)
		default:
			clash := u.say("%s is the key for “%s”. Use it for “%s” instead?", u.keyLabel(key), u.actionName(owner), u.actionName(slot.action))
			u.ask(u.say("That key is taken"), flush(u.paragraph(clash)), answer{label: u.say("Cancel")},
				answer{u.say("Use it here"), widget.HighImportance, func() { u.bind(slot, key) }})
		}
	}
}

// bind puts a key in a slot, and takes it out of any other.
func (u *ui) bind(slot keySlot, key storage.Key) {
	bindings := maps.Clone(u.settings.Keys)
	for action, keys := range bindings {
		for i := range keys {
			if (keySlot{action, i}) == slot {
				keys[i] = key
			} else if keys[i] == key {
				keys[i] = ""
			}
		}
		bindings[action] = keys
	}
	u.changeSettings(func(s *storage.Settings) { s.Keys = bindings })
	u.rebuild()
}
