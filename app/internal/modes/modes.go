// Package modes describes each mode once for the screens, and puts games and
// their results into words. The engine's description is in engine/mode.go.
package modes

import (
	"cmp"

	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
)

const (
	// Main is the mode that Home's options are for, and the first table in Scores.
	Main = engine.Marathon
	// WatchBot is the mode in which the bot plays alone.
	WatchBot = engine.Demo
)

// Description is all that the screens know of a mode beyond what the engine tells.
type Description struct {
	Mode engine.Mode
	// Blurb stands under the Name on Home.
	Name, Blurb text.Phrase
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
	// QuickRestart lets the Restart key act unasked, even as the game ends.
	QuickRestart bool
	// Streak and WinsAndLosses show the store's LocalStreak and Matches, each of
	// which it counts for one mode alone.
	Streak, WinsAndLosses bool
}

func descriptions() []Description {
	score, level, lines, pieces := stage.Score(), stage.Level(), stage.Lines(), stage.Pieces()
	clock, stopwatch, timeLeft, speed := stage.Clock(), stage.Stopwatch(), stage.TimeLeft(), stage.Speed()
	type gauges = []stage.Gauge
	return []Description{
		{
			Mode: engine.Marathon, Name: "Marathon", Blurb: "150 lines, ever faster", EndlessBlurb: "As long as you last",
			Headline: score, Stats: gauges{level, lines, clock, speed}, Completed: "You win!",
		},
		{
			Mode: engine.Sprint, Name: "Sprint", Blurb: "40 lines against the clock",
			Headline: stage.ToGo("LINES LEFT"), Stats: gauges{stopwatch, speed}, QuickRestart: true,
		},
		{
			Mode: engine.Ultra, Name: "Ultra", Blurb: "Most points in 2 minutes",
			Headline: timeLeft, Stats: gauges{score, lines, speed}, Completed: "Time is up",
		},
		{
			Mode: engine.Dig, Name: "Dig", Blurb: "Clear 18 rows of rubble",
			Headline: stage.ToGo("ROWS LEFT"), Stats: gauges{stopwatch, pieces, speed},
		},
		{
			Mode: engine.Zen, Name: "Zen", Blurb: "No clock, undo any piece",
			Headline: score, Stats: gauges{lines, pieces},
		},
		{
			Mode: engine.Daily, Name: "Daily", Blurb: "The same pieces for all",
			Headline: timeLeft, Stats: gauges{score, lines, speed}, Completed: "Time is up", Streak: true,
		},
		{
			Mode: engine.Versus, Name: "Versus", Blurb: "Against the bot",
			Headline: stage.Sent(), Stats: gauges{level, clock, speed}, Completed: "You win!", WinsAndLosses: true,
		},
		{
			Mode: engine.Custom, Name: "Custom", Blurb: "Your own board and seed",
			Headline: score, Stats: gauges{level, lines, clock, speed},
		},
		{
			Mode: engine.Demo, Name: "Watch the bot", PracticeName: "Practice",
			Headline: score, Stats: gauges{level, lines, clock, speed},
		},
	}
}

// Describe returns a mode's description. One that has none goes by its ID.
func Describe(mode engine.Mode) Description {
	found := Description{Mode: mode, Name: text.Phrase(mode), Headline: stage.Score()}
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
	mode := Describe(setup.Mode)
	g := stage.Gauges{Headline: mode.Headline, Stats: mode.Stats}
	if DescribeRules(setup.Rules).PieceStats {
		g.Stats, g.Tally = append(g.Stats, stage.QuadShare(), stage.Drought(), stage.Burned()), stage.PieceCounts()
	}
	return g
}
