package modes

import (
	"minofall/app/internal/stage"
	"minofall/engine"
)

// chosenGoal returns the kind of goal that the player gave a game, or "".
func chosenGoal(setup engine.Setup) engine.GoalKind {
	if !setup.Mode.Choices().Custom {
		return ""
	}
	return setup.Goal.Kind
}

// DescribeGame is Describe with the gauges and the cheer that suit a goal of the player's choice.
func DescribeGame(setup engine.Setup) Description {
	d := Describe(setup.Mode)
	switch chosenGoal(setup) {
	case engine.GoalLines:
		d.Headline, d.Stats = stage.ToGo("LINES LEFT"), []stage.Gauge{stage.Stopwatch(), stage.Score(), stage.Level(), stage.Speed()}
	case engine.GoalTime:
		d.Headline, d.Stats = stage.TimeLeft(), []stage.Gauge{stage.Score(), stage.Lines(), stage.Level(), stage.Speed()}
		d.Completed = "Time is up"
	}
	return d
}

// Measure returns what a game's result is told by. That is its mode's Ranking, but
// for a race to lines of the player's choice, which is timed though it is not ranked.
func Measure(setup engine.Setup) engine.Ranking {
	if chosenGoal(setup) == engine.GoalLines {
		return engine.ByTime
	}
	return setup.Mode.Ranking()
}
