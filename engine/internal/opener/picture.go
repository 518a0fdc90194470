package opener

import (
	"fmt"
	"slices"

	"minofall/engine/internal/rules"
)

// picture is where a step's pieces go, top row first. A capital is a piece to
// place, t is the T that spins in after them, and X is there from an earlier step.
type picture []string

// layout is a picture as poses.
type layout struct {
	stacked []rules.Pose
	// spin has no piece if the step ends without one.
	spin rules.Pose
}

func (p picture) layout(set *rules.Set) (l layout, err error) {
	for _, letter := range "IOTSZJLt" {
		cells := p.cellsOf(letter)
		if len(cells) == 0 {
			continue
		}
		pose, err := poseOn(set, rules.PieceOf(letter), cells)
		switch {
		case err != nil:
			return l, err
		case letter == 't':
			l.spin = pose
		default:
			l.stacked = append(l.stacked, pose)
		}
	}
	return l, nil
}

func (p picture) cellsOf(letter rune) (cells []rules.Point) {
	for i, marks := range p {
		for x, mark := range marks {
			if mark == letter {
				cells = append(cells, rules.Point{X: x, Y: len(p) - 1 - i})
			}
		}
	}
	return cells
}

// poseOn returns the pose in which a piece covers those cells.
func poseOn(set *rules.Set, piece rules.Piece, cells []rules.Point) (rules.Pose, error) {
	for facing := range rules.Facing(set.Facings(piece)) {
		pose := rules.Pose{Piece: piece, Facing: facing}
		for _, own := range set.Cells(pose) {
			moved := pose.Moved(cells[0].X-own.X, cells[0].Y-own.Y)
			covered := set.Cells(moved)
			isOutside := func(c rules.Point) bool { return !slices.Contains(covered[:], c) }
			if len(cells) == len(covered) && !slices.ContainsFunc(cells, isOutside) {
				return moved, nil
			}
		}
	}
	return rules.Pose{}, fmt.Errorf("%v is no %s", cells, piece)
}
