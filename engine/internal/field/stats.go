package field

import "minofall/engine/internal/rules"

// Stats is what a player has achieved and done so far.
type Stats struct {
	Score        int64
	Lines, Level int
	Sent         int
	// GarbageCleared counts the lines that were rows of garbage or rubble.
	GarbageCleared int
	// Pieces counts the locked pieces; Spawns also counts those from the hold.
	Pieces, Spawns       int
	Keys                 int
	Shifts, Turns, Holds int
	// SoftDrops counts the presses of soft drop, and the rows that a finger has lowered a piece.
	SoftDrops    int
	LongestCombo int
	Edits        int
	Clears       Clears
	Dealt        Dealt
}

// Clears counts a game's clears by kind. A spin also counts under its lines.
type Clears struct {
	Singles     int `json:"singles"`
	Doubles     int `json:"doubles"`
	Triples     int `json:"triples"`
	Quads       int `json:"quads"`
	Spins       int `json:"spins"`
	MiniSpins   int `json:"mini_spins"`
	BackToBacks int `json:"back_to_backs"`
	Perfects    int `json:"perfects"`
}

func (f *Field) count(c rules.Clear) (points int64, sent int) {
	t := &f.Stats
	before := t.Level
	t.Pieces++
	t.Lines += c.Lines
	f.raiseLevel() // some rules pay by the level that the lines reach
	points = f.Rules.Scoring.Award(c, before, t.Level)
	t.Score += points
	f.raiseLevel() // and some reach a level by the score
	t.LongestCombo = max(t.LongestCombo, c.Combo)
	t.Clears.add(c)

	sent = f.Rules.Scoring.Attack(c)
	t.Sent += sent
	f.garbage.attack(sent)
	return points, sent
}

func (f *Field) raiseLevel() {
	if f.Config.LevelRises {
		f.Stats.Level = f.Rules.Levels.Reached(f.Config.Level, f.Stats.Lines, f.Stats.Score)
	}
}

func (k *Clears) add(c rules.Clear) {
	switch c.Lines {
	case 0: // a spin that cleared nothing still counts below
	case 1:
		k.Singles++
	case 2:
		k.Doubles++
	case 3:
		k.Triples++
	default:
		k.Quads++
	}
	switch c.Spin {
	case rules.FullSpin:
		k.Spins++
	case rules.MiniSpin:
		k.MiniSpins++
	}
	if c.BackToBack > 0 {
		k.BackToBacks++
	}
	if c.Perfect {
		k.Perfects++
	}
}
