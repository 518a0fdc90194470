package rules

// LastMove is what a piece last did, as far as spins care.
type LastMove uint8

// The kinds of last move.
const (
	Slid LastMove = iota
	Turned
	// TurnedByLastKick is a quarter turn that needed its fifth test.
	TurnedByLastKick
)

const fifthTest = 4

// Fits reports whether the pose is inside the well and clear of the stack.
func (g *Geometry) Fits(w *Well, p Pose) bool {
	s := g.Shape(p)
	x, y := int(p.X), int(p.Y)
	if x+s.Left < 0 || x+s.Right >= w.Width || y+s.Bottom < 0 || y+s.Top >= w.Ceiling() {
		return false
	}
	for i := 0; i <= s.Top-s.Bottom; i++ {
		if w.Rows[y+s.Bottom+i]&(s.Rows[i]<<(x+s.Left)) != 0 {
			return false
		}
	}
	return true
}

// Cells returns the four cells that the pose covers.
func (g *Geometry) Cells(p Pose) [4]Point {
	cells := g.Shape(p).Cells
	for i := range cells {
		cells[i].X += int(p.X)
		cells[i].Y += int(p.Y)
	}
	return cells
}

// Spawn returns where a new piece appears; ok is false if the stack is in the way.
func (g *Geometry) Spawn(w *Well, piece Piece, facing Facing) (p Pose, ok bool) {
	p = Pose{Piece: piece, Facing: facing}
	if !g.spawnsAbove {
		p = p.Moved(w.Width/2, w.Height-1)
		return p, g.Fits(w, p)
	}
	s := g.Shape(p)
	p = p.Moved((w.Width-(s.Right-s.Left+1))/2-s.Left, w.Height-s.Bottom)
	if !g.Fits(w, p) {
		return p, false
	}
	if lower := p.Moved(0, -1); g.Fits(w, lower) {
		return lower, true
	}
	return p, true
}

// Rotate tries the turn's kicks in order; ok is false if none fits.
func (g *Geometry) Rotate(w *Well, p Pose, turn Turn) (to Pose, how LastMove, ok bool) {
	turned := p
	turned.Facing = (p.Facing + Facing(turn)) % Facing(g.Facings(p.Piece))
	for test, kick := range g.Kicks(p.Piece, p.Facing, turn) {
		if to = turned.Moved(kick.X, kick.Y); !g.Fits(w, to) {
			continue
		}
		if test == fifthTest && turn != Half {
			return to, TurnedByLastKick, true
		}
		return to, Turned, true
	}
	return p, Slid, false
}

// Resting reports whether the pose stands on the floor or the stack.
func (g *Geometry) Resting(w *Well, p Pose) bool { return !g.Fits(w, p.Moved(0, -1)) }

// Landing returns where the pose comes to rest if it falls straight down.
func (g *Geometry) Landing(w *Well, p Pose) Pose {
	for !g.Resting(w, p) {
		p.Y--
	}
	return p
}

// Place fills the cells of a pose that fits.
func (g *Geometry) Place(w *Well, p Pose) {
	s := g.Shape(p)
	for i := 0; i <= s.Top-s.Bottom; i++ {
		w.Rows[int(p.Y)+s.Bottom+i] |= s.Rows[i] << (int(p.X) + s.Left)
	}
}

// Spin judges a pose that is about to lock by the three-corner rule.
func (s *Set) Spin(w *Well, p Pose, last LastMove) Spin {
	if !s.Scoring.Spins || p.Piece != T || last == Slid {
		return NoSpin
	}
	// Clockwise from the top left, so a T points between corner Facing and the next.
	corners := [4]Point{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}
	blocked, front := 0, 0
	for i, c := range corners {
		if !w.Blocked(int(p.X)+c.X, int(p.Y)+c.Y) {
			continue
		}
		blocked++
		if (i+4-int(p.Facing))%4 < 2 {
			front++
		}
	}
	switch {
	case blocked < 3:
		return NoSpin
	case front == 2 || last == TurnedByLastKick:
		return FullSpin
	}
	return MiniSpin
}

// LocksOut reports whether a piece that clears nothing ends the game by locking
// in the rows from bottom to top, on a board with that many visible ones.
func (r Rim) LocksOut(bottom, top, height int) bool {
	return r == EndsIfWhollyAbove && bottom >= height || r == EndsIfPartlyAbove && top >= height
}

// KeptRows returns how many rows keep the cells that lock in them, on a board with that many visible ones.
func (r Rim) KeptRows(height int) int {
	if r == LosesCellsAbove {
		return height
	}
	return height + HiddenRows
}
