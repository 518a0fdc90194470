package engine

import (
	"fmt"
	"math/rand/v2"
	"time"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// Seed decides a game's pieces and garbage.
type Seed uint64

// DailySeed returns the seed of the Daily game at a moment: its UTC date, as in 20261225.
func DailySeed(at time.Time) Seed {
	year, month, day := at.UTC().Date()
	return Seed(year*10_000 + int(month)*100 + day)
}

// Setup is everything that a game starts from.
type Setup struct {
	Mode   Mode  `json:"mode"`
	Rules  Rules `json:"rules"`
	Level  int   `json:"start_level"`
	Width  int   `json:"width"`
	Height int   `json:"height"`
	// Seed is a string in JSON, where many readers round large numbers.
	Seed Seed `json:"seed,string"`
	// SeedChosen marks a seed that the player picked, which leaves the game unranked.
	SeedChosen bool `json:"seed_chosen,omitempty"`
	// Endless lifts Modern Marathon's goal.
	Endless bool `json:"endless,omitempty"`
	// Rival is the bot's level in Versus.
	Rival int `json:"rival,omitempty"`
	// Practice marks a game taken up from the middle of a replay; it is unranked.
	Practice bool `json:"practice,omitempty"`
	// Handling is as at the start; later changes are in the input log.
	Handling Handling `json:"handling"`
}

// NewSetup returns a mode's defaults with a fresh seed. A mode that has no
// choice of rules takes Modern, whatever is asked for.
func NewSetup(mode Mode, ruleSet Rules) Setup {
	choices := mode.Choices()
	if !choices.Rules {
		ruleSet = Modern
	}
	traits := ruleSet.Traits()
	s := Setup{
		Mode: mode, Rules: ruleSet, Level: traits.LowestLevel,
		Width: traits.Width, Height: traits.Height, Handling: DefaultHandling(),
	}
	if choices.Rival {
		s.Rival = 1
	}
	return s.Again()
}

// Again returns the Setup of the next game like this one: a chosen seed is
// kept, and any other is drawn afresh.
func (s Setup) Again() Setup {
	s.Practice = false
	switch {
	case !s.Mode.Choices().Seed:
		s.Seed = DailySeed(time.Now())
	case !s.SeedChosen:
		s.Seed = Seed(rand.Uint64())
	}
	return s
}

// Check names the first thing that keeps a game from starting.
func (s Setup) Check() error {
	_, err := newPlan(s, rules.Newest, rules.Newest)
	return err
}

// unknownError is about a mode or rule set that this release does not have.
type unknownError struct{ kind, name string }

func (e unknownError) Error() string { return fmt.Sprintf("unknown %s %.40q", e.kind, e.name) }

// plan is a checked Setup, bound to one version of its rules and of its mode.
type plan struct {
	setup  Setup
	mode   modeSpec
	config field.Config
}

func newPlan(s Setup, rulesVersion, modeVersion int) (*plan, error) {
	mode, ok := findMode(s.Mode, modeVersion)
	if !ok {
		return nil, unknownError{"mode", string(s.Mode)}
	}
	set := rules.Find(string(s.Rules), rulesVersion)
	if set == nil {
		return nil, unknownError{"rule set", string(s.Rules)}
	}
	p := &plan{setup: s, mode: mode, config: field.Config{
		Rules: set, Width: s.Width, Height: s.Height, Seed: uint64(s.Seed), Handling: s.Handling,
		Level: s.Level, LevelRises: mode.levelRises, Relaxed: mode.relaxed,
		GoalLines: mode.goalLines, Rubble: mode.rubble, RubbleShown: mode.rubbleShown,
	}}
	if mode.optionalGoal && (s.Endless || s.Rules != Modern) {
		p.config.GoalLines = 0
	}
	if err := p.checkChoices(); err != nil {
		return nil, err
	}
	if err := p.config.Check(); err != nil {
		return nil, err
	}
	if s.Practice {
		p = p.forPractice()
	}
	return p, nil
}

// forPractice returns the plan of an unranked game in which a person takes
// over, from the bot too.
func (p plan) forPractice() *plan {
	p.setup.Practice, p.mode.botPlays = true, false
	return &p
}

func (p *plan) checkChoices() error {
	s, mode, set := p.setup, p.mode, p.config.Rules
	switch {
	case mode.modernOnly && s.Rules != Modern:
		return fmt.Errorf("%s is played under modern rules only", s.Mode)
	case !mode.levelRises && s.Level != set.Levels.Lowest:
		return fmt.Errorf("%s always starts at level %d", s.Mode, set.Levels.Lowest)
	case !mode.anySize && (s.Width != set.Width || s.Height != set.Height):
		return fmt.Errorf("%s has no choice of board size", s.Mode)
	case mode.dateSeed && s.SeedChosen:
		return fmt.Errorf("%s takes its seed from the date", s.Mode)
	case s.Endless && (!mode.optionalGoal || s.Rules != Modern):
		return fmt.Errorf("only %s under modern rules has the endless switch", Marathon)
	case mode.hasRival() && (s.Rival < 1 || s.Rival > RivalLevels):
		return fmt.Errorf("rival %d is out of range (1 to %d)", s.Rival, RivalLevels)
	case !mode.hasRival() && s.Rival != 0:
		return fmt.Errorf("%s has no rival", s.Mode)
	}
	return nil
}
