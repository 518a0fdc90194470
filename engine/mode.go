package engine

import (
	"slices"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// Mode names a goal to play for.
type Mode string

// The modes. Demo is an endless game at the lowest level, played by the bot. A Sandbox
// has a position that can be edited, a Puzzle is any position with a [Goal], and a Duel is Versus between two people.
const (
	Marathon Mode = "marathon"
	Sprint   Mode = "sprint"
	Ultra    Mode = "ultra"
	Dig      Mode = "dig"
	Zen      Mode = "zen"
	Daily    Mode = "daily"
	Versus   Mode = "versus"
	Duel     Mode = "duel"
	Custom   Mode = "custom"
	Demo     Mode = "demo"
	Sandbox  Mode = "sandbox"
	Puzzle   Mode = "puzzle"
)

// visitModes holds the table of modes, each one's versions oldest first, and
// visits the rows whose mode is wanted. A released row never changes: a fix is
// a new row with the next version, and the same seats. The table is local so that
// it stays off the heap, as ranking looks into it for every stored game.
func visitModes(wanted func(Mode) bool, visit func(modeSpec)) {
	const twoMinutes = 120 * rules.Second
	rows := [...]modeSpec{
		{
			id: Marathon, version: 1, seats: solo(Person), ranking: ByScore,
			goal:    goal{kind: linesGoal, lines: 150, modernOnly: true},
			level:   levelRule{rise: byRuleSet},
			choices: Choices{Rules: true, Level: true, Seed: true, Endless: true},
		},
		{
			id: Sprint, version: 1, seats: solo(Person), ranking: ByTime,
			goal:    goal{kind: linesGoal, lines: 40},
			choices: Choices{Rules: true, Seed: true, Race: true},
		},
		{
			id: Ultra, version: 1, seats: solo(Person), ranking: ByScore,
			goal:    goal{kind: timeGoal, time: twoMinutes},
			choices: Choices{Rules: true, Seed: true, Race: true},
		},
		{
			id: Dig, version: 1, seats: solo(Person), ranking: ByTime,
			goal:    goal{kind: rubbleGoal, lines: 18, rubbleShown: 9},
			choices: Choices{Rules: true, Seed: true, Race: true},
		},
		{
			id: Zen, version: 1, seats: solo(Person), relaxed: true, fullBoard: field.Sweeps, undo: true,
			choices: Choices{Seed: true},
		},
		{
			id: Daily, version: 1, seats: solo(Person), ranking: ByScore, dateSeed: true,
			goal:    goal{kind: timeGoal, time: twoMinutes},
			choices: Choices{Race: true},
		},
		{
			id: Versus, version: 1, seats: pair(Person, Bot), ranking: ByWins,
			goal:    goal{kind: outlastGoal},
			level:   levelRule{rise: byClock, every: 30 * rules.Second},
			choices: Choices{Seed: true, Rival: true, Match: true},
		},
		{
			id: Duel, version: 1, seats: pair(Person, Person), ranking: ByWins,
			goal:    goal{kind: outlastGoal},
			level:   levelRule{rise: byClock, every: 30 * rules.Second},
			choices: Choices{Seed: true, Match: true, Players: true},
		},
		{
			id: Custom, version: 1, seats: solo(Person),
			level:   levelRule{rise: byRuleSet},
			choices: Choices{Rules: true, Level: true, Size: true, Seed: true},
		},
		{
			id: Custom, version: 2, seats: solo(Person),
			level:   levelRule{rise: byRuleSet},
			choices: Choices{Rules: true, Level: true, Size: true, Seed: true, Custom: true},
		},
		{
			id: Sandbox, version: 1, seats: solo(Person), relaxed: true, fullBoard: field.Waits, undo: true, editable: true,
			choices: Choices{Seed: true, Position: true},
		},
		{
			id: Puzzle, version: 1, seats: solo(Person), relaxed: true, undo: true,
			goal:    goal{kind: puzzleGoal},
			choices: Choices{Seed: true, Position: true},
		},
		{
			id: Demo, version: 1, seats: solo(Bot),
			choices: Choices{Rules: true, Seed: true},
		},
	}
	for i := range rows {
		if wanted(rows[i].id) {
			visit(rows[i])
		}
	}
}

func modeSpecs() (all []modeSpec) {
	visitModes(func(Mode) bool { return true }, func(row modeSpec) { all = append(all, row) })
	return all
}

// AllModes lists the modes that a person can play from [NewSetup], which is all but Demo and Puzzle.
func AllModes() []Mode {
	return modesWhere(func(m modeSpec) bool { return m.seats.has(Person) && m.goal.kind != puzzleGoal })
}

// Choices tells which fields of a Setup the mode leaves to the player.
func (m Mode) Choices() Choices { return m.newest().choices }

// Ranking tells how the mode's results are compared.
func (m Mode) Ranking() Ranking { return m.newest().ranking }

// AllowsUndo reports whether a Session of the mode can take pieces back.
func (m Mode) AllowsUndo() bool { return m.newest().undo }

// AllowsEdits reports whether a Session of the mode takes [Session.Edit].
func (m Mode) AllowsEdits() bool { return m.newest().editable }

// newest returns the mode's last row. An unknown mode gets the zero row: one
// person, with no goal, ranking or choice.
func (m Mode) newest() modeSpec {
	spec, _ := findMode(m, rules.Newest)
	return spec
}

func findMode(id Mode, version int) (found modeSpec, ok bool) {
	visitModes(func(m Mode) bool { return m == id }, func(row modeSpec) {
		if version == rules.Newest || version == row.version {
			found, ok = row, true
		}
	})
	return found, ok
}

func modesWhere(holds func(modeSpec) bool) []Mode {
	var modes []Mode
	for _, spec := range modeSpecs() {
		if holds(spec) && !slices.Contains(modes, spec.id) {
			modes = append(modes, spec.id)
		}
	}
	return modes
}
