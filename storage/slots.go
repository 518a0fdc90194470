package storage

import (
	"slices"

	"minofall/engine"
)

// slot is a player's place for an unfinished game: a mode, or none for practice and for a race.
type slot struct {
	player PlayerID
	mode   engine.Mode
	race   bool
}

func slotOf(game *Record) slot {
	switch {
	case game.Practice:
		return slot{player: game.PlayerID}
	case game.Race:
		return slot{player: game.PlayerID, race: true}
	}
	return slot{player: game.PlayerID, mode: game.Mode}
}

// GivesWayTo reports whether this unfinished game would be given up by a new one of its player's, with that Setup.
func (r *Record) GivesWayTo(game engine.Setup) bool {
	return slotOf(r) == slotOf(&Record{Summary: engine.Summary{Setup: game}, PlayerID: r.PlayerID})
}

// autosave is a game in a slot. Each Save makes a new one, with the same file.
type autosave struct {
	savedGame
	file *saveFile
}

func (a autosave) slot() slot { return slotOf(a.record) }

// saveSlots holds the games that are being played, the latest saved last. Two
// share a slot only if Open found them so.
type saveSlots []autosave

// put adds a game or brings it up to date under the player who began it. A new one
// takes the place of the latest saved in its slot, which put returns.
func (s *saveSlots) put(game savedGame) (displaced savedGame, ok bool) {
	save, known := s.remove(game.record.ID)
	if known {
		game.record = game.record.ownedAs(save.record)
	} else {
		save.file = &saveFile{}
		displaced, ok = s.removeLatestIn(slotOf(game.record))
	}
	*s = append(*s, autosave{game, save.file})
	return displaced, ok
}

func (s *saveSlots) removeLatestIn(place slot) (savedGame, bool) {
	for _, save := range slices.Backward(*s) {
		if save.slot() == place {
			s.remove(save.record.ID)
			return save.savedGame, true
		}
	}
	return savedGame{}, false
}

func (s *saveSlots) remove(id GameID) (autosave, bool) {
	save, ok := s.find(id)
	*s = slices.DeleteFunc(*s, func(other autosave) bool { return other.record.ID == id })
	return save, ok
}

func (s saveSlots) find(id GameID) (autosave, bool) {
	for _, save := range s {
		if save.record.ID == id {
			return save, true
		}
	}
	return autosave{}, false
}

// unfinished returns the games that can be continued, oldest first.
func (s saveSlots) unfinished() (records []*Record) {
	for _, save := range s {
		if !save.record.Over {
			records = append(records, save.record)
		}
	}
	return records
}

// ids is sorted, and never nil.
func (s saveSlots) ids() []GameID {
	ids := make([]GameID, len(s))
	for i, save := range s {
		ids[i] = save.record.ID
	}
	slices.Sort(ids)
	return ids
}

// sharing returns the games whose slot holds another.
func (s saveSlots) sharing() (ids []GameID) {
	for _, save := range s {
		isOther := func(other autosave) bool { return other.record != save.record && other.slot() == save.slot() }
		if slices.ContainsFunc(s, isOther) {
			ids = append(ids, save.record.ID)
		}
	}
	return ids
}
