package rules

// Spin tells whether a T was turned into its place.
type Spin uint8

// The kinds of spin.
const (
	NoSpin Spin = iota
	MiniSpin
	FullSpin
)

// Clear is what one locked piece achieved.
type Clear struct {
	Lines int
	Spin  Spin
	// Perfect is set when the clear left the board empty.
	Perfect bool
	// Combo is 1 for the second clearing piece in a row, 2 for the third, and so on.
	Combo int
	// BackToBack counts the difficult clears that led up to this one.
	BackToBack int
}

// Chain carries combos and back-to-backs from one piece to the next.
type Chain struct {
	Clears    int // clearing pieces in a row
	Difficult int // difficult clears since the last plain one
}

// LevelFactor says which level multiplies a clear's points.
type LevelFactor uint8

// The level factors.
const (
	NoFactor LevelFactor = iota
	LevelBefore
	LevelAfterPlusOne
)

// maxLines is the most that one piece can complete; the tables end there.
const maxLines = 4

// Scoring is a rule set's points and attack. Its tables are indexed by lines cleared.
type Scoring struct {
	Points                   [FullSpin + 1][maxLines + 1]int64
	Perfect                  [maxLines + 1]int64
	PerfectBackToBack, Combo int64
	SoftDropRow, HardDropRow int64
	Factor                   LevelFactor
	// SoftDropAtLock pays only for the soft drop that is still held when the piece locks.
	SoftDropAtLock bool
	// Spins turns on T-spins, combos and back-to-backs.
	Spins bool

	Sends        [FullSpin + 1][maxLines + 1]int
	ComboSends   []int // the last entry repeats
	PerfectSends int
}

// Classify describes a lock and moves the chain on.
func (s *Scoring) Classify(chain *Chain, lines int, spin Spin, emptied bool) Clear {
	c := Clear{Lines: lines, Spin: spin, Perfect: emptied}
	if lines == 0 || !s.Spins {
		chain.Clears = 0
		return c
	}
	c.Combo = chain.Clears
	chain.Clears++
	if lines < maxLines && spin == NoSpin {
		chain.Difficult = 0
		return c
	}
	c.BackToBack = chain.Difficult
	chain.Difficult++
	return c
}

// Award returns the points for a clear, given the level before and after it.
func (s *Scoring) Award(c Clear, before, after int) int64 {
	lines := min(c.Lines, maxLines) // a scripted board may start with full rows
	points := s.Points[c.Spin][lines]
	if c.BackToBack > 0 {
		points += points / 2
	}
	switch {
	case c.Perfect && lines == maxLines && c.BackToBack > 0:
		points += s.PerfectBackToBack
	case c.Perfect:
		points += s.Perfect[lines]
	}
	points += s.Combo * int64(c.Combo)
	switch s.Factor {
	case LevelBefore:
		points *= int64(before)
	case LevelAfterPlusOne:
		points *= int64(after + 1)
	}
	return points
}

// Attack returns the lines that a clear sends.
func (s *Scoring) Attack(c Clear) int {
	if c.Perfect {
		return s.PerfectSends
	}
	sent := s.Sends[c.Spin][min(c.Lines, maxLines)]
	if c.BackToBack > 0 {
		sent++
	}
	if c.Combo > 0 {
		sent += s.ComboSends[min(c.Combo, len(s.ComboSends))-1]
	}
	return sent
}
