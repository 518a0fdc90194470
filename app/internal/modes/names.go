package modes

import (
	"cmp"

	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// Names puts games and their results into words.
type Names struct{ words *text.Catalogue }

// NamesIn returns the Names of a catalogue's language.
func NamesIn(words *text.Catalogue) Names { return Names{words} }

// Mode names a mode.
func (n Names) Mode(mode engine.Mode) string { return n.words.Say(Describe(mode).Name) }

// Rules names a rule set.
func (n Names) Rules(rules engine.Rules) string { return n.words.Say(DescribeRules(rules).Name) }

// Rival names a strength of the bot.
func (n Names) Rival(level int) string { return n.words.Say(DescribeRival(level).Name) }

// Level names a level of gravity.
func (n Names) Level(level int) string { return n.words.Say("Level %d", level) }

// Game names a kind of game: "Marathon · Modern".
func (n Names) Game(setup engine.Setup) string {
	mode := Describe(setup.Mode)
	name := n.words.Say(mode.Name)
	if setup.Practice && mode.PracticeName != "" {
		name = n.words.Say(mode.PracticeName)
	}
	switch {
	case mode.NamedByGoal:
		name += " · " + n.Aim(cmp.Or(setup.NextGoal, setup.Goal))
	case setup.Rival > 0:
		name += " · " + n.Rival(setup.Rival)
	case setup.Mode.Choices().Rules:
		name += " · " + n.Rules(setup.Rules)
	}
	if setup.Endless {
		name += " · " + n.words.Say("Endless")
	}
	if setup.Race {
		name += " · " + n.words.Say("Race")
	}
	return name
}

// Title is Game, with a word if the way that it began keeps it from ranking.
func (n Names) Title(setup engine.Setup) string {
	switch {
	case setup.Practice && Describe(setup.Mode).PracticeName == "":
		return n.Game(setup) + " · " + n.words.Say("Practice")
	case setup.SeedChosen && setup.Mode.Ranking() != engine.Unranked:
		return n.Game(setup) + " · " + n.words.Say("Unranked")
	}
	return n.Game(setup)
}

// Marks lists what sets a game apart from others of its kind.
func (n Names) Marks(game *storage.Record) (marks []string) {
	mark := func(applies bool, phrase text.Phrase) {
		if applies {
			marks = append(marks, n.words.Say(phrase))
		}
	}
	mark(game.Touch, "By touch")
	mark(game.GivenUp, "Given up")
	mark(game.Paused, "Was paused")
	mark(game.SeedChosen || game.Practice || game.Race, "Unranked")
	return marks
}

// Progress names an unfinished game, and says how far it has come.
func (n Names) Progress(s engine.Summary) string {
	name := n.Title(s.Setup)
	if s.IsDuel() || s.Match.FirstTo > 1 {
		return name + " · " + n.MatchScore(s.Setup, s.Match.Wins) + " · " + text.Clock(s.Time)
	}
	if s.Mode.Choices().Level {
		return name + " · " + n.words.Points(s.Score) + " · " + n.Level(s.FinalLevel)
	}
	return name + " · " + n.words.Say("Lines: %s", n.words.Number(s.Lines)) + " · " + text.Clock(s.Time)
}

// Result writes what a game is ranked by: its score, its time, or who won.
func (n Names) Result(s engine.Summary) string {
	switch ranking := Measure(s.Setup); {
	case ranking == engine.ByTime && s.Outcome == engine.Completed:
		return n.words.Stopwatch(s.Time)
	case s.IsDuel() && s.Over: // neither side is the reader's
		return n.Wins(s.Match.After(s.Outcome).Wins)
	case s.Outcome == engine.Won:
		return n.words.Say("Won")
	case s.Outcome == engine.Lost:
		return n.words.Say("Lost")
	case s.Outcome == engine.Drawn:
		return n.words.Say("Draw")
	case ranking == engine.ByTime || ranking == engine.ByWins:
		return n.words.Say("No result")
	}
	return n.words.Points(s.Score)
}

// Best writes the first result of a table.
func (n Names) Best(table []storage.Record) string {
	if len(table) == 0 {
		return text.NoValue
	}
	return n.Result(table[0].Summary)
}

// Matches is where the wins and losses against the bot are kept. *storage.Store is one.
type Matches interface {
	Matches(rival int) (wins, losses int)
}

// MatchRecord writes the wins and losses against the bot at some levels.
func (n Names) MatchRecord(matches Matches, mode engine.Mode, levels ...int) string {
	var wins, losses int
	for _, level := range levels {
		won, lost := matches.Matches(level)
		wins, losses = wins+won, losses+lost
	}
	if wins+losses == 0 || !Describe(mode).WinsAndLosses {
		return text.NoValue
	}
	return n.Wins([...]int{wins, losses})
}
