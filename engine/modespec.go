package engine

import (
	"strings"

	"minofall/engine/internal/field"
)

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
	// relaxed turns off gravity and the timed lock.
	relaxed        bool
	fullBoard      field.FullBoard
	undo, editable bool
}

// timed reports whether the mode is a race against the clock, where a pause gives time to plan.
func (m modeSpec) timed() bool { return m.ranking == ByTime || m.goal.kind == timeGoal }

// RivalLevels is the number of strengths that the bot has in Versus, from 1 up.
const RivalLevels = 5

// Choices is what a player may pick for a mode.
type Choices struct {
	Rules, Level, Size, Seed, Endless, Rival bool
	// Custom is the Setup's CustomRules, and a Goal of lines or time.
	Custom bool
	// Position is the Setup's, which comes with the rules and the size of the game that it is from.
	Position bool
	// Match and Players are the Setup's.
	Match, Players bool
	// Race allows [NewRace] against a game of the mode.
	Race bool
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

// goalKind is what finishes a game, short of topping out.
type goalKind uint8

const (
	// noGoal lets the game go on for as long as the player lasts.
	noGoal goalKind = iota
	// linesGoal is to clear Board.Goal lines.
	linesGoal
	// timeGoal is to play until View.TimeLimit.
	timeGoal
	// rubbleGoal is to clear Board.Goal rows of rubble.
	rubbleGoal
	// outlastGoal is to top out later than the other seat, while trading garbage with it.
	outlastGoal
	// puzzleGoal is the Setup's Goal, and then any NextGoal.
	puzzleGoal
)

type goal struct {
	kind goalKind
	// lines is the amount of a linesGoal or a rubbleGoal, and time that of a timeGoal.
	lines int
	time  micros
	// rubbleShown is how many rows of a rubbleGoal are on the board at once.
	rubbleShown int
	// modernOnly leaves a game under any other rules without a goal.
	modernOnly bool
}

// under returns what is left of a mode's goal in a game with that Setup.
func (g goal) under(s Setup) goal {
	switch {
	case s.Endless || g.modernOnly && s.Rules != Modern:
		return goal{}
	case g.kind == noGoal && s.Goal.Kind == GoalLines:
		return goal{kind: linesGoal, lines: s.Goal.Amount}
	case g.kind == noGoal && s.Goal.Kind == GoalTime:
		return goal{kind: timeGoal, time: microsOf(Millis(s.Goal.Amount))}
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
