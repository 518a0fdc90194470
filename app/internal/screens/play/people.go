package play

import (
	"fyne.io/fyne/v2"

	"minofall/app/internal/input"
	"minofall/engine"
	"minofall/storage"
)

// person is one who plays at this screen, or watches the bot.
type person struct {
	seat  engine.Seat
	keys  *input.Keys
	tutor tutor
}

// people is one person, or the two of a duel in the order of their seats.
type people []*person

// peopleAt leaves a second try at a duel's mistake to the one who made it.
func peopleAt(s *Screen) (all people) {
	seats := []engine.Seat{s.seat}
	if s.setup.IsDuel() && s.Attempt == nil {
		seats = []engine.Seat{engine.FirstSeat, engine.SecondSeat}
	}
	for _, seat := range seats {
		p := &person{seat: seat, keys: input.NewKeys(s.host.Presses, s.Session.Controls(seat), s.setup.Traits())}
		p.tutor = tutor{screen: s, person: p}
		if s.setup.Match.Wins != (engine.Match{}).Wins { // they have played a round
			p.tutor.usedInDuel = storage.AllHints
		}
		all = append(all, p)
	}
	return all
}

func (all people) areTwo() bool { return len(all) > 1 }

func (all people) seats() (seats []engine.Seat) {
	for _, p := range all {
		seats = append(seats, p.seat)
	}
	return seats
}

// takeSettings gives each their keys and their handling, which may have changed during a pause.
func (all people) takeSettings(s *Screen) {
	if all.areTwo() {
		s.Keymap.UseSeats(s.setup.Players)
	}
	for _, p := range all {
		handling := s.Profile.Settings().Handling
		if all.areTwo() {
			p.keys.Own = s.Keymap.Seats[p.seat]
			handling = p.keys.Own.Handling
		}
		if err := s.Session.Controls(p.seat).SetHandling(handling); err != nil {
			fyne.LogError("Keeping the game's handling", err)
		}
	}
}

// press reports whether the key is anyone's.
func (all people) press(pad input.Pad, key storage.Key) (taken bool) {
	for _, p := range all {
		taken = p.keys.PressOn(pad, key) || taken
	}
	return taken
}

func (all people) release(pad input.Pad, key storage.Key) {
	for _, p := range all {
		p.keys.ReleaseOn(pad, key)
	}
}
