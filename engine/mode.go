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

// RivalLevels is the number of strengths that the bot has in Versus, from 1 up.
const RivalLevels = 5

// Ranking is how a mode's results are compared.
type Ranking uint8

// The rankings.
const (
	Unranked Ranking = iota
	ByScore
	ByTime
	ByWins
)

// modeSpec is one mode at one version. Like a rule set, a released one never
// changes: a fix is a new row with the next version.
type modeSpec struct {
	id      Mode
	version int
	ranking Ranking

	modernOnly bool
	// levelRises also lets the player choose the start level.
	levelRises bool
	anySize    bool
	dateSeed   bool
	relaxed    bool
	botPlays   bool

	goalLines int
	// optionalGoal keeps goalLines to Modern rules with Endless off.
	optionalGoal        bool
	timeLimit           micros
	rubble, rubbleShown int
	// levelEvery is set for a match of two boards, whose level follows the clock.
	levelEvery micros
}

func modeSpecs() []modeSpec {
	const twoMinutes = 120 * rules.Second
	return []modeSpec{
		{id: Marathon, version: 1, ranking: ByScore, levelRises: true, goalLines: 150, optionalGoal: true},
		{id: Sprint, version: 1, ranking: ByTime, goalLines: 40},
		{id: Ultra, version: 1, ranking: ByScore, timeLimit: twoMinutes},
		{id: Dig, version: 1, ranking: ByTime, rubble: 18, rubbleShown: 9},
		{id: Zen, version: 1, modernOnly: true, relaxed: true},
		{id: Daily, version: 1, ranking: ByScore, modernOnly: true, dateSeed: true, timeLimit: twoMinutes},
		{id: Versus, version: 1, ranking: ByWins, modernOnly: true, levelEvery: 30 * rules.Second},
		{id: Custom, version: 1, levelRises: true, anySize: true},
		{id: Demo, version: 1, botPlays: true},
	}
}

func findMode(id Mode, version int) (found modeSpec, ok bool) {
	for _, spec := range modeSpecs() {
		if spec.id == id && (version == rules.Newest || version == spec.version) {
			found, ok = spec, true
		}
	}
	return found, ok
}

func (m modeSpec) hasRival() bool { return m.levelEvery > 0 }

// AllModes lists the modes that a person plays, which is all but Demo.
func AllModes() []Mode {
	var all []Mode
	for _, spec := range modeSpecs() {
		if !spec.botPlays {
			all = append(all, spec.id)
		}
	}
	return slices.Compact(all)
}

// Choices is what a player may pick for a mode.
type Choices struct {
	Rules, Level, Size, Seed, Endless, Rival bool
}

// Choices tells which fields of a Setup the mode leaves to the player.
func (m Mode) Choices() Choices {
	spec, ok := findMode(m, rules.Newest)
	return Choices{
		Rules: ok && !spec.modernOnly, Level: spec.levelRises, Size: spec.anySize,
		Seed: ok && !spec.dateSeed, Endless: spec.optionalGoal, Rival: spec.hasRival(),
	}
}

// Ranking tells how the mode's results are compared.
func (m Mode) Ranking() Ranking {
	spec, _ := findMode(m, rules.Newest) // an unknown mode is Unranked
	return spec.ranking
}
