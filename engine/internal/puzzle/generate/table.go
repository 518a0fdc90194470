package main

import (
	"cmp"
	"slices"

	"minofall/engine"
	"minofall/engine/internal/bot"
	"minofall/engine/internal/rules"
)

// table is the rules that every puzzle is played by.
type table struct {
	*rules.Set
	mover *bot.Mover
}

func newTable() *table {
	set := rules.Find(string(engine.Modern), rules.Newest)
	return &table{set, bot.NewMover(set, set.Width, set.Height)}
}

func (t *table) emptyWell() rules.Well { return rules.Well{Width: t.Width, Height: t.Height} }

// cellsOf returns a pose's cells from the top down, so that two poses with one outline are equal.
func (t *table) cellsOf(pose rules.Pose) [4]rules.Point {
	cells := t.Cells(pose)
	slices.SortFunc(cells[:], func(a, b rules.Point) int { return cmp.Or(b.Y-a.Y, a.X-b.X) })
	return cells
}

// posesIn lists the ways that a piece can lie between the walls with its lowest cell in a row.
func (t *table) posesIn(row int, piece rules.Piece) (poses []rules.Pose) {
	for facing := range t.Facings(piece) {
		pose := rules.Pose{Piece: piece, Facing: rules.Facing(facing)}
		shape := t.Shape(pose)
		for x := -shape.Left; x+shape.Right < t.Width; x++ {
			poses = append(poses, pose.Moved(x, row-shape.Bottom))
		}
	}
	return poses
}

// drops lists where a piece lands if it is only steered above the stack.
func (t *table) drops(w *rules.Well, piece rules.Piece) []rules.Pose {
	poses := t.posesIn(w.StackHeight(), piece)
	for i, pose := range poses {
		poses[i] = t.Landing(w, pose)
	}
	return poses
}
