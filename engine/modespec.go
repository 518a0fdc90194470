package engine

import "strings"

// modeSpec describes one mode at one version. The rest of the engine asks it
// what to do, and never asks which mode it is.
type modeSpec struct {
	id      Mode
	version int
	seats   seating
	goal    goal
	level   levelRule
	ranking Ranking
	choices Choices
	// dateSeed takes the seed from the date, and ranks each day apart.
	dateSeed bool
	// relaxed turns off gravity and the timed lock, and sweeps a full board.
	relaxed bool
	undo    bool
}

// RivalLevels is the number of strengths that the bot has in Versus, from 1 up.
const RivalLevels = 5

// Choices is what a player may pick for a mode.
type Choices struct {
	Rules, Level, Size, Seed, Endless, Rival bool
}

// Ranking is how a mode's results are compared.
type Ranking uint8

// The rankings.
const (
	Unranked Ranking = iota
	ByScore
	ByTime
	ByWins
)

// GoalKind is what finishes a game, short of topping out.
type GoalKind uint8

// The kinds of goal.
const (
	// NoGoal lets the game go on for as long as the player lasts.
	NoGoal GoalKind = iota
	// LinesGoal is to clear Board.Goal lines.
	LinesGoal
	// TimeGoal is to play until View.TimeLimit.
	TimeGoal
	// RubbleGoal is to clear Board.Goal rows of rubble.
	RubbleGoal
	// OutlastGoal is to top out later than the other seat, while trading garbage with it.
	OutlastGoal
)

type goal struct {
	kind GoalKind
	// lines is the amount of a LinesGoal or a RubbleGoal, and time that of a TimeGoal.
	lines int
	time  micros
	// rubbleShown is how many rows of a RubbleGoal are on the board at once.
	rubbleShown int
	// modernOnly leaves a game under any other rules without a goal.
	modernOnly bool
}

// under returns what is left of a mode's goal in a game with that Setup.
func (g goal) under(s Setup) goal {
	if s.Endless || g.modernOnly && s.Rules != Modern {
		return goal{}
	}
	return g
}

// levelRise is what raises the level.
type levelRise uint8

const (
	neverRises levelRise = iota
	byRuleSet
	byClock
)

type levelRule struct {
	rise levelRise
	// every is the time from one level to the next, when they rise byClock.
	every micros
}

// modeNames lists some of the modes for a message.
func modeNames(holds func(modeSpec) bool) string {
	var names []string
	for _, mode := range modesWhere(holds) {
		names = append(names, string(mode))
	}
	return strings.Join(names, " or ")
}
