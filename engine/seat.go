package engine

import "slices"

// Seat is a place at a game, with a board of its own. A game has one or two.
type Seat uint8

// The seats.
const (
	FirstSeat Seat = iota
	SecondSeat
)

const maxSeats = 2

// Other returns the seat across from this one.
func (s Seat) Other() Seat { return FirstSeat + SecondSeat - s }

// Controller is who plays a seat.
type Controller uint8

// The controllers.
const (
	Person Controller = iota
	Bot
	// Recording is an earlier game that plays beside a race, and has no effect on it.
	Recording
)

// seating is who plays each seat of a game. The zero value is one person.
type seating struct {
	bySeat [maxSeats]Controller
	paired bool
	// featured is the main seat, if a person plays it.
	featured Seat
}

func solo(c Controller) seating { return seating{bySeat: [maxSeats]Controller{c}} }

func pair(first, second Controller) seating {
	return seating{bySeat: [maxSeats]Controller{first, second}, paired: true}
}

func (s seating) count() int {
	if s.paired {
		return maxSeats
	}
	return 1
}

func (s seating) controllers() []Controller { return s.bySeat[:s.count()] }

func (s seating) has(c Controller) bool { return slices.Contains(s.bySeat[:s.count()], c) }

// playedBy is false for a seat that the game lacks.
func (s seating) playedBy(seat Seat, c Controller) bool {
	return int(seat) < s.count() && s.bySeat[seat] == c
}

// mainSeat is the seat meant by a call that names none: the featured one, or else
// the first that a person plays, or the first of all if the bot plays alone.
func (s seating) mainSeat() Seat {
	if s.playedBy(s.featured, Person) {
		return s.featured
	}
	return Seat(max(slices.Index(s.bySeat[:s.count()], Person), 0))
}

// under returns the seating of a game with that Setup. Practice needs a person,
// who takes over from the bot in a mode that has none.
func (s seating) under(setup Setup) seating {
	if setup.Practice {
		s.bySeat[s.mainSeat()] = Person
	}
	return s
}
