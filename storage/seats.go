package storage

import (
	"fmt"
	"maps"

	"minofall/engine"
	"minofall/storage/internal/format"
)

// SeatSettings is what has been chosen for one side of a duel.
type SeatSettings struct {
	// Player sits there, unless Guest is set or there is no such player.
	Player   PlayerID `json:"player"`
	Guest    bool     `json:"guest"`
	Handicap int      `json:"handicap"`
	// Keys has the eight moves. They are apart from the solo keys, and no key belongs to both seats.
	Keys Bindings `json:"keys"`
	// Handling is a guest's. A player brings their own.
	Handling engine.Handling `json:"handling"`
}

// Seats is by engine.Seat.
type Seats [2]SeatSettings

func defaultSeats() Seats {
	keys := func(keys ...Key) Bindings {
		b := Bindings{}
		for i, action := range moveActions() {
			b[action] = [2]Key{keys[i]}
		}
		return b
	}
	return Seats{
		{Keys: keys("A", "D", "S", "W", "G", "F", "T", "H"), Handling: engine.DefaultHandling()},
		{Keys: keys("Left", "Right", "Down", "Up", ".", ",", "M", "/"), Handling: engine.DefaultHandling(), Guest: true},
	}
}

func (s Seats) clone() Seats {
	for i := range s {
		s[i].Keys = maps.Clone(s[i].Keys)
	}
	return s
}

func (s *SeatSettings) fields() []field {
	return []field{
		newField("player", &s.Player, func(text string) (PlayerID, bool) { return PlayerID(text), PlayerID(text).valid() },
			func() string { return "the id of a player in players.json" }),
		onOff("guest", &s.Guest),
		number("handicap", &s.Handicap, 0, engine.MaxHandicap),
	}
}

func seatKeySet(seat int) keySet {
	set := keyboardKeySet()
	set.path, set.actions, set.defaults = fmt.Sprintf("seats[%d].keys.", seat), moveActions(), defaultSeats()[seat].Keys
	return set
}

// bindKeys gives each key to one seat at most: the first, if both ask for it.
func (s *Seats) bindKeys(typed [len(Seats{})]typedKeys, found *mistakes) {
	bound := bind(found, keyRequest{seatKeySet(0), typed[0]}, keyRequest{seatKeySet(1), typed[1]})
	s[0].Keys, s[1].Keys = bound[0], bound[1]
}

// seats reads the list of the two seats over their defaults.
func (m *mistakes) seats(list format.Typed) Seats {
	seats := defaultSeats()
	var typed [len(seats)]typedKeys
	for i, object := range itemsIfAny(list) {
		if i == len(seats) {
			m.add("seats: there are two seats, so the rest are left out")
			break
		}
		path := fmt.Sprintf("seats[%d].", i)
		parts := m.fields(path, object, seats[i].fields(), "keys", "handling")
		m.fields(path+"handling.", parts["handling"], handlingFields(&seats[i].Handling))
		typed[i] = m.typedKeys(seatKeySet(i), parts["keys"])
	}
	seats.bindKeys(typed, m)
	return seats
}
