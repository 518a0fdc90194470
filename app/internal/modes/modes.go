// Package modes describes each mode once for the screens, and puts games and
// their results into words. The engine's description is in engine/mode.go.
package modes

import (
	"cmp"
	"slices"

	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
)

const (
	// Main is the mode of the first table in Scores.
	Main = engine.Marathon
	// WatchBot is the mode in which the bot plays alone.
	WatchBot = engine.Demo
	// Exercise is the mode of puzzles, openers and drills, whose tries are never stored.
	Exercise = engine.Puzzle
)

// The headings that Home groups the modes under.
const (
	Play    text.Phrase = "PLAY"
	Compete text.Phrase = "COMPETE"
	Learn   text.Phrase = "LEARN"
)

// Description is all that the screens know of a mode beyond what the engine tells.
type Description struct {
	Mode engine.Mode
	// Blurb stands under the Name on Home.
	Name, Blurb text.Phrase
	// Group and Icon are its card's.
	Group text.Phrase
	Icon  engine.Piece
	// Headline is the large gauge, which shows what is left if anything is.
	Headline stage.Gauge
	Stats    []stage.Gauge

	// The rest may be left out.

	// EndlessBlurb replaces the Blurb when the player's choices lift the goal.
	EndlessBlurb text.Phrase
	// PracticeName replaces the Name of a game taken up from a replay.
	PracticeName text.Phrase
	// Completed cheers a game that reached its goal or was won, and heads its result.
	Completed text.Phrase
	// NamedByGoal adds its goal to a game's name.
	NamedByGoal bool
	// QuickRestart lets the Restart key act unasked, even as the game ends.
	QuickRestart bool
	// Shared offers a text of the result, for a mode whose pieces are the day's.
	Shared bool
	// Streak and WinsAndLosses show the store's LocalStreak and Matches, each of
	// which it counts for one mode alone.
	Streak, WinsAndLosses bool
}

func descriptions() []Description {
	score, level, lines, pieces := stage.Score(), stage.Level(), stage.Lines(), stage.Pieces()
	clock, stopwatch, timeLeft, speed := stage.Clock(), stage.Stopwatch(), stage.TimeLeft(), stage.Speed()
	attack, vsScore := stage.Attack(), stage.VSScore()
	type gauges = []stage.Gauge
	return []Description{
		{
			Mode: engine.Marathon, Group: Play, Icon: engine.PieceT,
			Name: "Marathon", Blurb: "150 lines, ever faster", EndlessBlurb: "As long as you last",
			Headline: score, Stats: gauges{level, lines, clock, speed}, Completed: "You win!",
		},
		{
			Mode: engine.Sprint, Group: Play, Icon: engine.PieceI,
			Name: "Sprint", Blurb: "40 lines against the clock",
			Headline: stage.ToGo("LINES LEFT"), Stats: gauges{stopwatch, speed}, QuickRestart: true,
		},
		{
			Mode: engine.Ultra, Group: Play, Icon: engine.PieceL,
			Name: "Ultra", Blurb: "Most points in 2 minutes",
			Headline: timeLeft, Stats: gauges{score, lines, speed}, Completed: "Time is up",
		},
		{
			Mode: engine.Dig, Group: Play, Icon: engine.PieceJ,
			Name: "Dig", Blurb: "Clear 18 rows of rubble",
			Headline: stage.ToGo("ROWS LEFT"), Stats: gauges{stopwatch, pieces, speed},
		},
		{
			Mode: engine.Zen, Group: Play, Icon: engine.PieceS,
			Name: "Zen", Blurb: "No clock, undo any piece",
			Headline: score, Stats: gauges{lines, pieces},
		},
		{
			Mode: engine.Daily, Group: Play, Icon: engine.PieceO,
			Name: "Daily", Blurb: "The same pieces for all",
			Headline: timeLeft, Stats: gauges{score, lines, speed}, Completed: "Time is up", Streak: true, Shared: true,
		},
		{
			Mode: engine.Versus, Group: Compete, Icon: engine.PieceZ,
			Name: "Versus", Blurb: "Against the bot",
			Headline: stage.Sent(), Stats: gauges{attack, speed, vsScore, clock, level}, Completed: "You win!", WinsAndLosses: true,
		},
		{
			Mode: engine.Duel, Group: Compete, Icon: engine.PieceJ,
			Name: "Two players", Blurb: "Side by side",
			Headline: stage.Sent(), Stats: gauges{attack, speed, vsScore}, Completed: "Winner!",
		},
		{
			Mode: engine.Custom, Group: Compete, Icon: engine.PieceL,
			Name: "Custom", Blurb: "Your own rules and goal",
			Headline: score, Stats: gauges{level, lines, clock, speed},
		},
		{
			Mode: engine.Sandbox, Group: Learn, Icon: engine.PieceO,
			Name: "Sandbox", Blurb: "Paint a board, and play it",
			Headline: lines, Stats: gauges{stage.Sent(), pieces},
		},
		{
			Mode: engine.Puzzle, Group: Learn, Icon: engine.PieceT,
			Name: "Puzzle", Blurb: "A board, its pieces and a goal",
			Headline: stage.PiecesLeft(), Stats: gauges{lines}, NamedByGoal: true,
		},
		{
			Mode: engine.Demo, Group: Learn, Icon: engine.PieceI,
			Name: "Watch the bot", Blurb: "See how it stacks", PracticeName: "Practice",
			Headline: score, Stats: gauges{level, lines, clock, speed},
		},
	}
}

// Describe returns a mode's description. One that has none goes by its ID.
func Describe(mode engine.Mode) Description {
	found := Description{Mode: mode, Group: Play, Icon: engine.PieceO, Name: text.Phrase(mode), Headline: stage.Score()}
	for _, d := range descriptions() {
		if d.Mode == mode {
			found = d
		}
	}
	found.EndlessBlurb = cmp.Or(found.EndlessBlurb, found.Blurb)
	found.Completed = cmp.Or(found.Completed, "Finished!")
	return found
}

// Gauges returns the numbers that matter in a game's mode, and under its rules.
func Gauges(setup engine.Setup) stage.Gauges {
	mode := DescribeGame(setup)
	g := stage.Gauges{Headline: mode.Headline, Stats: mode.Stats}
	if setup.Goal.Kind == engine.GoalSent {
		g.Stats = append(g.Stats, stage.Sent())
	}
	if setup.Match.FirstTo > 1 && !setup.IsDuel() { // a duel has it between the boards anyway
		g.Headline = stage.MatchScore(setup.Match)
	}
	if setup.Race {
		g.Stats = slices.Insert(g.Stats, 1, stage.Gap(setup.Mode.Ranking()))
	}
	if DescribeRules(setup.Rules).PieceStats {
		g.Stats, g.Tally = append(g.Stats, stage.QuadShare(), stage.Drought(), stage.Burned()), stage.PieceCounts()
	}
	return g
}
