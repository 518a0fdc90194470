package widgets

import (
	"cmp"
	"slices"

	"minofall/engine"
)

const (
	gridRows = len(engine.Grid{})
	// searchSteps bounds the search in one patch, which a heap of one piece would make long.
	searchSteps = 2000
)

// stackPieces works out which cells of a stack are one piece, as a grid gives only
// each cell's piece and tint. A patch of alike cells is cut into as many whole pieces
// as it holds, and what is left, the remains of cleared pieces, stays together.
// It needs no history, so an undo or a seek shows the same shapes as play did.
type stackPieces struct {
	// owner numbers the piece of each cell, and is 0 for an empty one.
	owner [gridRows][engine.MaxWidth]pieceNumber
	last  pieceNumber

	// patch is the cells being cut, from the floor up. Those not yet in a whole piece belong to remains.
	patch     []engine.Point
	remains   pieceNumber
	stepsLeft int
}

type pieceNumber uint16

// tetromino is a piece's cells, from the leftmost of its lowest.
type tetromino [4]engine.Point

func onGrid(at engine.Point) bool {
	return at.X >= 0 && at.X < engine.MaxWidth && at.Y >= 0 && at.Y < gridRows
}

func floorUp(a, b engine.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }

func (p *stackPieces) ownerAt(at engine.Point) pieceNumber {
	if !onGrid(at) {
		return 0
	}
	return p.owner[at.Y][at.X]
}

func (p *stackPieces) joinsAt(at engine.Point) joins {
	return joinsOf(at, func(other engine.Point) bool { return p.ownerAt(other) == p.ownerAt(at) })
}

func (p *stackPieces) find(grid *engine.Grid) {
	clear(p.owner[:])
	p.last = 0
	for y := range grid {
		for x, cell := range grid[y] {
			if cell.Piece == engine.NoPiece || p.owner[y][x] != 0 {
				continue
			}
			p.last++
			p.patch, p.remains = p.patch[:0], p.last
			p.gather(grid, cell, engine.Point{X: x, Y: y})
			if cell.Piece < engine.Rubble && len(p.patch) > len(tetromino{}) {
				p.cutPatch(turnsOf(cell.Piece))
			}
		}
	}
}

// gather fills the patch. Rubble joins only along its row, as it arrives by the row.
func (p *stackPieces) gather(grid *engine.Grid, like engine.Cell, at engine.Point) {
	if !onGrid(at) || grid[at.Y][at.X] != like || p.owner[at.Y][at.X] != 0 {
		return
	}
	p.owner[at.Y][at.X], p.patch = p.remains, append(p.patch, at)
	for _, step := range [...]int{-1, 1} {
		p.gather(grid, like, engine.Point{X: at.X + step, Y: at.Y})
		if like.Piece != engine.Rubble {
			p.gather(grid, like, engine.Point{X: at.X, Y: at.Y + step})
		}
	}
}

func (p *stackPieces) cutPatch(turns [4]tetromino) {
	const whole = len(tetromino{})
	slices.SortFunc(p.patch, floorUp)
	p.stepsLeft = searchSteps
	for spare := len(p.patch) % whole; p.stepsLeft > 0; spare += whole {
		if p.cut(p.patch, turns[:], spare) {
			return
		}
	}
	// With every cell to spare, the first try succeeds.
	p.stepsLeft = len(p.patch) + 1
	p.cut(p.patch, turns[:], len(p.patch))
}

// cut reports whether it could make whole pieces of the cells, with no more than spare left over.
func (p *stackPieces) cut(cells []engine.Point, turns []tetromino, spare int) bool {
	for len(cells) > 0 && p.ownerAt(cells[0]) != p.remains {
		cells = cells[1:]
	}
	if p.stepsLeft--; len(cells) == 0 || p.stepsLeft < 0 {
		return len(cells) == 0
	}
	for i, turn := range turns {
		if slices.Contains(turns[:i], turn) || !p.give(turn, cells[0], p.remains, p.last+1) {
			continue
		}
		p.last++
		if p.cut(cells[1:], turns, spare) {
			return true
		}
		p.give(turn, cells[0], p.last, p.remains)
		p.last--
	}
	return spare > 0 && p.cut(cells[1:], turns, spare-1)
}

// give moves the cells of a tetromino from one piece to another, if all of them are the first one's.
func (p *stackPieces) give(cells tetromino, corner engine.Point, from, to pieceNumber) bool {
	for i, at := range cells {
		cells[i] = engine.Point{X: corner.X + at.X, Y: corner.Y + at.Y}
		if p.ownerAt(cells[i]) != from {
			return false
		}
	}
	for _, at := range cells {
		p.owner[at.Y][at.X] = to
	}
	return true
}

// turnsOf returns a piece in each facing.
func turnsOf(piece engine.Piece) (turns [4]tetromino) {
	// Each is two rows of four, the lower one first.
	drawn := [...]string{
		engine.PieceI: "####....", engine.PieceO: "##..##..", engine.PieceT: "###..#..", engine.PieceS: "##...##.",
		engine.PieceZ: ".##.##..", engine.PieceJ: "###.#...", engine.PieceL: "###...#.",
	}[piece]
	var cells tetromino
	found := cells[:0]
	for i, letter := range drawn {
		if letter == '#' {
			found = append(found, engine.Point{X: i % 4, Y: i / 4})
		}
	}
	for turn := range turns {
		slices.SortFunc(found, floorUp)
		first := found[0]
		for i, at := range found {
			turns[turn][i] = engine.Point{X: at.X - first.X, Y: at.Y - first.Y}
			found[i] = engine.Point{X: at.Y, Y: -at.X}
		}
	}
	return turns
}
