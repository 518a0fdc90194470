package coach

import (
	"slices"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/rules"
)

// roofLoss is the most that the search charges for a roof in itself. A greater loss has some other cause.
const roofLoss bot.Value = 900

// piece is a Judgement, with what hindsight has made of it.
type piece struct {
	Judgement
	// risen holds the rows that came in under the stack once it had locked.
	risen []rules.Row
	// swept is set if the next board does not follow from this one, as when Zen empties a full board.
	swept bool
	// suffers is set if its loss is owed to an earlier piece.
	suffers bool
	// spoils is set if it spoiled a set-up, and keepers then holds moves that would not have.
	spoils  bool
	keepers []bot.Move
}

func (p *piece) blamed() bool { return p.loss >= mistakeLoss && !p.suffers }

// getsCard reports whether it is blamed for something that can be put into words.
func (p *piece) getsCard() bool { return p.blamed() && (p.spoils || p.fault.Reason != NoReason) }

func (p *piece) cost() bot.Value {
	if p.spoils {
		return p.loss
	}
	return p.assessment.cost()
}

// game is a whole game, for hindsight to read.
type game struct {
	pieces []piece
	lost   bool
	mover  *bot.Mover
}

func newGame(judgements []Judgement, lost bool, mover *bot.Mover) *game {
	g := &game{pieces: make([]piece, len(judgements)), lost: lost, mover: mover}
	for i, j := range judgements {
		p := &g.pieces[i]
		if p.Judgement = j; i+1 < len(judgements) {
			locked, next := j.before, &judgements[i+1].before.well
			locked.place(j.move)
			p.risen = risen(&locked.well, next)
			p.swept = !slices.Equal(locked.well.Rows[:rules.MaxRows-len(p.risen)], next.Rows[len(p.risen):])
		}
	}
	return g
}

// setUpOf starts to follow the game from a piece.
func (g *game) setUpOf(i int) setUp {
	p := &g.pieces[i]
	s := newSetUp(p.before)
	switch p.fault.Reason {
	case WastesT:
		s.mustTakePart = p.missedReadySpin()
	case ClosesSlot, WastesI, MissesPerfectClear:
		s.mustTakePart = p.harmful
	}
	s.place(p.move)
	s.raise(p.risen)
	return s
}

// followPlay follows the game from a piece while its set-up is open. It calls
// before, unless that is nil, ahead of each later piece and at the game's end.
func (g *game) followPlay(from int, before func(next int, s *setUp)) setUp {
	s := g.setUpOf(from)
	for next := from + 1; s.open() && !g.pieces[next-1].swept; next++ {
		if before != nil {
			before(next, &s)
		}
		if next == len(g.pieces) {
			break
		}
		s.follow(g.pieces[next].move)
		s.raise(g.pieces[next].risen)
	}
	return s
}

// excusePaid clears the loss of a piece whose set-up paid.
func (g *game) excusePaid(i int) {
	p := &g.pieces[i]
	if p.loss == 0 {
		return
	}
	if s := g.followPlay(i, nil); (s.paid != noPayOff || s.tucked) && !p.rescued(&s) {
		p.loss = 0
	}
}

// rescued reports whether good play made the best of a costly roof, which the pay-off had no use for.
// A roof over the well is the exception: it lends that column to a T-spin, which opens it again.
func (p *piece) rescued(s *setUp) bool {
	needless := s.mended > 0 && s.used == 0 || s.covered-s.used >= smallRoof && p.fault.Reason != BlocksWell
	if p.fault.Reason == Slips {
		return needless && (s.covered > 1 || s.paid == noPayOff)
	}
	return needless && s.covered > 1 && p.loss > roofLoss
}

// passBlame excuses a piece whose set-up could still have paid at some later
// piece, and charges the last such piece instead. If the game stopped with the
// set-up standing, nobody is charged.
func (g *game) passBlame(i int) {
	p := &g.pieces[i]
	if !p.blamed() || p.spoils || p.covered == 0 || p.fault.Reason == TopsOut {
		return
	}
	spoiler := -1
	var keepers []bot.Move
	g.followPlay(i, func(next int, s *setUp) {
		switch {
		case s.holes.count() == 0:
		case next == len(g.pieces):
			if !g.lost && s.withTs(g.mover) > 0 {
				spoiler = next
			}
		default:
			if moves, spoiled := g.spoiledBy(next, s); spoiled {
				spoiler, keepers = next, moves
			}
		}
	})
	if spoiler < 0 {
		return
	}
	if spoiler < len(g.pieces) {
		// That the search could have made something of a slip, or of any roof, does not show a plan.
		if (p.fault.Reason == Slips || len(keepers) == 0) && g.pieces[spoiler].loss < p.loss {
			return
		}
		g.pieces[spoiler].charge(p.loss, keepers)
	}
	p.loss = 0
}

// spoiledBy reports whether a piece ended a set-up that could still pay, and lists places for it that would not have.
func (g *game) spoiledBy(i int, s *setUp) (keepers []bot.Move, spoiled bool) {
	p := &g.pieces[i]
	if s.after(g.mover, p.move) > 0 || s.tucks(p.move) {
		return nil, false
	}
	ready := s.withTs(g.mover) > s.rules.Scoring.Award(rules.Clear{Lines: 4}, 1, 1)
	for _, move := range g.alternatives(i) {
		if ready && s.after(g.mover, move) > 0 || slipOf(p.move, move) != 0 && s.tucks(move) {
			keepers = append(keepers, move)
		}
	}
	return keepers, len(keepers) > 0 || p.blamed() && s.after(g.mover, p.line...) > 0
}

// charge makes a piece the one that spoiled a set-up, at a cost of at least that much.
func (p *piece) charge(loss bot.Value, keepers []bot.Move) {
	p.loss, p.spoils, p.suffers = max(p.loss, loss), true, false
	p.keepers = append(p.keepers, keepers...)
}

// alternatives lists the other places that a piece could have gone.
func (g *game) alternatives(i int) []bot.Move {
	p := &g.pieces[i]
	moves := g.mover.Moves(&p.before.well, p.move.Pose.Piece)
	for k := range moves {
		moves[k].Hold = p.move.Hold
	}
	return slices.DeleteFunc(moves, func(move bot.Move) bool { return move == p.move })
}
