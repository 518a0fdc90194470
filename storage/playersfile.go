package storage

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"time"

	"minofall/storage/internal/format"
	"minofall/storage/internal/safefile"
)

var errNoPlayers = errors.New(`it holds no list of "players"`)

// playersFile is players.json, and the same in Preferences.
type playersFile struct {
	format.Header
	roster
}

func (f folder) readPlayers() (roster, error) {
	data, err := safefile.Read(f.players())
	if err != nil {
		return newRoster(), err
	}
	return decodePlayers(data)
}

func (f folder) writePlayers(r roster) error {
	data, err := json.MarshalIndent(playersFile{format.NewHeader(), r}, "", "  ")
	if err != nil {
		return err
	}
	return f.disk.Replace(f.players(), append(data, '\n'), time.Now())
}

// decodePlayers returns a valid roster, whatever the error. A person may have edited the file.
func decodePlayers(data []byte) (roster, error) {
	if !bytes.ContainsRune(data, '{') {
		return newRoster(), errNoPlayers
	}
	var found mistakes
	parts, err := found.document(data, "current", "players")
	if found.unread {
		return newRoster(), &found
	}
	r := newRoster()
	entries := found.rosterEntries(parts["players"])
	for _, e := range entries {
		found.enrol(&r, e)
	}
	if len(r.present()) == 0 {
		found.add("players: every one is removed, so the first is back")
		r.Players[0].Removed = false
	}
	if current := parts["current"].Text(); r.switchTo(PlayerID(current)) != nil {
		found.add("current must be the id of a player who is not removed, not %.40q", current)
		r.Current = r.present()[0].ID
	}
	switch {
	case errors.Is(err, format.ErrNewer):
		return r, err
	case len(entries) == 0:
		return r, errNoPlayers
	}
	return r, found.err()
}

// rosterEntries returns those of a list that have an ID, the first player's in front.
func (m *mistakes) rosterEntries(list format.Typed) (entries []rosterEntry) {
	listed := map[PlayerID]bool{}
	for i, object := range list.Items() {
		var e rosterEntry
		path := fmt.Sprintf("players[%d].", i)
		parts := m.fields(path, object, []field{onOff("removed", &e.Removed)}, "id", "name", "settings")
		maps.DeleteFunc(parts, func(_ string, value format.Typed) bool { return string(value) == "null" })
		e.ID, e.Name = PlayerID(parts["id"].Text()), parts["name"].Text()
		switch {
		case parts["id"] == nil || !e.ID.valid() || listed[e.ID]:
			m.add("%sid must be the one that the game gave it, and no other player's; the player is left out", path)
			continue
		case e.ID != firstPlayer:
			e.Settings = m.ownSettings(path+"settings.", parts["settings"])
			entries = append(entries, e)
		default:
			if parts["settings"] != nil {
				m.add("%ssettings is left out: the first player's are in settings.json", path)
			}
			entries = append([]rosterEntry{e}, entries...)
		}
		listed[e.ID] = true
	}
	return entries
}

func (m *mistakes) ownSettings(path string, object format.Typed) *ownSettings {
	s := DefaultSettings()
	parts := m.fields(path, object, []field{s.hintsField()}, "handling", "keys", "pad")
	m.controls(path, parts, &s)
	return s.own()
}

// enrol puts an entry on the roster, with a name that is allowed.
func (m *mistakes) enrol(r *roster, e rosterEntry) {
	name, err := CleanName(e.Name)
	if e.ID == firstPlayer {
		if err != nil && e.Name != "" {
			m.add("%.40q is now %s: %v", e.Name, firstPlayerName, err)
		}
		r.Players[0] = rosterEntry{Name: name, Removed: e.Removed}
		return
	}
	if err == nil && r.findName(name) >= 0 {
		err = ErrNameTaken
	}
	if err != nil {
		name = r.spareName()
		m.add("%.40q is now %s: %v", e.Name, name, err)
	}
	if !e.Removed && r.isFull() {
		m.add("%q is now removed: %v", name, ErrTooManyPlayers)
		e.Removed = true
	}
	e.Name = name
	r.Players = append(r.Players, e)
}
