package engine

import (
	"fmt"

	"minofall/engine/internal/field"
	"minofall/engine/internal/opener"
	"minofall/engine/internal/puzzle"
	"minofall/engine/internal/rules"
)

// Opener is a well-known way to stack a game's first pieces, or its mirror image.
type Opener string

// The openers.
const (
	NoOpener           = Opener(opener.None)
	TKI                = Opener(opener.TKI)
	MKO                = Opener(opener.MKO)
	PerfectClearOpener = Opener(opener.PerfectClear)
	DTCannon           = Opener(opener.DTCannon)
	Albatross          = Opener(opener.Albatross)
	Hachispin          = Opener(opener.Hachispin)
	Gamushiro          = Opener(opener.Gamushiro)
)

// AllOpeners lists the openers, the easiest first.
func AllOpeners() (all []Opener) {
	for _, o := range opener.All() {
		all = append(all, Opener(o.Name))
	}
	return all
}

// Drill returns a Puzzle under Modern rules: to build the opener's shape, and then to earn its pay-off.
// The seed chooses among the bags that can do both, and the Answer shows how, with no half turn.
func (o Opener) Drill(seed Seed, mirrored bool) (Setup, error) {
	known, ok := opener.Find(opener.Name(o))
	if !ok {
		return Setup{}, fmt.Errorf("unknown opener %.40q", o)
	}
	set := *rules.Find(string(Modern), rules.Newest)
	set.Geometry = set.WithoutHalfTurns()
	deal, err := known.Deal(&set, uint64(seed))
	if err == nil && mirrored {
		deal, err = deal.Mirrored(&set)
	}
	if err != nil {
		return Setup{}, err
	}
	shape := Goal{Kind: GoalShape, Targets: known.Targets(mirrored), WithinPieces: known.ShapeWithin}
	s := NewSetup(Sandbox, Modern).PuzzleAt(Position{Queue: lettersOf(deal.Queue...)}, shape)
	s.NextGoal = Goal{Kind: known.PayOff.Kind, Amount: known.PayOff.Lines, WithinPieces: known.PayOff.Within}
	s.Puzzle.Answer, err = puzzle.Answer(&field.Config{
		Rules: &set, Width: s.Width, Height: s.Height, Level: s.Level, Handling: s.Handling,
		Relaxed: true, Start: field.Start{Queue: deal.Queue, QueueEnds: true},
	}, deal.Moves)
	return s, err
}
