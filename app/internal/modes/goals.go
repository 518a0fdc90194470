package modes

import (
	"minofall/app/internal/text"
	"minofall/engine"
)

// Goal says what a puzzle asks for, and in how many pieces: "Dig to the floor · with 5 pieces".
func (n Names) Goal(goal engine.Goal) string {
	words := n.Aim(goal)
	if goal.WithinPieces > 0 && goal.Kind != engine.GoalPlacement {
		words += " · " + n.words.Plural("with {{.PluralCount}} pieces", goal.WithinPieces)
	}
	return words
}

// Aim is Goal without its limit.
func (n Names) Aim(goal engine.Goal) string {
	switch goal.Kind {
	case engine.GoalLines:
		return n.words.Plural("Clear {{.PluralCount}} lines", goal.Amount)
	case engine.GoalSent:
		return n.words.Plural("Send {{.PluralCount}} lines", goal.Amount)
	case engine.GoalSpin:
		return n.words.Say([...]text.Phrase{1: "Make a T-spin single", "Make a T-spin double", "Make a T-spin triple"}[goal.Amount])
	case engine.GoalFloor:
		return n.words.Say("Dig to the floor")
	case engine.GoalShape:
		return n.words.Say("Build the shape")
	case engine.GoalPlacement:
		return n.words.Say("Find the best placement")
	}
	return n.words.Say("Clear everything")
}
