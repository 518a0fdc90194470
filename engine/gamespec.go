package engine

import (
	"fmt"

	"minofall/engine/internal/field"
	"minofall/engine/internal/puzzle"
	"minofall/engine/internal/rules"
)

// gameSpec is a checked Setup, bound to one version of its rules and of its mode.
type gameSpec struct {
	setup Setup
	mode  modeSpec
	rules *rules.Set
	// start, goals and answer are the Setup's, as read.
	start  field.Start
	goals  []puzzle.Goal
	answer []Button
	// raced goes with the Setup's Race.
	raced *racedGame
	// featured is from Replay.ForSeat, and is in no file.
	featured Seat
}

// unknownError is about a mode or rule set that this release does not have.
type unknownError struct{ kind, name string }

func (e unknownError) Error() string { return fmt.Sprintf("unknown %s %.40q", e.kind, e.name) }

func newGameSpec(s Setup, rulesVersion, modeVersion int) (*gameSpec, error) {
	mode, ok := findMode(s.Mode, modeVersion)
	if !ok {
		return nil, unknownError{"mode", string(s.Mode)}
	}
	set := rules.Find(string(s.Rules), rulesVersion)
	if set == nil {
		return nil, unknownError{"rule set", string(s.Rules)}
	}
	spec := &gameSpec{setup: s, mode: mode, rules: set}
	for _, step := range []func() error{spec.checkChoices, spec.checkMatch, spec.takeCustomRules, spec.takePosition, spec.takeGoals, spec.takeNotes} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return spec, nil
}

func (gs *gameSpec) takePosition() (err error) {
	s := gs.setup
	if err := gs.fieldConfig(gs.mainSeat()).Check(); err != nil {
		return err
	}
	switch {
	case s.Position != Position{} && !gs.mode.choices.Position:
		return fmt.Errorf("%s starts from an empty board", s.Mode)
	case s.Position.QueueEnds && gs.mode.goal.kind != puzzleGoal:
		return fmt.Errorf("the queue of %s never ends", s.Mode)
	case s.Position.Hold != "" && !gs.rules.Hold:
		return errNoHold
	}
	gs.start, err = s.Position.parse(s.Width, s.Height)
	return err
}

func (gs *gameSpec) seating() seating {
	seats := gs.mode.seats.under(gs.setup)
	seats.featured = gs.featured
	return seats
}

func (gs *gameSpec) mainSeat() Seat { return gs.seating().mainSeat() }

func (gs *gameSpec) fieldConfig(seat Seat) *field.Config {
	s := gs.setup
	config := &field.Config{
		Rules: gs.rules, Width: s.Width, Height: s.Height, Seed: uint64(s.Seed), Handling: s.Handling,
		Level: s.Level, LevelRises: gs.mode.level.rise == byRuleSet, Relaxed: gs.mode.relaxed,
		NoGravity: s.Custom.Gravity == Chosen(NoGravity), FullBoard: gs.mode.fullBoard, Start: gs.start,
		Handicap: s.Players[seat].Handicap,
	}
	switch goal := gs.mode.goal.under(s); goal.kind {
	case linesGoal:
		config.GoalLines = goal.lines
	case rubbleGoal:
		config.Rubble, config.RubbleShown = goal.lines, goal.rubbleShown
	}
	if seats := gs.seating(); seats.playedBy(seat, Bot) && seats.has(Person) {
		config.Handling = DefaultHandling() // a person's handling must not change their opponent's play
	}
	return config
}

// forPractice returns the spec of an unranked game that goes on from this one.
func (gs gameSpec) forPractice() *gameSpec {
	gs.setup.Practice = true
	return &gs
}

func (gs *gameSpec) checkChoices() error {
	s, may, set := gs.setup, gs.mode.choices, gs.rules
	switch {
	case !may.Rules && !may.Position && s.Rules != Modern:
		return fmt.Errorf("%s is played under modern rules only", s.Mode)
	case !may.Level && s.Level != set.Levels.Lowest:
		return fmt.Errorf("%s always starts at level %d", s.Mode, set.Levels.Lowest)
	case !may.Size && !may.Position && (s.Width != set.Width || s.Height != set.Height):
		return fmt.Errorf("%s has no choice of board size", s.Mode)
	case gs.mode.dateSeed && s.SeedChosen:
		return fmt.Errorf("%s takes its seed from the date", s.Mode)
	case !may.Seed && s.SeedChosen:
		return fmt.Errorf("%s has no choice of seed", s.Mode)
	case s.Endless && (!may.Endless || s.Rules != Modern):
		return fmt.Errorf("only %s under modern rules has the endless switch",
			modeNames(func(m modeSpec) bool { return m.choices.Endless }))
	case may.Rival && (s.Rival < 1 || s.Rival > RivalLevels):
		return fmt.Errorf("rival %d is out of range (1 to %d)", s.Rival, RivalLevels)
	case !may.Rival && s.Rival != 0:
		return fmt.Errorf("%s has no rival", s.Mode)
	case !may.Race && s.Race:
		return errNoRace(s.Mode)
	}
	return nil
}
