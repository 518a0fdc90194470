package puzzle

import (
	"context"
	"errors"
	"slices"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// The reasons for which a search finds nothing.
var (
	ErrNoSolution = errors.New("these pieces cannot reach the goal")
	ErrUndecided  = errors.New("no way to the goal was found, though there may be one")
)

const (
	// beamWidth is the most positions that are followed from one piece to the next.
	beamWidth = 1500
	// maxDepth is the most pieces that a search places.
	maxDepth = 14
)

// node is a game after some moves.
type node struct {
	state
	score    int
	move     bot.Move
	previous *node
}

// state is all that the rest of a game depends on.
type state struct {
	well rules.Well
	// next is the index in the queue of the piece in play.
	next     int
	held     rules.Piece
	chain    rules.Chain
	progress Progress
}

type solver struct {
	game  *field.Field
	goals []Goal
	queue []rules.Piece
	mover *bot.Mover
	// partial is set once some way to play has been left untried.
	partial bool
}

// Solve returns moves that reach the goals which are left, in a game whose piece is in play. It
// heeds no limit on presses. Its errors are ErrNoSolution, ErrUndecided and the context's.
func Solve(ctx context.Context, f *field.Field, goals []Goal, progress Progress) ([]bot.Move, error) {
	if left := goals[progress.Reached:]; len(left) == 1 && left[0].Kind == PerfectClear {
		return clearWithin(ctx, f, left[0].piecesLeft(progress))
	}
	s := solver{game: f, goals: goals, queue: f.Queue(), mover: bot.NewMover(f.Rules, f.Well.Width, f.Well.Height), partial: f.Waiting() > 0}
	layer := []*node{{state: state{well: f.Well, held: f.Held.Piece, chain: f.Chain, progress: progress}}}
	for depth := 0; len(layer) > 0 && depth < maxDepth; depth++ {
		next, solved, err := s.expand(ctx, layer)
		switch {
		case err != nil:
			return nil, err
		case solved != nil && (f.Waiting() == 0 || s.works(solved.line(), progress)):
			return solved.line(), nil
		case solved != nil:
			return nil, ErrUndecided
		}
		slices.SortStableFunc(next, func(a, b *node) int { return b.score - a.score })
		s.partial = s.partial || len(next) > beamWidth
		layer = slices.Clone(next[:min(len(next), beamWidth)]) // so that the rest can be freed
	}
	if s.partial || len(layer) > 0 {
		return nil, ErrUndecided
	}
	return nil, ErrNoSolution
}

// piecesLeft is more than any queue has, for a goal with no limit.
func (g *Goal) piecesLeft(p Progress) int {
	if g.Pieces == Unlimited {
		return field.MaxQueue + 1
	}
	return g.Pieces - p.Pieces
}

// expand makes every move from each position, and stops at one that reaches the last goal.
func (s *solver) expand(ctx context.Context, layer []*node) (next []*node, solved *node, err error) {
	seen := map[state]bool{}
	for _, from := range layer {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		for _, move := range s.moves(from) {
			to, alive := s.play(from.state, move)
			if to.progress.Reached == len(s.goals) {
				return nil, &node{move: move, previous: from}, nil
			}
			if !alive || seen[to] {
				continue
			}
			if score, possible := s.judge(&to); possible {
				seen[to] = true
				next = append(next, &node{to, score, move, from})
			}
		}
	}
	return next, nil, nil
}

func (s *solver) pieceAt(i int) rules.Piece {
	if i < len(s.queue) {
		return s.queue[i]
	}
	s.partial = s.partial || !s.game.Config.QueueEnds
	return rules.None
}

func (s *solver) moves(from *node) (moves []bot.Move) {
	inPlay, other := s.pieceAt(from.next), from.held
	if inPlay != rules.None {
		moves = s.mover.Moves(&from.well, inPlay)
	}
	if other == rules.None {
		other = s.pieceAt(from.next + 1)
	}
	if mayHold := s.game.Rules.Hold && (from.previous != nil || !s.game.HoldUsed); mayHold && other != rules.None && other != inPlay {
		for _, move := range s.mover.Moves(&from.well, other) {
			move.Hold = true
			moves = append(moves, move)
		}
	}
	return moves
}

// play returns the state after a move, and whether the game goes on from there.
func (s *solver) play(at state, move bot.Move) (_ state, alive bool) {
	if move.Hold {
		outgoing := s.pieceAt(at.next)
		if at.held == rules.None {
			at.next++
		}
		at.held = outgoing
	}
	at.next++
	set := s.game.Rules
	set.Place(&at.well, move.Pose)
	lock := Lock{Cells: set.Cells(move.Pose), Rows: at.well.ClearFullRows(), Well: &at.well}
	lines := rules.CountRows(lock.Rows)
	lock.Clear = set.Scoring.Classify(&at.chain, lines, move.Spin, lines > 0 && at.well.StackHeight() == 0)
	lock.Sent = set.Scoring.Attack(lock.Clear)
	at.progress = at.progress.After(s.goals, lock)
	y, shape := int(move.Pose.Y), set.Shape(move.Pose)
	return at, !at.progress.Missed && (lines > 0 || !set.Rim.LocksOut(y+shape.Bottom, y+shape.Top, at.well.Height))
}

// works plays a line on the game itself, where garbage rises. The search leaves that out.
func (s *solver) works(line []bot.Move, progress Progress) bool {
	game, hands := *s.game, bot.New(bot.Full(bot.Clean()))
	for _, move := range line {
		if game.AwaitEntry(); !game.InPlay() || progress.Missed || progress.Reached == len(s.goals) {
			return false
		}
		plan, inReach := hands.PlanFor(&game, move)
		if !inReach {
			return false
		}
		plan.Perform(&game)
		progress = progress.After(s.goals, LastLock(&game))
	}
	return progress.Reached == len(s.goals)
}

// line returns the moves that led to a node.
func (n *node) line() (moves []bot.Move) {
	for ; n.previous != nil; n = n.previous {
		moves = append(moves, n.move)
	}
	slices.Reverse(moves)
	return moves
}
