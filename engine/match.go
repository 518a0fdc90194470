package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"minofall/engine/internal/field"
)

// MaxHandicap is the most rows of garbage that a seat can start with.
const MaxHandicap = 10

// maxPlayerText bounds a Player's Name and ID, in bytes.
const maxPlayerText = 1024

// Match is the score that a round starts from. The zero Match is a single round.
type Match struct {
	// FirstTo is the wins that take the match: one of [MatchLengths], or 0 for 1.
	FirstTo int `json:"first_to"`
	// Wins is by seat. A draw counts for neither.
	Wins [maxSeats]int `json:"wins"`
}

// MatchLengths lists the wins that a match can be played to.
func MatchLengths() []int { return []int{1, 2, 3, 5} }

// Winner returns the seat that has taken the match, if one has.
func (m Match) Winner() (seat Seat, decided bool) {
	winner := slices.Index(m.Wins[:], max(m.FirstTo, 1))
	return Seat(max(winner, 0)), winner >= 0
}

// After returns the score once a round has ended so.
func (m Match) After(outcome Outcome) Match {
	for seat := range Seat(maxSeats) {
		if outcome.For(seat) == Won {
			m.Wins[seat]++
		}
	}
	return m
}

// NextRound returns the Setup of the round that follows this one, unless the match ends here.
// Practice is no part of a match, and a single round that is drawn stays a draw.
func (s Summary) NextRound() (next Setup, goesOn bool) {
	score := s.Match.After(s.Outcome)
	if _, decided := score.Winner(); decided || !s.Over || s.Practice || s.Match.FirstTo <= 1 {
		return Setup{}, false
	}
	next = s.Again()
	next.Match = score
	return next, true
}

// Player is the person in one seat of a Duel. The zero Player is a guest.
type Player struct {
	Name string `json:"name,omitempty"`
	// ID is for whoever stores the game, to know a player by after a change of Name.
	ID string `json:"id,omitempty"`
	// Handicap is the rows of garbage that the seat starts with.
	Handicap int `json:"handicap,omitempty"`
}

// IsDuel reports whether two people play the game.
func (s Setup) IsDuel() bool { return s.Mode.Choices().Players }

func (gs *gameSpec) checkMatch() error {
	s, may := gs.setup, gs.mode.choices
	switch {
	case !may.Match && s.Match != Match{}:
		return fmt.Errorf("%s is not played as a match", s.Mode)
	case !may.Players && s.Players != [maxSeats]Player{}:
		return fmt.Errorf("%s has no named players and no handicap", s.Mode)
	case s.Match.FirstTo != 0 && !slices.Contains(MatchLengths(), s.Match.FirstTo):
		return fmt.Errorf("a match is first to 1, 2, 3 or 5, not %d", s.Match.FirstTo)
	}
	for seat, player := range s.Players {
		if err := cmp.Or(field.InRange("wins", s.Match.Wins[seat], 0, max(s.Match.FirstTo-1, 0)), player.check()); err != nil {
			return err
		}
	}
	return nil
}

func (p Player) check() error {
	for _, text := range []string{p.Name, p.ID} {
		if len(text) > maxPlayerText || !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
			return errors.New("a player's name or id is not one short line of text")
		}
	}
	return field.InRange("handicap", p.Handicap, 0, MaxHandicap)
}
