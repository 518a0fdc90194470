package coaching

import (
	"slices"

	"minofall/app/internal/text"
	"minofall/engine"
)

// reasonWords is a reason's short name, and the sentence that explains it.
type reasonWords struct{ name, sentence text.Phrase }

func wordsFor(reason engine.Reason) reasonWords {
	known, ok := map[engine.Reason]reasonWords{
		engine.CoversHoles:        {"Covers holes", "It covers {{.PluralCount}} holes."},
		engine.BuriesHole:         {"Buries a hole", "It buries a hole that must be dug out."},
		engine.BlocksWell:         {"Blocks the well", "It blocks the well."},
		engine.MissesClear:        {"Misses a clear", "It misses a clear of {{.PluralCount}} lines."},
		engine.MissesSpin:         {"Misses a T-spin", "The better placement makes or sets up a T-spin."},
		engine.BreaksChain:        {"Breaks the back-to-back", "It ends your back-to-back for little."},
		engine.StacksHigh:         {"Stacks too high", "It leaves a tall stack {{.PluralCount}} rows higher than it need be."},
		engine.RoughSurface:       {"Leaves a rough surface", "It leaves a surface that the next pieces fit badly."},
		engine.TopsOut:            {"Ends the game", "It ends the game, at once or within the pieces in view."},
		engine.WastesT:            {"Wastes a T", "It wastes a T: the better line makes a T-spin."},
		engine.WastesI:            {"Wastes an I", "It wastes an I: the better line clears four lines."},
		engine.ClosesSlot:         {"Closes a T-spin slot", "It closes a slot where a T could have spun in for two lines or more."},
		engine.OpensSecondWell:    {"Opens a second well", "It leaves a second well, {{.PluralCount}} rows deep, that only an I can fill."},
		engine.MissesPerfectClear: {"Misses a perfect clear", "It misses a perfect clear in {{.PluralCount}} pieces."},
		engine.Slips:              {"Slips by a column", "It belongs one column to the right."},
		engine.ClearsCheaply:      {"Clears too cheaply", "It clears {{.PluralCount}} lines that would earn more in a bigger clear."},
		engine.SpoilsSetUp:        {"Spoils a set-up", "It spoils the T-spin or perfect clear that you were building."},
	}[reason]
	if !ok {
		return reasonWords{"A weaker placement", "There was a better place for it."}
	}
	return known
}

// NameReason gives a reason in a few words: "Covers holes".
func NameReason(words *text.Catalogue, reason engine.Reason) string {
	return words.Say(wordsFor(reason).name)
}

// Summarise is NameReason for one placement, whose holes it counts.
func Summarise(words *text.Catalogue, reason engine.Reason, count int) string {
	if reason == engine.CoversHoles {
		return words.Plural("Covers {{.PluralCount}} holes", count)
	}
	return NameReason(words, reason)
}

// Explain says what is wrong with a placement, given the Reason and Count of a Mistake or a Retry.
func Explain(words *text.Catalogue, reason engine.Reason, count int) string {
	switch sentence := wordsFor(reason).sentence; {
	case reason == engine.Slips && count < 0:
		return words.Say("It belongs one column to the left.")
	case sentence.IsPlural():
		return words.Plural(sentence, count)
	default:
		return words.Say(sentence)
	}
}

// Circumstances says what a player may overlook on a mistake's board.
func Circumstances(words *text.Catalogue, m *engine.Mistake) (notes []string) {
	if m.Before.Garbage > 0 {
		notes = append(notes, words.Plural("{{.PluralCount}} rows of garbage were waiting to rise.", m.Before.Garbage))
	}
	underRoof := func(at engine.Point) bool {
		for _, row := range m.Before.Stack[at.Y:] {
			if row[at.X] != (engine.Cell{}) {
				return true
			}
		}
		return false
	}
	if slices.ContainsFunc(m.Better.Points[:], underRoof) {
		notes = append(notes, words.Say("The better place is under an overhang: soft drop, then slide or turn the piece in."))
	}
	return notes
}
