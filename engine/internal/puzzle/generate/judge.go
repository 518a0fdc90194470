package main

import (
	"fmt"
	"slices"

	"minofall/engine"
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
	"minofall/engine/internal/sim"
)

func mostWays(d draft) int { return len(d.queue) + 1 }

// waysAmong counts the solutions that differ in more than the order of their moves.
func waysAmong(all []solution) int {
	ways := map[string]bool{}
	for _, line := range all {
		var places []string
		for _, m := range line {
			places = append(places, fmt.Sprint(m.Pose.Piece, m.Pose.Facing, m.Pose.X)) // its row depends on the clears before it
		}
		slices.Sort(places)
		ways[fmt.Sprint(places)] = true
	}
	return len(ways)
}

func (line solution) holds() bool {
	return slices.ContainsFunc(line, func(m played) bool { return m.Hold })
}

// spoils reports whether a solution gets round the lesson, or makes its goal look too small.
func (s *sketcher) spoils(line solution) bool {
	hasIdea := slices.ContainsFunc(line, func(m played) bool { return s.pack.idea(s.table, m) })
	steps := s.lesson.steps
	outdoes := s.pack.goal == engine.GoalSpin && line[len(line)-1].clear.Lines > steps[len(steps)-1].lines
	return !hasIdea || outdoes || len(line) < len(steps) || s.lesson.hold && !line.holds() || s.isCareless(line)
}

// isCareless reports whether a solution only drops each piece in turn as low as it goes.
func (t *table) isCareless(line solution) bool {
	for _, m := range line {
		drops := t.drops(&m.before.well, m.Pose.Piece)
		isLower := func(pose rules.Pose) bool { return t.heightOf(pose) < t.heightOf(m.Pose) }
		isSame := func(pose rules.Pose) bool { return t.cellsOf(pose) == t.cellsOf(m.Pose) }
		if m.Hold || m.Spin != rules.NoSpin || slices.ContainsFunc(drops, isLower) || !slices.ContainsFunc(drops, isSame) {
			return false
		}
	}
	return true
}

func (t *table) heightOf(pose rules.Pose) (sum int) {
	for _, cell := range t.Cells(pose) {
		sum += cell.Y
	}
	return sum
}

// bestAnswer returns the fewest keys that solve a puzzle as its lesson means it, or "" if there are none.
func (s *sketcher) bestAnswer(all []solution) string {
	var best []field.Button
	for _, line := range all {
		if taps, ok := s.keysOf(line); ok && line.holds() == s.lesson.hold && (best == nil || len(taps) < len(best)) {
			best = taps
		}
	}
	return sim.WriteTaps(best)
}

// keysOf fails if a solution needs more skill than the lesson teaches, or a long struggle with one piece.
func (s *sketcher) keysOf(line solution) (taps []field.Button, ok bool) {
	const mostKeysLow = 4 // after a soft drop, with the hard drop
	inHold := false       // whether the first of the pieces that are left is the held one
	for _, m := range line {
		route, needed, ok := s.easiestRoute(&m.before.well, m.Move)
		if !ok || needed > s.lesson.hardestSkill() {
			return nil, false
		}
		if low := slices.Index(route, field.SoftDrop); low >= 0 && len(slices.Compact(slices.Clone(route[low:])))-1 > mostKeysLow {
			return nil, false
		}
		switch {
		case m.Hold && !inHold:
			taps, inHold = append(taps, field.Hold), true
		case !m.Hold && inHold && m.before.count > 1:
			taps = append(taps, field.Hold)
		}
		taps = append(taps, route...)
	}
	return taps, true
}
