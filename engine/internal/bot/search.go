package bot

import (
	"cmp"
	"context"
	"math"
	"slices"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

const (
	// lost is the value of a game that is over: below that of any stack.
	lost Value = -1_000_000
	// pieceWorth makes a later loss, or an earlier finish, the better one.
	pieceWorth Value = 100
	// finalLines is the distance from a goal within which the stack matters less and less.
	finalLines = 4
	// minMoves is a low guess at a position's moves, which sizes the beam to its budget.
	minMoves = 30
	// sequelShare divides the budget, for the pieces that follow a perfect clear.
	sequelShare = 4
)

// line is a sequence of moves and the position that it leads to.
type line struct {
	position
	// first is the index of the move that starts the line.
	first          int
	rewards, value Value
	// moves ends at the first that has no piece. A perfect clear may end with the held piece, as one more.
	moves [fullDepth + 1]move
}

// candidate is a move that may extend a line. It is small, as most are thrown away.
type candidate struct {
	value, rewards Value
	hash           uint64
	parent, first  int32
	move           move
}

// search is a beam search: piece by piece, it extends only the best lines so
// far. It keeps its buffers, so that it soon stops allocating.
type search struct {
	skill    *Skill
	snapshot *snapshot

	beam, spare []line
	candidates  []candidate
	// width is the candidates to keep; one worth no more than the cutoff cannot be among them.
	width  int
	cutoff Value
	kept   map[uint64]struct{}
	// evaluated counts positions against the budget.
	evaluated int

	floodFill floodFill
	moves     []move
	patterns  []Pattern
	finder    finder
}

// best returns the best line that starts with one of the moves.
func (s *search) best(ctx context.Context, v *snapshot, firstMoves []move) (line, error) {
	s.snapshot, s.evaluated = v, 0
	depth := min(s.skill.Depth, v.visible)
	perfect, err := s.perfectLine(ctx, firstMoves, depth)
	if err != nil {
		return line{}, err
	}

	s.beam = append(s.beam[:0], line{position: v.start})
	s.startPly(len(firstMoves))
	for i, m := range firstMoves {
		s.consider(0, int32(i), m, s.noise(m))
	}
	s.finishPly(0)
	if err := s.deepen(ctx, 1, depth, s.skill.Budget); err != nil {
		return line{}, err
	}
	if perfect.value > s.beam[0].value {
		return perfect, nil
	}
	return s.beam[0], nil
}

// deepen extends a beam that is so many plies long to a depth, until the positions evaluated reach a budget.
func (s *search) deepen(ctx context.Context, ply, depth, budget int) error {
	for ; ply < depth && s.evaluated < budget; ply++ {
		allowance := (budget - s.evaluated) / (depth - ply)
		s.startPly(1 + allowance/minMoves)
		for i, limit := 0, s.evaluated+allowance; i < len(s.beam) && s.evaluated <= limit; i++ {
			if err := ctx.Err(); err != nil {
				return err
			}
			s.extend(int32(i))
		}
		s.finishPly(ply)
	}
	return ctx.Err()
}

// perfectLine returns a line through a perfect clear, valued like any other and played
// on to the same depth. If there is none, the line is worth less than any other.
func (s *search) perfectLine(ctx context.Context, firstMoves []move, depth int) (line, error) {
	v, none := s.snapshot, line{value: math.MinInt}
	if s.skill.PerfectBudget == 0 || s.skill.Weights.Sent*Value(v.rules.Scoring.PerfectSends) <= 0 {
		return none, nil
	}
	outcome, err := s.finder.find(ctx, v, firstMoves, depth+1, s.skill.PerfectBudget)
	if outcome != Found {
		return none, err
	}
	moves := s.finder.line
	first := int32(slices.Index(firstMoves, moves[0]))
	s.beam = append(s.beam[:0], line{position: v.start})
	for ply := 0; ply < len(moves) && s.beam[0].status == field.Playing; ply++ {
		s.startPly(1)
		s.consider(0, first, moves[ply], 0)
		s.finishPly(ply)
	}
	err = s.deepen(ctx, len(moves), depth, s.skill.Budget/sequelShare)
	return s.beam[0], err
}

// noise is a weak player's misjudgement. It comes from a hash, so that games repeat.
func (s *search) noise(m move) Value {
	if s.skill.Noise == 0 {
		return 0
	}
	where := uint64(m.piece)<<24 | uint64(m.facing)<<16 | uint64(m.x)<<8 | uint64(m.y)
	return Value(mix(s.snapshot.start.hash(), where) % uint64(s.skill.Noise))
}

func (s *search) startPly(width int) {
	s.candidates, s.width, s.cutoff = s.candidates[:0], width, math.MinInt
}

// extend considers every move from a line, or the line itself if it has ended.
func (s *search) extend(parent int32) {
	v, l := s.snapshot, &s.beam[parent]
	if l.status != field.Playing {
		s.add(candidate{value: l.value, rewards: l.rewards, hash: l.hash(), parent: parent, first: int32(l.first)})
		return
	}
	s.moves = v.moves(s.moves[:0], &s.floodFill, &l.position)
	for _, m := range s.moves {
		s.consider(parent, int32(l.first), m, 0)
	}
}

func (s *search) consider(parent, first int32, m move, bonus Value) {
	s.evaluated++
	v, weights := s.snapshot, &s.skill.Weights
	p := s.beam[parent].position
	achieved := v.play(&p, m)
	rewards := s.beam[parent].rewards + weights.reward(m.piece, &achieved) + bonus
	value := rewards
	switch p.status {
	case field.ToppedOut:
		value = lost + pieceWorth*Value(p.next)
	case field.Finished:
		value += pieceWorth * Value(v.visible-p.next)
	default:
		worth, upkeep := s.appraise(&p)
		if v.start.linesLeft > 0 && p.linesLeft < finalLines {
			worth, upkeep = worth*Value(p.linesLeft)/finalLines, 0
		}
		value += worth
		rewards += upkeep
	}
	if value > s.cutoff {
		s.add(candidate{value: value, rewards: rewards, hash: p.hash(), parent: parent, first: first, move: m})
	}
}

// appraise returns what a position is worth, and what its holes cost each line that goes on from it.
func (s *search) appraise(p *position) (worth, upkeep Value) {
	v, weights := s.snapshot, &s.skill.Weights
	if weights.Patterns != nil {
		s.patterns = v.patterns(s.patterns[:0], p)
		return weights.heightWorth(p.stack.height()+p.risen, v.height) + weights.Patterns.worth(s.patterns) + weights.reserveWorth(p), 0
	}
	var features Features
	v.measure(p, &features)
	return weights.Worth(&features, v.height) + weights.reserveWorth(p), weights.holePenalty(&features) * weights.HoleUpkeep / 100
}

func (s *search) add(o candidate) {
	if s.candidates = append(s.candidates, o); len(s.candidates) > 2*s.width {
		s.prune()
	}
}

// prune keeps the best candidates, one for each position. Of equal first moves the
// earlier wins, which is the one with fewer presses.
func (s *search) prune() {
	slices.SortFunc(s.candidates, func(a, b candidate) int {
		if a.value != b.value {
			return cmp.Compare(b.value, a.value)
		}
		return cmp.Or(cmp.Compare(a.first, b.first), cmp.Compare(a.hash, b.hash))
	})
	clear(s.kept)
	best := s.candidates[:0]
	for _, o := range s.candidates {
		if _, seen := s.kept[o.hash]; seen {
			continue
		}
		s.kept[o.hash] = struct{}{}
		if best = append(best, o); len(best) == s.width {
			s.cutoff = o.value
			break
		}
	}
	s.candidates = best
}

// finishPly makes the best candidates the new beam. If there is none, the old beam stands.
func (s *search) finishPly(ply int) {
	if s.prune(); len(s.candidates) == 0 {
		return
	}
	s.spare = s.spare[:0]
	for _, o := range s.candidates {
		l := s.beam[o.parent]
		l.first, l.rewards, l.value = int(o.first), o.rewards, o.value
		if o.move.piece != rules.None {
			l.moves[ply] = o.move
			s.snapshot.play(&l.position, o.move)
		}
		s.spare = append(s.spare, l)
	}
	s.beam, s.spare = s.spare, s.beam
}
