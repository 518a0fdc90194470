package rules

import (
	"fmt"
	"slices"
)

// Randomizer is a way to pick the next piece.
type Randomizer uint8

// The randomizers.
const (
	AnyPiece       Randomizer = iota
	Bags                      // shuffled bags of all seven
	Redraw                    // a repeat is drawn again, once
	AnyPieceTurned            // any piece, then any of its orientations
	AnyOrientation            // each of all the pieces' orientations equally
	RedrawOfEight             // one of eight is drawn; the eighth or a repeat is drawn again, once
)

// Rim says what comes of a piece that locks in the hidden rows.
type Rim uint8

// The rims. A lock that clears lines never ends the game.
const (
	EndsIfWhollyAbove Rim = iota
	EndsIfPartlyAbove
	LosesCellsAbove // and the game goes on
)

// MaxPreviews is the longest preview queue of any rule set.
const MaxPreviews = 5

// Set is one rule set at one version. A released Set never changes: a fix is
// a new row with the next Version, so that old replays keep their outcome.
type Set struct {
	ID      string
	Version int
	*Geometry
	Width, Height int

	Randomizer            Randomizer
	Previews              int
	Hold, HardDrop, Ghost bool
	Rim                   Rim
	// DPad makes the buttons act as on the NES. Soft drop and a direction shut
	// each other out, a blocked shift is fully charged, and a charge waits while
	// the piece cannot shift. It needs Timing's DAS, ARR and WallRetry.
	DPad bool

	Colours Colours
	Timing  Timing
	Levels  Levels
	Scoring Scoring
}

// Colours says how cells are tinted. The zero value gives each piece its usual colour.
type Colours struct {
	Random          bool
	Falling, Locked Tint // NoTint leaves the colour alone
}

// Timing holds a rule set's delays. A zero turns the delay off.
type Timing struct {
	// LockDelay of zero locks a piece when a step down fails.
	LockDelay  Micros
	LockResets int
	// SoftDrop is the time a row; zero takes the player's factor of gravity.
	SoftDrop Micros
	// SoftDropCarry is how long a held soft drop spares a new piece; zero needs a new press.
	SoftDropCarry Micros
	// DAS and ARR, if set, override the player's.
	DAS, ARR Micros
	// WallRetry is the time between tries of a blocked shift, with a DPad.
	WallRetry Micros
	// FirstStep is how long the game's first piece waits for soft drop before it falls.
	FirstStep Micros
	// SteadyFall keeps the fall timer running when a resting piece leaves the ground.
	SteadyFall             bool
	Entry, EntryAfterClear Micros
	// EntryByRow lengthens both by the row of the lock's lowest cell; the last entry repeats.
	EntryByRow []Micros
}

// EntryDelay returns the wait for the next piece, after a lock whose lowest cell is in that row.
func (t *Timing) EntryDelay(row, lines int) Micros {
	delay := t.Entry
	if lines > 0 {
		delay = t.EntryAfterClear
	}
	if len(t.EntryByRow) > 0 {
		delay += t.EntryByRow[min(row, len(t.EntryByRow)-1)]
	}
	return delay
}

// Levels says how the level rises and how fast each one falls.
type Levels struct {
	Lowest, HighestStart int
	// ExtraStart is one more start level, apart from those and above them; zero for none.
	ExtraStart int
	Cap        int // zero for none
	// The level is 1 + lines ÷ PerLines or 1 + score ÷ PerScore.
	PerLines int
	PerScore int64
	// FromStart counts up from the start level instead, after a longer first stretch.
	FromStart bool
	// Gravity is the time a row from Lowest up; the last entry repeats.
	Gravity []Micros
}

// Starts lists the start levels, from the lowest up.
func (l *Levels) Starts() []int {
	var starts []int
	for level := l.Lowest; level <= l.HighestStart; level++ {
		starts = append(starts, level)
	}
	if l.ExtraStart > 0 {
		starts = append(starts, l.ExtraStart)
	}
	return starts
}

// CheckStart refuses a level that is not one of the Starts.
func (l *Levels) CheckStart(level int) error {
	switch {
	case slices.Contains(l.Starts(), level):
		return nil
	case l.ExtraStart > 0:
		return fmt.Errorf("level %d is out of range (%d to %d, or %d)", level, l.Lowest, l.HighestStart, l.ExtraStart)
	}
	return fmt.Errorf("level %d is out of range (%d to %d)", level, l.Lowest, l.HighestStart)
}

// Reached returns the level of a game that began at start.
func (l *Levels) Reached(start, lines int, score int64) int {
	level := start
	switch {
	case l.FromStart:
		if first := min(10*start+10, max(100, 10*start-50)); lines >= first {
			level += 1 + (lines-first)/l.PerLines
		}
	case l.PerLines > 0:
		level = 1 + lines/l.PerLines
	case l.PerScore > 0:
		level = 1 + int(score/l.PerScore)
	}
	if l.Cap > 0 {
		level = min(level, l.Cap)
	}
	return max(start, level)
}

// Fall returns the time that a piece takes to fall a row at the level.
func (l *Levels) Fall(level int) Micros {
	return l.Gravity[min(level-l.Lowest, len(l.Gravity)-1)]
}
