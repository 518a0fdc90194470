package bot

import (
	"cmp"
	"context"
	"slices"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// Outcome is how a search for a perfect clear ended.
type Outcome uint8

// The outcomes.
const (
	// Impossible is proved: no way to play the known pieces empties the board.
	Impossible Outcome = iota
	Found
	OutOfBudget
)

// PerfectQuery bounds a search for a perfect clear.
type PerfectQuery struct {
	// Queue holds the pieces that follow the one in play. If it is nil, they are the previews.
	Queue []rules.Piece
	// Pieces is the most to place. If it is 0, all that are known may be, the held one too.
	Pieces int
	// Budget is the positions that the search may try.
	Budget int
}

// PerfectClear is the answer to a PerfectQuery.
type PerfectClear struct {
	Outcome Outcome
	// Line empties the board with the fewest pieces that can, if the Outcome is Found.
	Line []Move
	// Positions is how much of the budget was spent.
	Positions int
}

// FindPerfectClear searches for moves that empty the board of a game whose piece is in
// play, without stacking above its visible rows. Its only error is the context's.
func (b *Bot) FindPerfectClear(ctx context.Context, f *field.Field, q PerfectQuery) (PerfectClear, error) {
	v, moves := b.listMoves(f)
	if q.Queue != nil {
		deals := make([]field.Deal, len(q.Queue))
		for i, piece := range q.Queue {
			deals[i].Piece = piece
		}
		v.setQueue(v.queue[0], deals)
	}
	fd := &b.search.finder
	outcome, err := fd.find(ctx, &v, moves, cmp.Or(q.Pieces, v.knownPieces()), q.Budget)
	if err != nil {
		return PerfectClear{}, err
	}
	answer := PerfectClear{Outcome: outcome, Positions: fd.tried}
	for _, m := range fd.line {
		answer.Line = append(answer.Line, v.export(m))
	}
	return answer, nil
}

const pieceCells = 4

// finder is a depth-first search for a perfect clear. The number of pieces fixes the
// number of rows to fill, so it tries each number in turn, the lowest first.
type finder struct {
	snapshot      *snapshot
	budget, tried int
	// line is the moves so far, and in the end the answer.
	line []move
	// failed holds the positions that lead to no clear of the present number of rows.
	failed map[uint64]struct{}
	// branches is a stack, with the open branches of each position in the line.
	branches []branch

	floodFill floodFill
	moves     []move
}

// branch is a move that may lead to a perfect clear.
type branch struct {
	move move
	// flaws orders the branches: a tidy stack is the likeliest to be cleared.
	flaws int
}

// find looks for a perfect clear of at most so many pieces that starts with one of the moves.
func (fd *finder) find(ctx context.Context, v *snapshot, firstMoves []move, pieces, budget int) (Outcome, error) {
	fd.snapshot, fd.budget, fd.tried, fd.line = v, budget, 0, fd.line[:0]
	if fd.failed == nil {
		fd.failed = map[uint64]struct{}{}
	}
	if v.digging && v.start.linesLeft > v.start.rubble {
		return Impossible, ctx.Err() // more rubble is to come
	}
	s := &v.start.stack
	mostCells := s.cells() + pieceCells*min(pieces, v.knownPieces())
	for rows := max(s.usedRows().count(), 1); rows <= v.height && rows*s.width <= mostCells; rows++ {
		if (rows*s.width-s.cells())%pieceCells != 0 || !v.mayEmpty(&v.start, rows) {
			continue
		}
		clear(fd.failed)
		if outcome, err := fd.try(ctx, &v.start, rows, firstMoves); outcome != Impossible || err != nil {
			return outcome, err
		}
	}
	return Impossible, ctx.Err()
}

// try follows each of the moves from a position that has so many rows left to clear.
func (fd *finder) try(ctx context.Context, from *position, rows int, moves []move) (Outcome, error) {
	if err := ctx.Err(); err != nil {
		return OutOfBudget, err
	}
	v, base := fd.snapshot, len(fd.branches)
	defer func() { fd.branches = fd.branches[:base] }()
	used := from.stack.usedRows()
	for _, m := range moves {
		covers := below(v.orientations[m.piece][m.facing].height) << m.y
		if (used|covers).count() > rows || covers.height() > v.height {
			continue
		}
		if fd.tried >= fd.budget {
			return OutOfBudget, nil
		}
		fd.tried++
		p := *from
		achieved := v.play(&p, m)
		if achieved.Perfect {
			fd.line = append(fd.line, m)
			return Found, nil
		}
		if p.status == field.Playing && p.risen == 0 && v.mayEmpty(&p, rows-achieved.Lines) {
			fd.branches = append(fd.branches, branch{m, p.stack.untidiness(rows - achieved.Lines)})
		}
	}
	open := fd.branches[base:]
	slices.SortStableFunc(open, func(a, b branch) int { return a.flaws - b.flaws })
	for _, b := range open {
		if outcome, err := fd.follow(ctx, *from, rows, b.move); outcome != Impossible || err != nil {
			return outcome, err
		}
	}
	return Impossible, nil
}

// follow makes a move, and leaves it in the line if a perfect clear comes of it.
func (fd *finder) follow(ctx context.Context, p position, rows int, m move) (Outcome, error) {
	v := fd.snapshot
	rows -= v.play(&p, m).Lines
	key := p.futureHash()
	if _, failed := fd.failed[key]; failed {
		return Impossible, nil
	}
	fd.line = append(fd.line, m)
	fd.moves = v.moves(fd.moves[:0], &fd.floodFill, &p)
	outcome, err := fd.try(ctx, &p, rows, fd.moves)
	if outcome != Found {
		fd.line = fd.line[:len(fd.line)-1]
		fd.failed[key] = struct{}{}
	}
	return outcome, err
}

// futureHash is equal for positions from which the same moves empty the board. The
// chain counts only while garbage waits, as it decides how much of that is cancelled.
func (p position) futureHash() uint64 {
	if p.waiting == 0 {
		p.chain = rules.Chain{}
	}
	return mix(p.hash(), uint64(p.waiting))
}

// untidiness counts the edges between filled and empty cells in the lowest rows, and most of all the roofs.
func (s *stack) untidiness(rows int) int {
	const roofCost = 4
	flaws, left := 0, below(rows)
	for _, c := range s.columns[:s.width] {
		flaws += (c ^ left).count() + roofCost*(c>>1&^c).count()
		left = c
	}
	return flaws + (below(rows) ^ left).count()
}
