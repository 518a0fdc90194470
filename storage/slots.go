package storage

import (
	"cmp"
	"slices"

	"minofall/engine"
)

// slot is a place for one unfinished game: a mode, or the zero slot for practice.
type slot struct{ mode engine.Mode }

func slotOf(setup engine.Setup) slot {
	if setup.Practice {
		return slot{}
	}
	return slot{setup.Mode}
}

// autosave is the game in a slot.
type autosave struct {
	savedGame
	written bool
}

// saveSlots holds the games that are being played.
type saveSlots map[slot]*autosave

// put returns the other game that was in the slot, or nil.
func (s saveSlots) put(save *autosave) (displaced *autosave) {
	s.remove(save.record.ID)
	place := slotOf(save.record.Setup)
	displaced, s[place] = s[place], save
	return displaced
}

func (s saveSlots) remove(id GameID) {
	for place, save := range s {
		if save.record.ID == id {
			delete(s, place)
		}
	}
}

// find returns nil if the game is in no slot.
func (s saveSlots) find(id GameID) *autosave {
	for _, save := range s {
		if save.record.ID == id {
			return save
		}
	}
	return nil
}

// unfinished returns the games that can be continued, oldest first.
func (s saveSlots) unfinished() (records []*Record) {
	for _, save := range s {
		if !save.record.Over {
			records = append(records, save.record)
		}
	}
	slices.SortFunc(records, func(a, b *Record) int { return cmp.Or(byDate(a, b), cmp.Compare(a.ID, b.ID)) })
	return records
}

func (s saveSlots) unwritten() (saves []*autosave) {
	for _, save := range s {
		if !save.written {
			saves = append(saves, save)
		}
	}
	return saves
}
