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
	// fewestMoves is a low guess at a position's moves, which sizes the beam to its budget.
	fewestMoves = 30
)

// line is a sequence of moves and the position that it leads to.
type line struct {
	position
	// first is the index of the opening move.
	first          int
	rewards, value Value
}

// offer is a move that may extend a line. It is small, as most are thrown away.
type offer struct {
	value, rewards Value
	hash           uint64
	parent, first  int32
	move           move
}

// search is a beam search: piece by piece, it extends only the best lines so
// far. It keeps its buffers, so that it soon stops allocating.
type search struct {
	skill *Skill
	sight *sight

	beam, spare []line
	offers      []offer
	// width is the offers to keep; one worth no more than the bar cannot be among them.
	width int
	bar   Value
	kept  map[uint64]struct{}
	// judged counts positions against the budget.
	judged int

	flood flood
	spots []spot
}

// best returns the index of the opening with the best future, and that future's value.
func (s *search) best(ctx context.Context, v *sight, openings []move) (first int, value Value, err error) {
	s.sight, s.judged = v, 0
	s.beam = append(s.beam[:0], line{position: v.start})
	depth := min(s.skill.Depth, v.visible)

	s.startPly(len(openings))
	for i, m := range openings {
		s.consider(0, int32(i), m, s.blur(m))
	}
	s.finishPly()
	for ply := 1; ply < depth && s.judged < s.skill.Budget; ply++ {
		allowance := (s.skill.Budget - s.judged) / (depth - ply)
		s.startPly(1 + allowance/fewestMoves)
		for i, limit := 0, s.judged+allowance; i < len(s.beam) && s.judged <= limit; i++ {
			if err := ctx.Err(); err != nil {
				return 0, 0, err
			}
			s.extend(int32(i))
		}
		s.finishPly()
	}
	return s.beam[0].first, s.beam[0].value, ctx.Err()
}

// blur is a weak player's misjudgement. It comes from a hash, so that games repeat.
func (s *search) blur(m move) Value {
	if s.skill.Blur == 0 {
		return 0
	}
	where := uint64(m.piece)<<24 | uint64(m.facing)<<16 | uint64(m.x)<<8 | uint64(m.y)
	return Value(mix(s.sight.start.hash(), where) % uint64(s.skill.Blur))
}

func (s *search) startPly(width int) {
	s.offers, s.width, s.bar = s.offers[:0], width, math.MinInt
}

// extend offers every move from a line, or the line itself if it has ended.
func (s *search) extend(parent int32) {
	v, l := s.sight, &s.beam[parent]
	if l.status != field.Playing {
		s.add(offer{value: l.value, rewards: l.rewards, hash: l.hash(), parent: parent, first: int32(l.first)})
		return
	}
	for _, hold := range [...]bool{false, true} {
		deal := v.dealt(&l.position, hold)
		if deal.Piece == rules.None || hold && (!v.rules.Hold || l.held.Piece == v.queue[l.next].Piece) {
			continue
		}
		s.spots = v.spots(s.spots[:0], &s.flood, &l.position, deal)
		for _, at := range s.spots {
			s.consider(parent, int32(l.first), move{at, hold}, 0)
		}
	}
}

func (s *search) consider(parent, first int32, m move, bonus Value) {
	s.judged++
	v, weights := s.sight, &s.skill.Weights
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
		var terrain Terrain
		v.survey(&p, &terrain)
		worth := weights.Worth(&terrain, v.height) + weights.promise(&p)
		interest := weights.damage(&terrain) * weights.Interest / 100
		if v.start.linesLeft > 0 && p.linesLeft < finalLines {
			worth, interest = worth*Value(p.linesLeft)/finalLines, 0
		}
		value += worth
		rewards += interest
	}
	if value > s.bar {
		s.add(offer{value: value, rewards: rewards, hash: p.hash(), parent: parent, first: first, move: m})
	}
}

func (s *search) add(o offer) {
	if s.offers = append(s.offers, o); len(s.offers) > 2*s.width {
		s.prune()
	}
}

// prune keeps the best offers, one for each position. Of equal openings the
// earlier wins, which is the one with fewer presses.
func (s *search) prune() {
	slices.SortFunc(s.offers, func(a, b offer) int {
		if a.value != b.value {
			return cmp.Compare(b.value, a.value)
		}
		return cmp.Or(cmp.Compare(a.first, b.first), cmp.Compare(a.hash, b.hash))
	})
	clear(s.kept)
	best := s.offers[:0]
	for _, o := range s.offers {
		if _, seen := s.kept[o.hash]; seen {
			continue
		}
		s.kept[o.hash] = struct{}{}
		if best = append(best, o); len(best) == s.width {
			s.bar = o.value
			break
		}
	}
	s.offers = best
}

// finishPly makes the best offers the new beam. If there is none, the old beam stands.
func (s *search) finishPly() {
	if s.prune(); len(s.offers) == 0 {
		return
	}
	s.spare = s.spare[:0]
	for _, o := range s.offers {
		l := line{position: s.beam[o.parent].position, first: int(o.first), rewards: o.rewards, value: o.value}
		if o.move.piece != rules.None {
			s.sight.play(&l.position, o.move)
		}
		s.spare = append(s.spare, l)
	}
	s.beam, s.spare = s.spare, s.beam
}
