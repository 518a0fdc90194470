package main

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"

	"minofall/engine"
	"minofall/engine/internal/rules"
)

const (
	// batch is how many drafts compete at a time, the smoothest first.
	batch = 8
	// maxSketches ends the work on a lesson that cannot be made.
	maxSketches = 500_000
)

// compose makes a lesson's puzzle, and counts the ways to solve it. The ID seeds it, so no lesson depends on another.
func (p pack) compose(id string, l lesson) (_ record, ways int, err error) {
	s := sketcher{newTable(), rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(id))), l.take)), p, l}
	goal := s.goalOf(p.goal, l)
	var drafts []draft
	for range maxSketches {
		if d, ok := s.sketch(); ok {
			drafts = append(drafts, d)
		}
		if len(drafts) < batch {
			continue
		}
		slices.SortStableFunc(drafts, func(a, b draft) int { return roughness(&a.well) - roughness(&b.well) })
		for _, d := range drafts[:batch/2] {
			if r, ways, ok := s.finish(d, goal); ok {
				if _, err := r.setup().AnswerReplay(); err != nil {
					return r, 0, fmt.Errorf("%s: %w", id, err)
				}
				r.ID = id
				return r, ways, nil
			}
		}
		drafts = nil
	}
	return record{}, 0, fmt.Errorf("%s: no draft makes a puzzle", id)
}

// goalOf asks for as much as the lesson's steps achieve.
func (t *table) goalOf(kind engine.GoalKind, l lesson) engine.Goal {
	goal := engine.Goal{Kind: kind, WithinPieces: len(l.steps)}
	var chain rules.Chain
	for _, st := range l.steps {
		switch kind {
		case engine.GoalLines:
			goal.Amount += st.lines
		case engine.GoalSpin:
			goal.Amount = st.lines
		case engine.GoalSent:
			goal.Amount += t.Scoring.Attack(t.Scoring.Classify(&chain, st.lines, st.spin, false))
		}
	}
	return goal
}

// finish turns a draft into a record, if it makes a good puzzle.
func (s *sketcher) finish(d draft, goal engine.Goal) (r record, ways int, ok bool) {
	rubble := s.lesson.rubble
	if rows := rubbleRows(&d.well); rows >= 4 && goal.Kind == engine.GoalSent {
		rubble = rows // a well for a quad, as garbage makes them
	}
	r = record{Position: engine.Position{QueueEnds: true}, Goal: goal}
	if r.Position.Board, ok = s.paint(d.well, rubble, s.random); !ok {
		return r, 0, false
	}
	all := s.solutions(d, goal)
	if ways = waysAmong(all); ways > mostWays(d) || slices.ContainsFunc(all, s.spoils) {
		return r, 0, false
	}
	for _, piece := range d.queue {
		r.Position.Queue += engine.Pieces(piece.String())
	}
	r.Answer = s.bestAnswer(all)
	return r, ways, r.Answer != ""
}
