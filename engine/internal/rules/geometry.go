package rules

// Shape is one orientation of a piece, relative to its pivot.
type Shape struct {
	Cells                    [4]Point
	Left, Right, Bottom, Top int
	// Rows holds the cells as bits, from Bottom up and from Left rightwards.
	Rows [4]Row
}

func newShape(cells [4]Point) Shape {
	s := Shape{Cells: cells, Left: cells[0].X, Right: cells[0].X, Bottom: cells[0].Y, Top: cells[0].Y}
	for _, c := range cells {
		s.Left, s.Right = min(s.Left, c.X), max(s.Right, c.X)
		s.Bottom, s.Top = min(s.Bottom, c.Y), max(s.Top, c.Y)
	}
	for _, c := range cells {
		s.Rows[c.Y-s.Bottom] |= 1 << (c.X - s.Left)
	}
	return s
}

// Geometry is a rotation system: the shapes, and the kicks between them.
type Geometry struct {
	shapes [L + 1][]Shape
	kicks  [L + 1][4][Anticlockwise + 1][]Point
	// spawnsAbove puts a new piece centred above the rim, not on a pivot inside it.
	spawnsAbove bool
}

// Shape returns the orientation that the pose is in.
func (g *Geometry) Shape(p Pose) *Shape { return &g.shapes[p.Piece][p.Facing] }

// Facings returns how many orientations the piece has.
func (g *Geometry) Facings(p Piece) int { return len(g.shapes[p]) }

// Kicks returns the offsets that a turn tries, in order; none if it is not allowed.
func (g *Geometry) Kicks(p Piece, from Facing, turn Turn) []Point { return g.kicks[p][from][turn] }

// WithoutHalfTurns returns a copy that allows only quarter turns.
func (g *Geometry) WithoutHalfTurns() *Geometry {
	plain := *g
	for piece := range plain.kicks {
		for from := range plain.kicks[piece] {
			plain.kicks[piece][from][Half] = nil
		}
	}
	return &plain
}

// fourFacings turns cells clockwise about the pivot, moving them right by
// lean each time: a lean of 1 turns about a cell's corner, as the I piece does.
func fourFacings(cells [4]Point, shift int) []Shape {
	shapes := make([]Shape, 4)
	for facing := range shapes {
		shapes[facing] = newShape(cells)
		for i, c := range cells {
			cells[i] = Point{c.Y + shift, -c.X}
		}
	}
	return shapes
}

func scaled(kicks []Point, x, y int) []Point {
	out := make([]Point, len(kicks))
	for i, k := range kicks {
		out[i] = Point{k.X * x, k.Y * y}
	}
	return out
}

// superRotation is the Super Rotation System with half turns added.
func superRotation() *Geometry {
	g := &Geometry{spawnsAbove: true}
	g.shapes = [L + 1][]Shape{
		I: fourFacings([4]Point{{-1, 0}, {0, 0}, {1, 0}, {2, 0}}, 1),
		O: {newShape([4]Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}})},
		T: fourFacings([4]Point{{-1, 0}, {0, 0}, {1, 0}, {0, 1}}, 0),
		S: fourFacings([4]Point{{-1, 0}, {0, 0}, {0, 1}, {1, 1}}, 0),
		Z: fourFacings([4]Point{{-1, 1}, {0, 1}, {0, 0}, {1, 0}}, 0),
		J: fourFacings([4]Point{{-1, 1}, {-1, 0}, {0, 0}, {1, 0}}, 0),
		L: fourFacings([4]Point{{-1, 0}, {0, 0}, {1, 0}, {1, 1}}, 0),
	}
	// Clockwise kicks, by the facing left. Turning back tries the same, negated.
	common := [4][]Point{
		{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
		{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
		{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
		{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
	}
	long := [4][]Point{
		{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
		{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
		{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
		{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
	}
	flat := []Point{{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}
	upright := []Point{{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}
	half := [4][]Point{flat, upright, scaled(flat, -1, -1), scaled(upright, -1, 1)}

	for piece := I; piece <= L; piece++ {
		for from := range 4 {
			quarter, halfKicks := common[from], half[from]
			switch piece {
			case I:
				quarter, halfKicks = long[from], halfKicks[:2]
			case O:
				quarter, halfKicks = quarter[:1], halfKicks[:1]
			}
			g.kicks[piece][from][Clockwise] = quarter
			g.kicks[piece][(from+1)%4][Anticlockwise] = scaled(quarter, -1, -1)
			g.kicks[piece][from][Half] = halfKicks
		}
	}
	return g
}

// classicRotation has 19 orientations and no half turn. A blocked turn tries
// the columns within reach, nearest first and left before right; I has its own reach.
func classicRotation(reach, reachOfI int) *Geometry {
	g := &Geometry{}
	g.shapes = [L + 1][]Shape{
		I: {newShape([4]Point{{-2, 0}, {-1, 0}, {0, 0}, {1, 0}}), newShape([4]Point{{0, 2}, {0, 1}, {0, 0}, {0, -1}})},
		O: {newShape([4]Point{{-1, 0}, {0, 0}, {-1, -1}, {0, -1}})},
		T: fourFacings([4]Point{{-1, 0}, {0, 0}, {1, 0}, {0, -1}}, 0),
		S: {newShape([4]Point{{0, 0}, {1, 0}, {-1, -1}, {0, -1}}), newShape([4]Point{{0, 1}, {0, 0}, {1, 0}, {1, -1}})},
		Z: {newShape([4]Point{{-1, 0}, {0, 0}, {0, -1}, {1, -1}}), newShape([4]Point{{1, 1}, {0, 0}, {1, 0}, {0, -1}})},
		J: fourFacings([4]Point{{-1, 0}, {0, 0}, {1, 0}, {1, -1}}, 0),
		L: fourFacings([4]Point{{-1, 0}, {0, 0}, {1, 0}, {-1, -1}}, 0),
	}
	sideKicks := []Point{{0, 0}, {-1, 0}, {1, 0}, {-2, 0}, {2, 0}}
	for piece := I; piece <= L; piece++ {
		kicks := sideKicks[:1+2*reach]
		if piece == I {
			kicks = sideKicks[:1+2*reachOfI]
		}
		for from := range g.shapes[piece] {
			g.kicks[piece][from][Clockwise] = kicks
			g.kicks[piece][from][Anticlockwise] = kicks
		}
	}
	return g
}
