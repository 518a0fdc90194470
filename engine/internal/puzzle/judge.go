package puzzle

import (
	"math"
	"math/bits"
	"slices"

	"minofall/engine/internal/rules"
)

const pieceCells = 4

// What a search prefers. These only order its positions: none rules one out.
const (
	goalValue, lineValue          = 10_000, 60
	neededCost, holeCost, rowCost = 6, 8, 2
)

// judge rates a position by how near it is to its next goal, and reports false if it is sure to miss that.
func (s *solver) judge(at *state) (score int, possible bool) {
	g, p := &s.goals[at.progress.Reached], at.progress
	pieces := g.piecesLeft(p)
	if s.game.Config.QueueEnds {
		pieces = min(pieces, len(s.queue)-at.next+min(int(at.held), 1))
	}
	needed := g.cellsNeeded(p, &at.well)
	if g.Kind != Shape && needed > pieceCells*pieces || pieces <= 0 || g.Kind == Spin && !s.mayGetT(at, pieces) {
		return 0, false
	}
	score = goalValue*p.Reached - neededCost*needed - holeCost*rules.CountCovered(&at.well) - rowCost*at.well.StackHeight()
	switch g.Kind {
	case Lines, Floor:
		score += lineValue * p.lines
	case Sent:
		score += lineValue * p.sent
	case Spin:
		if hasSlot(&at.well) {
			score += lineValue
		}
	}
	return score, true
}

func (s *solver) mayGetT(at *state, pieces int) bool {
	end := at.next + pieces + 1 // the hold reaches one further
	inReach := s.queue[min(at.next, len(s.queue)):min(end, len(s.queue))]
	return at.held == rules.T || slices.Contains(inReach, rules.T) || end > len(s.queue) && !s.game.Config.QueueEnds
}

// cellsNeeded is the least that must still be filled. For a Shape it is only a guess, as a clear moves the rows.
func (g *Goal) cellsNeeded(p Progress, w *rules.Well) int {
	switch g.Kind {
	case Lines:
		return gapsInFullest(w, g.Amount-p.lines)
	case Spin:
		return gapsInFullest(w, g.Amount)
	case Sent:
		return gapsInFullest(w, 1)
	case Floor:
		return gapsIn(w, w.Rows[0])
	case PerfectClear:
		return gapsInFullest(w, w.StackHeight()-emptyRows(w))
	case Shape:
		fewest := math.MaxInt16
		for _, s := range g.shapes {
			if missing, spoilt := s.compare(w); !spoilt {
				fewest = min(fewest, missing)
			}
		}
		return fewest
	}
	return 0
}

func gapsIn(w *rules.Well, row rules.Row) int { return w.Width - bits.OnesCount32(uint32(row)) }

func emptyRows(w *rules.Well) (count int) {
	for _, row := range w.Rows[:w.StackHeight()] {
		if row == 0 {
			count++
		}
	}
	return count
}

func gapsInFullest(w *rules.Well, rows int) (gaps int) {
	var rowsWith [rules.MaxWidth + 1]int
	for _, row := range w.Rows[:w.StackHeight()] {
		rowsWith[gapsIn(w, row)]++
	}
	for each, count := range rowsWith[:w.Width] {
		taken := min(count, rows)
		gaps, rows = gaps+taken*each, rows-taken
	}
	return gaps + rows*w.Width
}

// hasSlot reports whether the stack has a place for a T that points down, under one roof.
func hasSlot(w *rules.Well) bool {
	for y := range w.StackHeight() {
		for x := 1; x < w.Width-1; x++ {
			notch := !w.Blocked(x, y) && w.Blocked(x-1, y) && w.Blocked(x+1, y)
			room := !w.Blocked(x-1, y+1) && !w.Blocked(x, y+1) && !w.Blocked(x+1, y+1) && !w.Blocked(x, y+2)
			if notch && room && w.Blocked(x-1, y+2) != w.Blocked(x+1, y+2) {
				return true
			}
		}
	}
	return false
}
