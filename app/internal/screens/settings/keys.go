package settings

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/input"
	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/storage"
)

// keySlot is one of the two keys of an action.
type keySlot struct {
	action storage.Action
	index  int
}

// keys returns the table of actions, with a button for each of their keys.
func (s *Screen) keys(b *kit.Builder) fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, named := range input.Actions() {
		var buttons []fyne.CanvasObject
		for i, key := range s.profile.Settings().Keys[named.Action] {
			buttons = append(buttons, b.Button(s.keymap.Label(key), func() { s.askForKey(keySlot{named.Action, i}) }))
		}
		rows = append(rows, kit.Labelled(b.Say(named.Name), kit.Row(buttons...)))
	}
	half := (len(rows) + 1) / 2
	return kit.Columns(kit.OnPanel(rows[:half]...), kit.OnPanel(rows[half:]...))
}

// askForKey binds the next key that is pressed.
func (s *Screen) askForKey(slot keySlot) {
	say := s.host.Words.Say
	// Escape is one of Pause's own keys, so there it binds like any other.
	escapeCancels := slot.action != storage.ActionPause
	prompt := say("Press a key. Delete clears it.")
	if escapeCancels {
		prompt = say("Press a key. Delete clears it, and Esc cancels.")
	}
	s.host.Dialogs.Ask(shell.Question{
		Title: say(input.ActionName(slot.action)), Message: prompt,
		Answers: []shell.Answer{{Label: "Clear", Do: func() { s.bind(slot, "") }}, {Label: "Cancel"}},
		OnKey: func(key storage.Key) {
			if key == keyboard.Delete {
				s.bind(slot, "")
			} else if key != keyboard.Escape || !escapeCancels {
				s.bindUnlessTaken(slot, key)
			}
		},
	})
}

func (s *Screen) bindUnlessTaken(slot keySlot, key storage.Key) {
	owner, say := s.keymap.ActionOf(key), s.host.Words.Say
	// One side of a pair is free to take: its owner keeps the other.
	if bound := s.profile.Settings().Keys[owner]; owner == slot.action || !slices.Contains(bound[:], key) {
		s.bind(slot, key)
		return
	}
	s.host.Dialogs.Ask(shell.Question{
		Title: say("That key is taken"),
		Message: say("%s is the key for “%s”. Use it for “%s” instead?",
			s.keymap.Label(key), say(input.ActionName(owner)), say(input.ActionName(slot.action))),
		Answers: []shell.Answer{{Label: "Cancel"}, {Label: "Use it here", Importance: widget.HighImportance, Do: func() { s.bind(slot, key) }}},
	})
}

// bind puts a key in a slot, and takes it out of any other.
func (s *Screen) bind(slot keySlot, key storage.Key) {
	bindings := maps.Clone(s.profile.Settings().Keys)
	for action, keys := range bindings {
		for i := range keys {
			if (keySlot{action, i}) == slot {
				keys[i] = key
			} else if keys[i] == key {
				keys[i] = ""
			} else if keys[i].Includes(key) {
				keys[i] = keyboard.OtherSide(key)
			}
		}
		bindings[action] = keys
	}
	s.profile.Change(func(s *storage.Settings) { s.Keys = bindings })
	s.host.Refresh()
}
