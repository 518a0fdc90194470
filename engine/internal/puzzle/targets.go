package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/rules"
)

// targetSeparator stands between targets, of which any one will do.
const targetSeparator = ";"

// shape is the cells that must be filled and those that must be empty, from the floor up.
type shape struct{ filled, empty []rules.Row }

// parseShapes reads rows in which X is filled, "." is empty, and ? is either.
func parseShapes(text string, width, height int) (shapes []shape, err error) {
	for target := range strings.SplitSeq(text, targetSeparator) {
		rows, err := rules.SplitRows(target, width, height)
		if err != nil {
			return nil, err
		}
		if len(rows) == 0 || strings.Trim(target, "X.?/") != "" {
			return nil, errors.New("a shape is rows of X, . and ?")
		}
		var s shape
		for _, row := range rows {
			s.filled, s.empty = append(s.filled, marked(row, 'X')), append(s.empty, marked(row, '.'))
		}
		shapes = append(shapes, s)
	}
	return shapes, nil
}

func marked(row string, mark byte) (cells rules.Row) {
	for x := range len(row) {
		if row[x] == mark {
			cells |= 1 << x
		}
	}
	return cells
}

func (s shape) standsIn(w *rules.Well) bool {
	missing, spoilt := s.compare(w)
	return missing == 0 && !spoilt
}

// compare counts the cells that are still to fill, and tells whether one that must be empty is not.
func (s shape) compare(w *rules.Well) (missing int, spoilt bool) {
	for y := range s.filled {
		missing += bits.OnesCount32(uint32(s.filled[y] &^ w.Rows[y]))
		spoilt = spoilt || s.empty[y]&w.Rows[y] != 0
	}
	return missing, spoilt
}

// placement is four cells in order, and whether the piece must be turned into them.
type placement struct {
	cells [4]rules.Point
	spun  bool
}

const spinWord = " spin"

func placementOf(cells [4]rules.Point, spin rules.Spin) placement {
	slices.SortFunc(cells[:], func(a, b rules.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	return placement{cells, spin != rules.NoSpin}
}

// PlacementTargets writes where some moves lock their pieces, as many as there is room for.
func PlacementTargets(set *rules.Set, moves ...bot.Move) (text string) {
	for _, move := range moves {
		target := placementOf(set.Cells(move.Pose), move.Spin).String()
		if len(text)+len(target) < MaxText {
			text += targetSeparator + target
		}
	}
	return strings.TrimPrefix(text, targetSeparator)
}

// String is as in "4,0 3,1 4,1 5,1 spin".
func (p placement) String() string {
	var words []string
	for _, at := range p.cells {
		words = append(words, fmt.Sprintf("%d,%d", at.X, at.Y))
	}
	if p.spun {
		return strings.Join(words, " ") + spinWord
	}
	return strings.Join(words, " ")
}

func parsePlacements(text string) (placements []placement, err error) {
	for target := range strings.SplitSeq(text, targetSeparator) {
		var c [4]rules.Point
		spin := rules.NoSpin
		if strings.HasSuffix(target, spinWord) {
			spin = rules.FullSpin
		}
		_, err := fmt.Sscanf(target, "%d,%d %d,%d %d,%d %d,%d", &c[0].X, &c[0].Y, &c[1].X, &c[1].Y, &c[2].X, &c[2].Y, &c[3].X, &c[3].Y)
		if err != nil || placementOf(c, spin).String() != target {
			return nil, fmt.Errorf("%.40q is not four cells as x,y, from the floor up", target)
		}
		placements = append(placements, placementOf(c, spin))
	}
	return placements, nil
}

func (p placement) isMadeBy(lock Lock) bool {
	made := placementOf(lock.Cells, lock.Spin)
	return made.cells == p.cells && (made.spun || !p.spun)
}
