package engine

import (
	"math/rand/v2"
	"time"

	"minofall/engine/internal/rules"
)

// Seed decides a game's pieces and garbage.
type Seed uint64

// DailySeed returns a moment's UTC date as a seed, as in 20261225. That is the
// seed of a Daily game whose Setup lacks LocalDay.
func DailySeed(at time.Time) Seed { return seedOfDate(at.UTC()) }

func seedOfDate(at time.Time) Seed {
	year, month, day := at.Date()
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
	// LocalDay marks a Daily seed as the date on the player's calendar, not in UTC.
	LocalDay bool `json:"local_day,omitempty"`
	// Endless lifts Modern Marathon's goal.
	Endless bool `json:"endless,omitempty"`
	// Rival is the bot's level in Versus.
	Rival int `json:"rival,omitempty"`
	// Practice marks a game taken up from the middle of a replay; it is unranked.
	Practice bool `json:"practice,omitempty"`
	// Position is where a Sandbox or a Puzzle starts.
	Position Position `json:"position,omitzero"`
	// Goal finishes a Custom game or a Puzzle, unless a Puzzle goes on to a NextGoal.
	Goal     Goal        `json:"goal,omitzero"`
	NextGoal Goal        `json:"next_goal,omitzero"`
	Puzzle   PuzzleNotes `json:"puzzle,omitzero"`
	Custom   CustomRules `json:"custom,omitzero"`
	// Match and Players are what a round of Versus or a Duel is a part of, and who plays it.
	Match   Match            `json:"match,omitzero"`
	Players [maxSeats]Player `json:"players,omitzero"`
	// Race marks a game from [NewRace]; it is unranked.
	Race bool `json:"race,omitempty"`
	// Handling is each person's at the start; later changes, and so a second seat's own, are in the input log.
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
// kept, and any other is drawn afresh. A match starts from nil, and a race becomes an ordinary game.
func (s Setup) Again() Setup {
	s.Practice, s.Race, s.Match.Wins = false, false, [maxSeats]int{}
	switch isDaily := s.Mode.newest().dateSeed; {
	case isDaily && s.LocalDay:
		s.Seed = seedOfDate(time.Now())
	case isDaily:
		s.Seed = DailySeed(time.Now())
	case !s.SeedChosen:
		s.Seed = Seed(rand.Uint64())
	}
	return s
}

// SandboxAt returns a Sandbox that starts from a position, with this game's rules, board, previews and hold.
func (s Setup) SandboxAt(p Position) Setup {
	sandbox := NewSetup(Sandbox, Modern)
	sandbox.Rules, sandbox.Level, sandbox.Width, sandbox.Height = s.Rules, s.Rules.Traits().LowestLevel, s.Width, s.Height
	sandbox.Position, sandbox.Custom = p, s.Custom.ofPosition()
	sandbox.Position.QueueEnds = false
	return sandbox
}

// PuzzleAt is SandboxAt for a Puzzle with a goal, which has only the position's pieces.
func (s Setup) PuzzleAt(p Position, goal Goal) Setup {
	puzzle := s.SandboxAt(p)
	puzzle.Mode, puzzle.Goal, puzzle.Position.QueueEnds, puzzle.Seed = Puzzle, goal, true, 0
	return puzzle
}

// OnDayOf gives a Daily game the date that a moment has in its own location,
// and sets LocalDay. It leaves any other game as it is.
func (s Setup) OnDayOf(at time.Time) Setup {
	if s.Mode.newest().dateSeed {
		s.Seed, s.LocalDay = seedOfDate(at), true
	}
	return s
}

// Check names the first thing that keeps a game from starting.
func (s Setup) Check() error {
	_, err := newGameSpec(s, rules.Newest, rules.Newest)
	return err
}

// Controllers tells who plays each seat, in the order of the seats.
func (s Setup) Controllers() []Controller {
	if s.Race {
		return []Controller{Person, Recording}
	}
	return s.Mode.newest().seats.under(s).controllers()
}

// HasGoal reports whether anything but topping out finishes a game with this Setup.
func (s Setup) HasGoal() bool { return s.Mode.newest().goal.under(s).kind != noGoal }
