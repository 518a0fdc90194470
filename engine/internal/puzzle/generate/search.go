package main

import (
	"slices"

	"minofall/engine"
	"minofall/engine/internal/bot"
	"minofall/engine/internal/rules"
)

const (
	// maxPieces is the piece in play and the previews, so that the whole queue is in view.
	maxPieces = 1 + rules.MaxPreviews
	// maxLines and maxPositions end a search of a draft that is too open to be a puzzle.
	maxLines, maxPositions = 60, 60_000
)

// state is a puzzle between two pieces.
type state struct {
	well rules.Well
	// left has the pieces to come. The hold lets either of the first two be next.
	left        [maxPieces]rules.Piece
	count       int
	chain       rules.Chain
	lines, sent int
}

func startOf(d draft) state {
	s := state{well: d.well}
	s.count = copy(s.left[:], d.queue)
	return s
}

// played is a move of a solution. Its Hold says that it takes the second of the pieces that are left.
type played struct {
	bot.Move
	clear         rules.Clear
	rows          rules.RowSet
	before, after state
}

type solution []played

func (t *table) play(from *state, move bot.Move) played {
	m := played{Move: move, before: *from, after: *from}
	to := &m.after
	if move.Hold {
		to.left[1] = to.left[0]
	}
	copy(to.left[:], to.left[1:])
	to.count--
	to.left[to.count] = rules.None
	t.Place(&to.well, move.Pose)
	m.rows = to.well.ClearFullRows()
	lines := rules.CountRows(m.rows)
	m.clear = t.Scoring.Classify(&to.chain, lines, move.Spin, lines > 0 && to.well.StackHeight() == 0)
	to.lines, to.sent = to.lines+lines, to.sent+t.Scoring.Attack(m.clear)
	return m
}

func (m *played) reaches(goal engine.Goal) bool {
	switch goal.Kind {
	case engine.GoalLines:
		return m.after.lines >= goal.Amount
	case engine.GoalSent:
		return m.after.sent >= goal.Amount
	case engine.GoalSpin:
		return m.clear.Spin == rules.FullSpin && m.clear.Lines >= goal.Amount
	case engine.GoalFloor:
		return m.rows.Has(0)
	}
	return m.clear.Perfect
}

// search lists every solution, where the engine's solver stops at one.
type search struct {
	*table
	goal      engine.Goal
	line      solution
	found     []solution
	positions int
	hopeless  map[state]bool
	attacks   map[outlook]int
}

// solutions returns them all, with any moves that the rules allow, or none if there is too much to try.
func (t *table) solutions(d draft, goal engine.Goal) []solution {
	s, start := search{table: t, goal: goal, hopeless: map[state]bool{}, attacks: map[outlook]int{}}, startOf(d)
	if s.explore(&start); s.gaveUp() {
		return nil
	}
	return s.found
}

func (s *search) gaveUp() bool { return len(s.found) > maxLines || s.positions > maxPositions }

func (s *search) explore(from *state) {
	if s.gaveUp() || !s.mayReach(from) || s.hopeless[*from] {
		return
	}
	s.positions++
	known := len(s.found)
	for i, piece := range slices.Compact(slices.Clone(from.left[:min(from.count, 2)])) {
		for _, move := range s.mover.Moves(&from.well, piece) {
			move.Hold = i > 0
			s.line = append(s.line, s.play(from, move))
			if m := &s.line[len(s.line)-1]; m.reaches(s.goal) {
				s.found = append(s.found, slices.Clone(s.line))
			} else {
				s.explore(&m.after)
			}
			s.line = s.line[:len(s.line)-1]
		}
	}
	if len(s.found) == known {
		s.hopeless[*from] = true
	}
}
