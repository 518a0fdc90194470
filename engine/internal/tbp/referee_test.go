package tbp

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

// The referee shares no code with the engine. It states SRS by offsets about the very cell
// that the protocol locates a piece by, where the engine has tables of kicks about a pivot.

type cell struct{ x, y int }

// place is a piece with so many clockwise turns made.
type place struct {
	piece string
	turns int
	cell
}

var (
	compass    = []string{"north", "east", "south", "west"}
	northCells = map[string][4]cell{
		"I": {{-1, 0}, {0, 0}, {1, 0}, {2, 0}}, "O": {{0, 0}, {1, 0}, {0, 1}, {1, 1}},
		"T": {{-1, 0}, {0, 0}, {1, 0}, {0, 1}}, "S": {{-1, 0}, {0, 0}, {0, 1}, {1, 1}}, "Z": {{-1, 1}, {0, 1}, {0, 0}, {1, 0}},
		"J": {{-1, 0}, {0, 0}, {1, 0}, {-1, 1}}, "L": {{-1, 0}, {0, 0}, {1, 0}, {1, 1}},
	}
	offsetsOfO = [4][]cell{{{0, 0}}, {{0, -1}}, {{-1, -1}}, {{-1, 0}}}
	offsetsOfI = [4][]cell{
		{{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}}, {{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}},
		{{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}}, {{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}},
	}
	otherOffsets = [4][]cell{
		make([]cell, 5), {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
		make([]cell, 5), {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
	}
)

// at returns where a cell of the north piece has gone.
func (p place) at(c cell) cell {
	for range p.turns {
		c = cell{c.y, -c.x}
	}
	return cell{p.x + c.x, p.y + c.y}
}

func (p place) moved(dx, dy int) place { return place{p.piece, p.turns, cell{p.x + dx, p.y + dy}} }

func (p place) as(spin string) move { return move{location{p.piece, compass[p.turns], p.x, p.y}, spin} }

type referee struct {
	board       [40][10]bool
	queue, bag  []string
	hold        string
	combo, sent int
	backToBack  bool
	random      *rand.Rand
}

func newReferee(seed uint64, pieces int) *referee {
	r := &referee{random: rand.New(rand.NewPCG(seed, 0))}
	for range pieces {
		r.deal()
	}
	return r
}

func (r *referee) deal() string {
	if len(r.bag) == 0 {
		r.bag = strings.Split("IOTSZJL", "")
		r.random.Shuffle(len(r.bag), func(i, j int) { r.bag[i], r.bag[j] = r.bag[j], r.bag[i] })
	}
	r.queue, r.bag = append(r.queue, r.bag[0]), r.bag[1:]
	return r.queue[len(r.queue)-1]
}

func (r *referee) blocked(c cell) bool {
	return c.x < 0 || c.x >= 10 || c.y < 0 || c.y >= 40 || r.board[c.y][c.x]
}

func (r *referee) fits(p place) bool {
	cells := northCells[p.piece]
	return !slices.ContainsFunc(cells[:], func(c cell) bool { return r.blocked(p.at(c)) })
}

// turn returns where a quarter turn ends, and the spin that it makes.
func (r *referee) turn(from place, turns int) (to place, spin string, ok bool) {
	offsets := otherOffsets
	switch from.piece {
	case "I":
		offsets = offsetsOfI
	case "O":
		offsets = offsetsOfO
	}
	turned := place{from.piece, (from.turns + turns) % 4, from.cell}
	for test, a := range offsets[from.turns] {
		b := offsets[turned.turns][test]
		if to = turned.moved(a.x-b.x, a.y-b.y); r.fits(to) {
			return to, r.spin(to, test), true
		}
	}
	return from, "", false
}

func (r *referee) spin(p place, test int) string {
	corners := func(y int) (blocked int) {
		for _, x := range []int{-1, 1} {
			if r.blocked(p.at(cell{x, y})) {
				blocked++
			}
		}
		return blocked
	}
	switch {
	case p.piece != "T" || corners(1)+corners(-1) < 3:
		return "none"
	case corners(1) == 2 || test == 4:
		return "full"
	}
	return "mini"
}

// legal returns every move that shifts, quarter turns and soft drop can make with a piece.
func (r *referee) legal(piece string) map[move]bool {
	moves, seen := map[move]bool{}, map[place]bool{}
	var visit func(p place, spin string)
	visit = func(p place, spin string) {
		if !r.fits(p) {
			return
		}
		if !r.fits(p.moved(0, -1)) {
			moves[p.as(spin)] = true
		}
		if seen[p] {
			return
		}
		seen[p] = true
		for _, step := range []cell{{-1, 0}, {1, 0}, {0, -1}} {
			visit(p.moved(step.x, step.y), "none")
		}
		for _, turns := range []int{1, 3} {
			if to, spin, ok := r.turn(p, turns); ok {
				visit(to, spin)
			}
		}
	}
	start := place{piece, 0, cell{4, 20}}
	if r.fits(start) && r.fits(start.moved(0, -1)) {
		start.y--
	}
	visit(start, "none")
	return moves
}

// allows reports whether a move's piece is at hand, and can get to its cells with its spin.
func (r *referee) allows(m move) bool {
	swapped := r.hold
	if swapped == "" && len(r.queue) > 1 {
		swapped = r.queue[1]
	}
	piece := m.Location.Type
	return (piece == r.queue[0] || piece == swapped) && r.legal(piece)[m]
}

// anyMove returns a legal move of the piece in play, in any of its orientations.
func (r *referee) anyMove() move {
	moves := slices.SortedFunc(maps.Keys(r.legal(r.queue[0])), func(a, b move) int {
		return strings.Compare(encode(a), encode(b))
	})
	return moves[r.random.IntN(len(moves))]
}

// play makes a legal move, and returns how many pieces it took from the queue.
func (r *referee) play(m move) (taken int) {
	taken = 1
	if m.Location.Type != r.queue[0] {
		if r.hold == "" {
			taken++
		}
		r.hold = r.queue[0]
	}
	r.queue = r.queue[taken:]
	p := place{m.Location.Type, slices.Index(compass, m.Location.Orientation), cell{m.Location.X, m.Location.Y}}
	for _, c := range northCells[p.piece] {
		r.board[p.at(c).y][p.at(c).x] = true
	}
	kept := slices.DeleteFunc(r.board[:], func(row [10]bool) bool { return !slices.Contains(row[:], false) })
	r.score(len(r.board)-len(kept), m.Spin)
	return taken
}

func (r *referee) score(lines int, spin string) {
	if lines == 0 {
		r.combo = 0
		return
	}
	sent := []int{0, 0, 1, 2, 4}[lines]
	if spin == "full" {
		sent = 2 * lines
	}
	difficult := lines == 4 || spin != "none"
	if difficult && r.backToBack {
		sent++
	}
	sent += []int{0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5}[min(r.combo, 12)]
	if r.board == [40][10]bool{} {
		sent = 10
	}
	r.sent, r.combo, r.backToBack = r.sent+sent, r.combo+1, difficult
}

// paint fills the board from rows that are given from the top down.
func (r *referee) paint(rows ...string) {
	for i, row := range rows {
		for x, c := range row {
			r.board[len(rows)-1-i][x] = c != '.'
		}
	}
}

func (r *referee) startMessage() map[string]any {
	var board [40][10]any
	for y, row := range r.board {
		for x, filled := range row {
			if filled {
				board[y][x] = "G"
			}
		}
	}
	var hold any
	if r.hold != "" {
		hold = r.hold
	}
	return map[string]any{
		"type": "start", "board": board, "queue": append([]string{}, r.queue...), "hold": hold,
		"combo": r.combo, "back_to_back": r.backToBack,
	}
}
