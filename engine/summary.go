package engine

import "minofall/engine/internal/rules"

// Outcome is how a game ended for its first seat.
type Outcome string

// The outcomes. Won, Lost and Drawn belong to a match.
const (
	Unfinished Outcome = "unfinished"
	ToppedOut  Outcome = "topped-out"
	Completed  Outcome = "completed"
	Won        Outcome = "won"
	Lost       Outcome = "lost"
	Drawn      Outcome = "drawn"
	// Missed ends a Puzzle whose pieces or presses ran out before its goal was reached.
	Missed Outcome = "missed"
	// LimitReached ends a game of 1,000 hours or four million inputs.
	LimitReached Outcome = "limit-reached"
)

// For returns the Outcome as a seat has it: the first seat's win is the second's loss.
func (o Outcome) For(seat Seat) Outcome {
	switch {
	case seat == SecondSeat && o == Won:
		return Lost
	case seat == SecondSeat && o == Lost:
		return Won
	}
	return o
}

// SplitLines is the number of lines from one of a Summary's Splits to the next.
const SplitLines = 10

// Summary is a game's setup and its first seat's result so far.
type Summary struct {
	Setup
	Score int64 `json:"score"`
	Lines int   `json:"lines"`
	// Pieces counts the pieces that locked.
	Pieces int    `json:"pieces"`
	Time   Millis `json:"ms"`
	Sent   int    `json:"sent"`
	Over   bool   `json:"over"`

	Outcome Outcome `json:"outcome"`
	// FinalLevel is the level reached; Setup.Level is the one started at.
	FinalLevel   int    `json:"level"`
	Keys         int    `json:"keys"`
	LongestCombo int    `json:"longest_combo"`
	Clears       Clears `json:"clears"`
	Touch        bool   `json:"touch,omitempty"`
	// Paused marks a timed game that was paused, or continued from a save. It still ranks.
	Paused bool `json:"paused,omitempty"`
	// Splits holds the time at every SplitLines lines, in a race to a number of lines.
	Splits []Millis `json:"splits,omitempty"`
	// Dealt is recorded under Retro only. It is zero for a game from before it was counted.
	Dealt Dealt `json:"dealt,omitzero"`
	// Seats has both sides of a match. In a race, the second is the recording's whole game.
	Seats []SeatFigures `json:"seats,omitempty"`
}

// PiecesPerSecond returns the player's speed.
func (s Summary) PiecesPerSecond() float64 { return perSecond(s.Pieces, s.Time) }

// Category is a set of games that compete with each other.
type Category struct {
	Mode    Mode
	Rules   Rules
	Endless bool
	Rival   int
	// Day is the seed of a Daily game.
	Day Seed
}

// Category returns the games that one with this Setup competes with.
func (s Setup) Category() Category {
	c := Category{Mode: s.Mode, Rules: s.Rules, Endless: s.Endless, Rival: s.Rival}
	if s.Mode.newest().dateSeed {
		c.Day = s.Seed
	}
	return c
}

// Ranked reports whether the result counts in its Category.
func (s Summary) Ranked() bool {
	if s.SeedChosen || s.Practice || s.Race {
		return false
	}
	switch s.Mode.Ranking() {
	case ByScore:
		return true
	case ByTime:
		return s.Outcome == Completed
	case ByWins:
		return s.Outcome == Won || s.Outcome == Lost || s.Outcome == Drawn
	}
	return false
}

// Beats reports whether this ranked result is better than another of its
// Category. Among matches, a win beats the rest and a quicker win a slower one.
func (s Summary) Beats(other Summary) bool {
	switch s.Mode.Ranking() {
	case ByTime:
		return s.Time < other.Time
	case ByWins:
		return s.Outcome == Won && (other.Outcome != Won || s.Time < other.Time)
	}
	return s.Score > other.Score
}

func (g *game) summary() Summary {
	stats := g.field(FirstSeat).Stats
	s := Summary{
		Setup: g.spec.setup, Score: stats.Score, Lines: stats.Lines, Pieces: stats.Pieces,
		Time: Millis(g.now / rules.Millisecond), Sent: stats.Sent, Over: g.over(),
		Outcome: g.outcome, FinalLevel: stats.Level, Keys: stats.Keys,
		LongestCombo: stats.LongestCombo, Clears: stats.Clears, Touch: g.seats[FirstSeat].byTouch,
		Paused: g.seats[FirstSeat].paused && !g.spec.setup.Practice, // practice starts as if from a pause
	}
	switch raced := g.spec.raced; {
	case len(g.seats) > 1:
		s.Seats = []SeatFigures{g.figures(FirstSeat), g.figures(SecondSeat)}
	case raced != nil:
		s.Seats = []SeatFigures{g.figures(FirstSeat), raced.Figures()}
	}
	if s.Rules == Retro {
		s.Dealt = stats.Dealt
	}
	if g.spec.mode.ranking == ByTime && g.goal.kind == linesGoal {
		for lock := range g.locks[FirstSeat].From(0) {
			if int(lock.lines) >= (len(s.Splits)+1)*SplitLines {
				s.Splits = append(s.Splits, Millis(lock.at/rules.Millisecond))
			}
		}
	}
	return s
}
