package main

import (
	"slices"

	"minofall/engine"
	"minofall/engine/internal/rules"
)

// mayReach reports false if the pieces that are left fall short of the goal, however they lie.
func (s *search) mayReach(at *state) bool {
	if at.count == 0 {
		return false
	}
	w, left := &at.well, at.left[:at.count]
	switch s.goal.Kind {
	case engine.GoalLines:
		return at.lines+clearable(w, at.count) >= s.goal.Amount
	case engine.GoalSpin:
		return slices.Contains(left, rules.T) && clearable(w, at.count) >= s.goal.Amount
	case engine.GoalFloor:
		return gapsToDig(w) <= 4*at.count
	case engine.GoalSent:
		return at.sent+s.mostSent(outlookOf(at)) >= s.goal.Amount || mayEmpty(at)
	}
	return mayEmpty(at)
}

// gapsToDig overlooks a tuck under a row that is never cleared, so a dig may have more solutions than are counted.
func gapsToDig(w *rules.Well) (gaps int) {
	for y, rows := 0, rowsToDig(w); rows>>y != 0; y++ {
		if rows.Has(y) {
			gaps += gapsIn(w, y)
		}
	}
	return gaps
}

func mayEmpty(at *state) bool {
	cells, height := 0, at.well.StackHeight()
	for _, row := range at.well.Rows[:height] {
		cells += cellsIn(row)
	}
	for range at.count {
		if cells += 4; cells%at.well.Width == 0 && cells/at.well.Width >= height {
			return true
		}
	}
	return false
}

// outlook is what bounds the lines that can still be sent.
type outlook struct {
	// rows holds the most that can be cleared by the end of each piece.
	rows         [maxPieces]int
	pieces       int
	spins, quads int
	chain        rules.Chain
}

func outlookOf(at *state) outlook {
	o := outlook{pieces: at.count, chain: at.chain}
	for i, piece := range at.left[:at.count] {
		o.rows[i] = clearable(&at.well, i+1)
		switch piece {
		case rules.T:
			o.spins++
		case rules.I:
			o.quads++
		}
	}
	return o
}

// mostSent supposes that any piece fits anywhere, and that every T can spin.
func (s *search) mostSent(o outlook) int {
	most, known := s.attacks[o]
	if known || o.pieces == 0 {
		return most
	}
	for lines := range min(o.rows[0], 3+min(o.quads, 1)) + 1 {
		for _, spin := range []rules.Spin{rules.NoSpin, rules.FullSpin} {
			next := outlook{pieces: o.pieces - 1, spins: o.spins, quads: o.quads - lines/4, chain: o.chain}
			if spin == rules.FullSpin {
				next.spins--
			}
			for i := range next.pieces {
				next.rows[i] = o.rows[i+1] - lines
			}
			if next.spins >= 0 {
				sent := s.Scoring.Attack(s.Scoring.Classify(&next.chain, lines, spin, false))
				most = max(most, sent+s.mostSent(next))
			}
		}
	}
	s.attacks[o] = most
	return most
}
