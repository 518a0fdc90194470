package opener

import (
	"iter"

	"minofall/engine/internal/rules"
)

// posesBelow yields every pose of a piece that lies within the lowest rows.
func posesBelow(set *rules.Set, piece rules.Piece, rows int) iter.Seq[rules.Pose] {
	return func(yield func(rules.Pose) bool) {
		for pose := range floorPoses(set, piece) {
			for ; int(pose.Y)+set.Shape(pose).Top < rows; pose.Y++ {
				if !yield(pose) {
					return
				}
			}
		}
	}
}

// floorPoses yields every way that a piece can lie on an empty floor.
func floorPoses(set *rules.Set, piece rules.Piece) iter.Seq[rules.Pose] {
	return func(yield func(rules.Pose) bool) {
		for facing := range rules.Facing(outlines(set, piece)) {
			pose := rules.Pose{Piece: piece, Facing: facing}
			s := set.Shape(pose)
			for x := -s.Left; x+s.Right < width; x++ {
				if !yield(pose.Moved(x, -s.Bottom)) {
					return
				}
			}
		}
	}
}

// outlines counts a piece's facings without those that only repeat an earlier one's cells.
func outlines(set *rules.Set, piece rules.Piece) int {
	if piece == rules.I || piece == rules.S || piece == rules.Z {
		return 2
	}
	return set.Facings(piece)
}

// dropped returns where a piece of that facing and column lands, from above the stack.
func dropped(set *rules.Set, w *rules.Well, pose rules.Pose) rules.Pose {
	pose.Y = int8(w.StackHeight() - set.Shape(pose).Bottom)
	return set.Landing(w, pose)
}
