package settings

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/input"
	"minofall/app/internal/input/gamepad"
	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/storage"
)

// keySet is one storage.Bindings among the settings.
type keySet struct {
	bindings field[storage.Bindings]
	// owner tells its actions from those of a set that it shares the keyboard with, and may be empty.
	owner string
}

// keySlot is one of the two keys of an action.
type keySlot struct {
	action storage.Action
	index  int
}

// keyTable shows a set's actions with a button for each of their keys, and rebinds them.
type keyTable struct {
	base
	set     keySet
	actions []input.NamedAction
	// rivals are the sets that no key may be shared with.
	rivals []keySet
	// ofPad has it take a pad's buttons, and no keys.
	ofPad bool
	// clearers goes with ofPad, and is given what empties each button's slot.
	clearers map[fyne.Focusable]func()
}

// keys returns the table of the solo keys.
func (s *Screen) keys(b *kit.Builder) fyne.CanvasObject {
	set := keySet{bindings: func(s *storage.Settings) *storage.Bindings { return &s.Keys }}
	return keyTable{base: s.base, set: set, actions: input.Actions()}.build(b)
}

// build returns the rows in two columns.
func (t keyTable) build(b *kit.Builder) fyne.CanvasObject {
	rows := t.rows(b)
	half := (len(rows) + 1) / 2
	return kit.Columns(kit.OnPanel(rows[:half]...), kit.OnPanel(rows[half:]...))
}

func (t keyTable) rows(b *kit.Builder) (rows []fyne.CanvasObject) {
	for _, named := range t.actions {
		var buttons []fyne.CanvasObject
		for i, key := range t.set.bindings.get(t.profile)[named.Action] {
			slot := keySlot{named.Action, i}
			button := b.Button(t.keymap.Label(key), func() { t.ask(slot) })
			if t.ofPad {
				t.clearers[button] = func() { t.bind(slot, "") }
			}
			buttons = append(buttons, button)
		}
		rows = append(rows, kit.Labelled(b.Say(named.Name), kit.Row(buttons...)))
	}
	return rows
}

// ask binds the next key or button that is pressed.
func (t keyTable) ask(slot keySlot) {
	say := t.host.Words.Say
	question := shell.Question{
		Title:   t.nameOf(t.set, slot.action),
		Answers: []shell.Answer{{Label: "Clear", Do: func() { t.bind(slot, "") }}, {Label: "Cancel"}},
	}
	// Escape is one of Pause's own keys, so there it binds like any other.
	escapeCancels := slot.action != storage.ActionPause
	switch {
	case t.ofPad:
		question.Message = say("Press a button on the gamepad, or wait to cancel.")
		question.OnButton = func(key storage.Key) { t.bindUnlessTaken(slot, key) }
	case escapeCancels:
		question.Message = say("Press a key. Delete clears it, and Esc cancels.")
	default:
		question.Message = say("Press a key. Delete clears it.")
	}
	question.OnKey = func(key storage.Key) {
		if key == keyboard.Delete {
			t.bind(slot, "")
		} else if !t.ofPad && (key != keyboard.Escape || !escapeCancels) {
			t.bindUnlessTaken(slot, key)
		}
	}
	t.host.Dialogs.Ask(question)
}

func (t keyTable) nameOf(set keySet, action storage.Action) string {
	name := t.host.Words.Say(input.ActionName(action))
	if set.owner == "" {
		return name
	}
	return set.owner + " · " + name
}

// takenBy names the other action that has a key, if one does. One side of a pair is free to take: its owner keeps the other.
func (t keyTable) takenBy(key storage.Key, slot keySlot) (name string, taken bool) {
	for i, set := range append([]keySet{t.set}, t.rivals...) {
		for action, keys := range set.bindings.get(t.profile) {
			if slices.Contains(keys[:], key) && (i > 0 || action != slot.action) {
				return t.nameOf(set, action), true
			}
		}
	}
	return "", false
}

func (t keyTable) bindUnlessTaken(slot keySlot, key storage.Key) {
	owner, taken := t.takenBy(key, slot)
	if !taken {
		t.bind(slot, key)
		return
	}
	say, label, wanted := t.host.Words.Say, t.keymap.Label(key), t.nameOf(t.set, slot.action)
	title, message := say("That key is taken"), say("%s is the key for “%s”. Use it for “%s” instead?", label, owner, wanted)
	if gamepad.Has(key) {
		title, message = say("That button is taken"), say("%s is the button for “%s”. Use it for “%s” instead?", label, owner, wanted)
	}
	t.host.Dialogs.Ask(shell.Question{
		Title: title, Message: message,
		Answers: []shell.Answer{{Label: "Cancel"}, {Label: "Use it here", Importance: widget.HighImportance, Do: func() { t.bind(slot, key) }}},
	})
}

// bind puts a key in a slot, and takes it out of any other.
func (t keyTable) bind(slot keySlot, key storage.Key) {
	t.profile.Change(func(s *storage.Settings) {
		for _, rival := range t.rivals {
			*rival.bindings(s) = without(*rival.bindings(s), key)
		}
		bindings := without(*t.set.bindings(s), key)
		keys := bindings[slot.action]
		keys[slot.index] = key
		bindings[slot.action] = keys
		*t.set.bindings(s) = bindings
	})
	t.host.Refresh()
}

// without returns a copy, as the settings' maps are shared.
func without(bindings storage.Bindings, key storage.Key) storage.Bindings {
	bindings = maps.Clone(bindings)
	for action, keys := range bindings {
		for i := range keys {
			if keys[i] == key {
				keys[i] = ""
			} else if keys[i].Includes(key) {
				keys[i] = keyboard.OtherSide(key)
			}
		}
		bindings[action] = keys
	}
	return bindings
}
