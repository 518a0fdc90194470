package engine

import (
	"slices"

	"minofall/engine/internal/rules"
)

// Mode names a goal to play for.
type Mode string

// The modes. Demo is an endless game at the lowest level, played by the bot.
const (
	Marathon Mode = "marathon"
	Sprint   Mode = "sprint"
	Ultra    Mode = "ultra"
	Dig      Mode = "dig"
	Zen      Mode = "zen"
	Daily    Mode = "daily"
	Versus   Mode = "versus"
	Custom   Mode = "custom"
	Demo     Mode = "demo"
)

// modeSpecs yields every version of every mode, a mode's newest last. A
// released row never changes: a fix is a new row with the next version. It is
// an iterator so that the table can be neither altered nor put on the heap.
func modeSpecs(yield func(modeSpec) bool) {
	const twoMinutes = 120 * rules.Second
	for _, row := range [...]modeSpec{
		{
			id: Marathon, version: 1, seats: solo(Person), ranking: ByScore,
			goal:    goal{kind: LinesGoal, lines: 150, modernOnly: true},
			level:   levelRule{rise: byRuleSet},
			choices: Choices{Rules: true, Level: true, Seed: true, Endless: true},
		},
		{
			id: Sprint, version: 1, seats: solo(Person), ranking: ByTime,
			goal:    goal{kind: LinesGoal, lines: 40},
			choices: Choices{Rules: true, Seed: true},
		},
		{
			id: Ultra, version: 1, seats: solo(Person), ranking: ByScore,
			goal:    goal{kind: TimeGoal, time: twoMinutes},
			choices: Choices{Rules: true, Seed: true},
		},
		{
			id: Dig, version: 1, seats: solo(Person), ranking: ByTime,
			goal:    goal{kind: RubbleGoal, lines: 18, rubbleShown: 9},
			choices: Choices{Rules: true, Seed: true},
		},
		{
			id: Zen, version: 1, seats: solo(Person), relaxed: true, undo: true,
			choices: Choices{Seed: true},
		},
		{
			id: Daily, version: 1, seats: solo(Person), ranking: ByScore, dateSeed: true,
			goal: goal{kind: TimeGoal, time: twoMinutes},
		},
		{
			id: Versus, version: 1, seats: pair(Person, Bot), ranking: ByWins,
			goal:    goal{kind: OutlastGoal},
			level:   levelRule{rise: byClock, every: 30 * rules.Second},
			choices: Choices{Seed: true, Rival: true},
		},
		{
			id: Custom, version: 1, seats: solo(Person),
			level:   levelRule{rise: byRuleSet},
			choices: Choices{Rules: true, Level: true, Size: true, Seed: true},
		},
		{
			id: Demo, version: 1, seats: solo(Bot),
			choices: Choices{Rules: true, Seed: true},
		},
	} {
		if !yield(row) {
			return
		}
	}
}

// AllModes lists the modes that a person plays, which is all but Demo.
func AllModes() []Mode {
	return modesWhere(func(m modeSpec) bool { return m.seats.has(Person) })
}

// Choices tells which fields of a Setup the mode leaves to the player.
func (m Mode) Choices() Choices { return m.newest().choices }

// Ranking tells how the mode's results are compared.
func (m Mode) Ranking() Ranking { return m.newest().ranking }

// AllowsUndo reports whether a Session of the mode can take pieces back.
func (m Mode) AllowsUndo() bool { return m.newest().undo }

// newest returns the mode's last row. An unknown mode gets the zero row: one
// person, with no goal, ranking or choice.
func (m Mode) newest() modeSpec {
	spec, _ := findMode(m, rules.Newest)
	return spec
}

func findMode(id Mode, version int) (found modeSpec, ok bool) {
	for spec := range modeSpecs {
		if spec.id == id && (version == rules.Newest || version == spec.version) {
			found, ok = spec, true
		}
	}
	return found, ok
}

func modesWhere(holds func(modeSpec) bool) []Mode {
	var modes []Mode
	for spec := range modeSpecs {
		if holds(spec) && !slices.Contains(modes, spec.id) {
			modes = append(modes, spec.id)
		}
	}
	return modes
}
