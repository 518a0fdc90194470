// Package puzzle judges play against a goal that is set for a position, and searches for a way to reach it.
package puzzle

import (
	"errors"
	"fmt"
	"slices"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// Kind is what a Goal asks for. Replays store these words.
type Kind string

// The kinds, which the engine's constants describe.
const (
	Lines        Kind = "lines"
	Sent         Kind = "sent"
	PerfectClear Kind = "perfect-clear"
	Spin         Kind = "spin"
	Floor        Kind = "floor"
	Shape        Kind = "shape"
	Placement    Kind = "placement"
)

const (
	// MaxText is the most characters in a goal's targets, or in an answer.
	MaxText = 4000
	// MaxAmount bounds a number of lines.
	MaxAmount = 10_000
	// Unlimited is a limit that is not set.
	Unlimited = -1
)

// Goal is something to achieve within limits, which count from when the goal was set.
type Goal struct {
	Kind            Kind
	Amount          int
	Pieces, Presses int

	shapes     []shape
	placements []placement
}

// Check names what is wrong with the Goal in a game, and takes in its targets.
func (g *Goal) Check(game *field.Config, targets string) (err error) {
	if len(targets) > MaxText {
		return fmt.Errorf("its targets have over %d characters", MaxText)
	}
	least, most := 0, 0
	switch g.Kind {
	case Lines, Sent:
		least, most = 1, MaxAmount
	case Spin:
		least, most = 1, 3
	case PerfectClear, Floor: // they take neither an amount nor targets
	case Shape:
		g.shapes, err = parseShapes(targets, game.Width, game.Height)
	case Placement:
		g.placements, err = parsePlacements(targets)
	default:
		return fmt.Errorf("unknown kind %.40q", g.Kind)
	}
	switch {
	case err != nil:
		return fmt.Errorf("its targets: %w", err)
	case targets != "" && g.Kind != Shape && g.Kind != Placement:
		return fmt.Errorf("%s takes no targets", g.Kind)
	case (g.Kind == Spin || g.Kind == Sent) && !game.Rules.Scoring.Spins:
		return errors.New("these rules have no spins, and send no lines")
	}
	return field.InRange("amount", g.Amount, least, most)
}

// Lock is a piece as it locked, and the well that it left.
type Lock struct {
	rules.Clear
	Cells [4]rules.Point
	Rows  rules.RowSet
	Sent  int
	Well  *rules.Well
}

// LastLock returns a game's latest Lock.
func LastLock(f *field.Field) Lock {
	last := &f.LastLock
	return Lock{Clear: last.Clear, Cells: f.Rules.Cells(last.Pose), Rows: last.Rows, Sent: last.Sent, Well: &f.Well}
}

// Progress is how far a game has come through its goals, one after another. The zero value is the start.
type Progress struct {
	// Reached counts the goals that are done. The rest is of the next.
	Reached         int
	Pieces, Presses int
	Missed          bool
	lines, sent     int
}

// After returns the Progress once another piece has locked.
func (p Progress) After(goals []Goal, lock Lock) Progress {
	p.Pieces, p.lines, p.sent = p.Pieces+1, p.lines+lock.Lines, p.sent+lock.Sent
	switch g := &goals[p.Reached]; {
	case g.Presses != Unlimited && p.Presses > g.Presses:
		p.Missed = true
	case g.isMet(p, lock):
		return p.next(goals)
	default:
		p.Missed = p.Pieces == g.Pieces
	}
	return p
}

// next starts the following goal afresh. After the last, the counts stay to be read.
func (p Progress) next(goals []Goal) Progress {
	if p.Reached++; p.Reached < len(goals) {
		return Progress{Reached: p.Reached}
	}
	return p
}

func (g *Goal) isMet(p Progress, lock Lock) bool {
	switch g.Kind {
	case Lines:
		return p.lines >= g.Amount
	case Sent:
		return p.sent >= g.Amount
	case Spin:
		return lock.Spin == rules.FullSpin && lock.Lines >= g.Amount
	case Floor:
		return lock.Rows.Has(0)
	case Shape:
		return slices.ContainsFunc(g.shapes, func(s shape) bool { return s.standsIn(lock.Well) })
	case Placement:
		return slices.ContainsFunc(g.placements, func(at placement) bool { return at.isMadeBy(lock) })
	}
	return lock.Perfect
}
