package main

import (
	"math/rand/v2"
	"slices"

	"minofall/engine"
	"minofall/engine/internal/bot"
	"minofall/engine/internal/rules"
)

// draft is a board and a queue that a lesson's steps can be played on.
type draft struct {
	well  rules.Well
	queue []rules.Piece
}

// sketcher makes drafts by playing a lesson backwards, from the stack that it is to leave.
type sketcher struct {
	*table
	random *rand.Rand
	pack   pack
	lesson lesson
}

const tallest = 9

func shuffled[T any](random *rand.Rand, all []T) []T {
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

// sketch returns a draft, unless chance led nowhere.
func (s *sketcher) sketch() (d draft, ok bool) {
	if d.well = s.emptyWell(); s.pack.goal != engine.GoalPerfectClear {
		d.well = s.leftovers()
	}
	digs, lines := s.pack.goal == engine.GoalFloor, 0
	for _, step := range slices.Backward(s.lesson.steps) {
		row := min(rubbleRows(&d.well), lines)
		if !digs && lines > 0 {
			row = s.random.IntN(d.well.StackHeight() + 1)
		}
		if d, ok = s.unplay(d, step, row); !ok || rules.CountCovered(&d.well) > s.pack.covered {
			return d, false
		}
		lines += step.lines
	}
	if digs && rules.CountRows(rowsToDig(&d.well)) != lines {
		return d, false
	}
	if !digs { // its rubble is only a base, which no step touches
		for range s.lesson.rubble {
			insertRow(&d.well, 0, d.well.FullRow()&^(1<<s.random.IntN(s.Width)))
		}
	}
	if s.lesson.hold {
		i := s.random.IntN(len(d.queue) - 1)
		d.queue[i], d.queue[i+1] = d.queue[i+1], d.queue[i]
	}
	w := &d.well
	return d, w.StackHeight() <= tallest && rules.CountCovered(w) <= s.pack.covered && !hasSpire(w) && rubbleRows(w) >= s.lesson.rubble
}

// leftovers returns a low skyline, perhaps with a piece dropped on it that may jut out.
func (s *sketcher) leftovers() rules.Well {
	w, height := s.emptyWell(), s.random.IntN(3)
	for x := range s.Width {
		if s.random.IntN(2) == 0 {
			height = s.random.IntN(3)
		}
		for y := range height {
			w.Rows[y] |= 1 << x
		}
	}
	if s.random.IntN(2) == 0 {
		drops := s.drops(&w, rules.I+rules.Piece(s.random.IntN(rules.PieceCount)))
		s.Place(&w, drops[s.random.IntN(len(drops))])
	}
	w.ClearFullRows()
	return w
}

func insertRow(w *rules.Well, y int, row rules.Row) {
	copy(w.Rows[y+1:], w.Rows[y:])
	w.Rows[y] = row
}

// unplay puts back the lines that a step clears, from a row up, and takes out a piece that completes them.
func (s *sketcher) unplay(d draft, st step, row int) (draft, bool) {
	for range st.lines {
		insertRow(&d.well, row, d.well.FullRow())
	}
	for _, piece := range shuffled(s.random, piecesOf(st.pieces)) {
		if len(st.pieces) > 1 && slices.Contains(d.queue, piece) {
			continue // a bag seldom repeats so soon
		}
		var poses []rules.Pose
		for y := range d.well.StackHeight() {
			poses = append(poses, s.posesIn(y, piece)...)
		}
		for _, pose := range shuffled(s.random, poses) {
			if before, ok := s.lift(d.well, pose); ok && s.takesSkill(&before, pose, st) {
				return draft{before, append([]rules.Piece{piece}, d.queue...)}, true
			}
		}
	}
	return d, false
}

// lift takes a piece out of the stack, if it is there, rests on something, and leaves no row full.
func (t *table) lift(w rules.Well, pose rules.Pose) (rules.Well, bool) {
	for _, cell := range t.Cells(pose) {
		if !w.Blocked(cell.X, cell.Y) {
			return w, false
		}
		w.Rows[cell.Y] &^= 1 << cell.X
	}
	return w, !slices.Contains(w.Rows[:], w.FullRow()) && t.Resting(&w, pose) && stands(&w)
}

// takesSkill reports whether a piece gets to a pose with the step's skill, and with no less.
func (t *table) takesSkill(w *rules.Well, pose rules.Pose, st step) bool {
	if drops := t.Landing(w, pose.Moved(0, tallest)) == pose; drops || st.skill == dropping {
		return drops && st.skill == dropping
	}
	move := t.mover.Canonical(bot.Move{Pose: pose, Spin: st.spin})
	if !slices.Contains(t.mover.Moves(w, pose.Piece), move) {
		return false // far quicker than to look for a route
	}
	_, least, ok := t.easiestRoute(w, move)
	return ok && least == st.skill
}
