package bot

import "minofall/engine/internal/rules"

const maxFacings = 4

// orientation is a rules.Shape and its kicks, restated from its bottom left corner
// instead of its pivot, so that coordinates are never negative.
type orientation struct {
	cells         [4]rules.Point
	columns       [4]column
	width, height int
	// corner is the bottom left corner's offset from the pivot.
	corner rules.Point
	// canonical is the first facing with the same outline.
	canonical rules.Facing
	turns     []rotation
}

// rotation is one turn from an orientation: the moves of the corner that it tries, in order.
type rotation struct {
	to      rules.Facing
	kicks   []rules.Point
	quarter bool
}

// pieceTable is a rule set's pieces, prepared for one size of board.
type pieceTable struct {
	rules         *rules.Set
	width, height int
	orientations  [rules.L + 1][]orientation
	// spawns holds each piece's corner as it appears, before Modern's free row down.
	spawns [rules.L + 1][maxFacings]rules.Point
}

func newPieceTable(set *rules.Set, width, height int) *pieceTable {
	k := &pieceTable{rules: set, width: width, height: height}
	// With every cell filled, Spawn tells the first pose that it tries.
	solid := rules.Well{Width: width, Height: height}
	for y := range solid.Rows {
		solid.Rows[y] = solid.FullRow()
	}
	for piece := rules.I; piece <= rules.L; piece++ {
		for facing := range rules.Facing(set.Facings(piece)) {
			f := newOrientation(set, rules.Pose{Piece: piece, Facing: facing})
			k.orientations[piece] = append(k.orientations[piece], f)
			pose, _ := set.Spawn(&solid, piece, facing)
			k.spawns[piece][facing] = rules.Point{X: int(pose.X) + f.corner.X, Y: int(pose.Y) + f.corner.Y}
		}
	}
	return k
}

func newOrientation(set *rules.Set, pose rules.Pose) orientation {
	shape := set.Shape(pose)
	f := orientation{
		width: shape.Right - shape.Left + 1, height: shape.Top - shape.Bottom + 1,
		corner: rules.Point{X: shape.Left, Y: shape.Bottom},
	}
	for i, c := range shape.Cells {
		f.cells[i] = rules.Point{X: c.X - shape.Left, Y: c.Y - shape.Bottom}
		f.columns[f.cells[i].X] |= 1 << f.cells[i].Y
	}
	for set.Shape(rules.Pose{Piece: pose.Piece, Facing: f.canonical}).Rows != shape.Rows {
		f.canonical++
	}
	for turn := rules.Clockwise; turn <= rules.Anticlockwise; turn++ {
		to := (pose.Facing + rules.Facing(turn)) % rules.Facing(set.Facings(pose.Piece))
		turned := set.Shape(rules.Pose{Piece: pose.Piece, Facing: to})
		t := rotation{to: to, quarter: turn != rules.Half}
		for _, kick := range set.Kicks(pose.Piece, pose.Facing, turn) {
			t.kicks = append(t.kicks, rules.Point{X: kick.X + turned.Left - shape.Left, Y: kick.Y + turned.Bottom - shape.Bottom})
		}
		if to != pose.Facing && len(t.kicks) > 0 {
			f.turns = append(f.turns, t)
		}
	}
	return f
}

// placement is where a piece locks, by its corner. Its facing is always the canonical
// one, so two are equal if they fill the same cells with the same spin.
type placement struct {
	piece  rules.Piece
	facing rules.Facing
	x, y   uint8
	spin   rules.Spin
}

func (k *pieceTable) placementOf(pose rules.Pose, spin rules.Spin) placement {
	f := &k.orientations[pose.Piece][pose.Facing]
	return placement{pose.Piece, f.canonical, uint8(int(pose.X) + f.corner.X), uint8(int(pose.Y) + f.corner.Y), spin}
}

func (k *pieceTable) poseOf(s placement) rules.Pose {
	corner := k.orientations[s.piece][s.facing].corner
	return rules.Pose{Piece: s.piece, Facing: s.facing}.Moved(int(s.x)-corner.X, int(s.y)-corner.Y)
}

func (k *pieceTable) export(m move) Move {
	return Move{Pose: k.poseOf(m.placement), Spin: m.spin, Hold: m.hold}
}
