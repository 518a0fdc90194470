package storage

import (
	"fmt"
	"strings"

	"minofall/storage/internal/format"
)

// mistakes is what could not be taken as meant in settings that a person has edited.
// Its methods read the parts of the settings, and note each mistake on the way.
type mistakes struct {
	each []string
	// unread says that the text is not JSON, so that nothing was taken from it.
	unread bool
}

func (m *mistakes) Error() string {
	const most = 8 // what a dialog has room for
	if more := len(m.each) - most; more > 0 {
		return fmt.Sprintf("%s\nand %d more", strings.Join(m.each[:most], "\n"), more)
	}
	return strings.Join(m.each, "\n")
}

func (m *mistakes) add(message string, a ...any) { m.each = append(m.each, fmt.Sprintf(message, a...)) }

func (m *mistakes) err() error {
	if len(m.each) == 0 {
		return nil
	}
	return m
}

// document returns the parts of a file, and the error of its format. If it is not JSON, unread is set.
func (m *mistakes) document(data []byte, names ...string) (parts map[string]format.Typed, headerErr error) {
	file, err := format.ReadTyped(data)
	if err != nil {
		m.add("%v", err)
	}
	if m.unread = file == nil; m.unread {
		m.add("None of the file was used.")
		return nil, nil
	}
	parts = m.members("", file, append([]string{"format"}, names...))
	version, _ := wholeNumber(parts["format"].Text()) // anything else counts as no format
	if headerErr = (format.Header{Format: version}).Check(); headerErr != nil {
		m.add("format must be %d", format.Current)
	}
	return parts, headerErr
}

// settings reads an object over the defaults. A bad value costs only itself.
func (m *mistakes) settings(object format.Typed) Settings {
	s := DefaultSettings()
	parts := m.fields("", object, s.fields(), "handling", "keys", "pad", "seats", "hidden_gauges", "memory")
	if _, given := parts["music_volume"]; !given {
		s.MusicVolume = min(s.MusicVolume, s.Volume) // whoever had turned release 1.0 down wants no louder music
	}
	m.controls("", parts, &s)
	s.Seats, s.HiddenGauges = m.seats(parts["seats"]), m.hiddenGauges(parts["hidden_gauges"])
	m.fields("memory.", parts["memory"], s.memoryFields(), "hold_unexplained") // no longer used
	return s
}

// fields sets those that an object names, and returns its members, which may also have the other names.
func (m *mistakes) fields(path string, object format.Typed, fields []field, names ...string) map[string]format.Typed {
	for _, f := range fields {
		names = append(names, f.name)
	}
	values := m.members(path, object, names)
	for _, f := range fields {
		if value, ok := values[f.name]; ok && !f.set(value.Text()) {
			m.add("%s%s must be %s, not %.40q; it is now %s", path, f.name, f.allowed(), value.Text(), f.get())
		}
	}
	return values
}

// controls reads a player's handling, keys and pad from the members of an object.
func (m *mistakes) controls(path string, parts map[string]format.Typed, s *Settings) {
	m.fields(path+"handling.", parts["handling"], handlingFields(&s.Handling))
	keyboard, pad := keyboardKeySet(), padKeySet()
	s.Keys = keyboard.bind(m.typedKeys(keyboard, parts["keys"]), m)
	s.Pad = pad.bind(m.typedKeys(pad, parts["pad"]), m)
}

// typedKeys reads the object of a set's actions and their keys.
func (m *mistakes) typedKeys(set keySet, object format.Typed) typedKeys {
	var names []string
	for _, action := range set.actions {
		names = append(names, string(action))
	}
	typed := typedKeys{}
	for name, value := range m.members(set.path, object, names) {
		keys := []Key{}
		for _, item := range value.Items() {
			keys = append(keys, Key(item.Text()))
		}
		typed[Action(name)] = keys
	}
	return typed
}

// members returns an object's values by their proper names. An object that is left out has none.
func (m *mistakes) members(path string, object format.Typed, names []string) map[string]format.Typed {
	members, ok := object.Members()
	if !ok && object != nil {
		m.add("%s must be an object in { }", strings.TrimSuffix(path, "."))
	}
	values := map[string]format.Typed{}
	for _, member := range members {
		name, known := spelled(member.Name, names)
		if !known {
			m.add("%.60q is unknown: the names there are %s", path+member.Name, listed(names))
			continue
		}
		if values[name] != nil {
			m.add("%s%s is given twice, and the last counts", path, name)
		}
		values[name] = member.Value
	}
	return values
}

// itemsIfAny returns those of a list that may be left out, or be null.
func itemsIfAny(list format.Typed) []format.Typed {
	if list == nil || string(list) == "null" {
		return nil
	}
	return list.Items()
}
