package modes

import (
	"minofall/app/internal/text"
	"minofall/engine"
)

// RulesDescription is a rule set as the player knows it.
type RulesDescription struct {
	Name, Blurb text.Phrase
	// PieceStats adds the quad rate, the drought, the lines burned and a count of each piece.
	PieceStats bool
}

// DescribeRules returns a rule set's description. One that has none goes by its ID.
func DescribeRules(rules engine.Rules) RulesDescription {
	switch rules {
	case engine.Modern:
		return RulesDescription{Name: "Modern", Blurb: "Hold, five previews, wall kicks and T-spins"}
	case engine.Retro:
		return RulesDescription{Name: "Retro", Blurb: "Eight-bit style: no hold, no ghost, no hard drop", PieceStats: true}
	case engine.Plain:
		return RulesDescription{Name: "Plain", Blurb: "One steady speed, one point a line"}
	case engine.Wide:
		return RulesDescription{Name: "Wide", Blurb: "15 columns, faster every 5 lines"}
	case engine.Tall:
		return RulesDescription{Name: "Tall", Blurb: "15 columns by 25 rows, faster every 20 lines"}
	case engine.Turbo:
		return RulesDescription{Name: "Turbo", Blurb: "14 columns, and big clears pay far more"}
	case engine.Console:
		return RulesDescription{Name: "Console", Blurb: "Pieces arrive turned, and lock white"}
	}
	return RulesDescription{Name: text.Phrase(rules)}
}

// RivalDescription is one strength of the bot as the player knows it.
type RivalDescription struct{ Name, Blurb text.Phrase }

// DescribeRival takes a level from 1 to engine.RivalLevels.
func DescribeRival(level int) RivalDescription {
	return [engine.RivalLevels]RivalDescription{
		{"Novice", "Slow, and often careless"},
		{"Casual", "Steady, with some slips"},
		{"Skilled", "Stacks cleanly and hits back"},
		{"Expert", "Fast, and plans T-spins"},
		{"Master", "Very fast, and sees far ahead"},
	}[level-1]
}
