package coach

import (
	"cmp"
	"slices"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/rules"
)

const (
	// mostRoofed is the most cells that a set-up has covered at one time.
	mostRoofed = 10
	// repairBudget is the most placements to try after each first one.
	repairBudget = 400
	// leastGain is the least points, at level 1, that show a plan. A combo's bonus comes by chance.
	leastGain = 100
)

// repair is a line that pays, and that differs from what was played in its first
// placement alone. It shows a player who went on with a plan that one piece had spoiled.
type repair struct {
	piece int
	line  []bot.Move
	// earned is its points at level 1, and gain how many more those are than the game's.
	earned, gain int64
	// slip is set if the first placement is the played one, a column over.
	slip bool
}

func (r *repair) end() int { return r.piece + len(r.line) }

// repairSearch looks for the likeliest repair that starts at one piece.
type repairSearch struct {
	*game
	best  repair
	tried int
}

func (g *game) repairOf(i int) repair {
	search, p := repairSearch{game: g}, &g.pieces[i]
	for _, move := range g.alternatives(i) {
		search.tried = 0
		search.extend(newSetUp(p.before), repair{piece: i, slip: slipOf(p.move, move) != 0}, move)
	}
	return search.best
}

func (g *repairSearch) extend(s setUp, r repair, move bot.Move) {
	p := &g.pieces[r.end()]
	r.line = append(slices.Clip(r.line), move)
	wasPaid := s.paid != noPayOff
	needless := !g.pieces[r.piece].blamed() && g.offered(p, &s.board, move)
	s.place(move)
	s.raise(p.risen)
	if !needless && (s.sincePayOff == 0 || !wasPaid && s.payOffs > 0) {
		// A four-line clear comes by chance too often, unless the slip was a mistake in itself.
		if r.earned = s.withTs(g.mover); s.paid == quadPayOff && r.slip && g.pieces[r.piece].blamed() {
			r.earned = s.earned
		}
		r.gain = min(r.earned, s.earned) - g.earned(r.piece, r.end())
		if r.gain >= leastGain && (g.best.gain == 0 || g.compareRepairs(r, g.best) < 0) {
			g.best = r
		}
	}
	if g.tried++; g.tried > repairBudget || !r.mayGoOn(&s) || p.swept || r.end() == len(g.pieces) {
		return
	}
	played := g.pieces[r.end()].move
	for _, next := range g.mover.Moves(&s.well, played.Pose.Piece) {
		if sameIntent(&s.board, played, next) {
			g.extend(s, r, next)
		}
	}
}

// offered reports whether a move is a T-spin that the real game had ready for that piece too, with no repair.
func (g *game) offered(p *piece, repaired *board, move bot.Move) bool {
	if move.Spin != rules.FullSpin {
		return false
	}
	_, lines := p.before.bestSpin(g.mover)
	return lines > 0 && lines >= repaired.linesOf(move.Pose)
}

// mayGoOn reports whether it is worth following further. A plan may pay more than once,
// and the pieces of its later pay-offs suffer too. Only a slip is followed far.
func (r *repair) mayGoOn(s *setUp) bool {
	longest := longestRoof
	if r.slip {
		longest = longestSetUp
	}
	pays := s.open() || s.paid != noPayOff && s.sincePayOff < rules.PieceCount
	return pays && s.pieces < longest && s.holes.count() <= mostRoofed
}

// sameIntent reports whether a move is what a player was trying for, who made another on a
// spoiled board: the same way up in the same columns, or a T-spin beside where the T went.
func sameIntent(b *board, played, move bot.Move) bool {
	dx := move.Pose.X - played.Pose.X
	if move.Spin == rules.FullSpin && dx*dx <= 1 {
		return b.linesOf(move.Pose) >= 2 || dx == 0 && move.Pose.Facing == played.Pose.Facing
	}
	return dx == 0 && move.Pose.Facing == played.Pose.Facing
}

// earned returns the points of the game's clears between two pieces, at level 1.
func (g *game) earned(from, to int) (points int64) {
	for _, p := range g.pieces[from:to] {
		points += p.before.rules.Scoring.Award(p.clear, 1, 1)
	}
	return points
}

// repairs finds the pieces near a mistake that have a repair, the likeliest to have spoiled it first.
func (g *game) repairs(cancelled func() bool) (found []repair) {
	for i := range g.pieces {
		near := g.pieces[max(i-longestRoof, 0):min(i+longestRoof, len(g.pieces))]
		if cancelled() || !slices.ContainsFunc(near, func(p piece) bool { return p.blamed() }) {
			continue
		}
		if r := g.repairOf(i); r.gain > 0 && g.convincing(r) {
			found = append(found, r)
		}
	}
	slices.SortStableFunc(found, g.compareRepairs)
	return found
}

// compareRepairs puts first the one that is likelier to be what the player meant.
func (g *game) compareRepairs(a, b repair) int {
	switch {
	case a.slip && !b.slip:
		return -1
	case b.slip && !a.slip:
		return 1
	}
	return cmp.Or(cmp.Compare(b.gain, a.gain), cmp.Compare(g.pieces[b.piece].loss, g.pieces[a.piece].loss))
}

// convincing reports whether a repair's first piece is what went wrong. If it looked
// sound, and a later piece could still have earned as much, the repair is chance.
func (g *game) convincing(r repair) bool {
	if g.pieces[r.piece].blamed() {
		return true
	}
	stillOpen := false
	g.followPlay(r.piece, func(next int, s *setUp) {
		if next < r.end() {
			p := &g.pieces[next]
			slipped := p.fault.Reason == Slips
			couldPay := (slipped || !r.slip) && s.after(g.mover, p.line...) >= r.earned
			stillOpen = stillOpen || p.blamed() && (couldPay || p.missedReadySpin())
		}
	})
	return !stillOpen
}

func (p *piece) missedReadySpin() bool {
	return p.fault.Reason == WastesT && p.line[0].Spin == rules.FullSpin && p.before.linesOf(p.line[0].Pose) >= 2
}

// chargeRepair charges a repair's first piece with the loss of all that the repair would have made sound.
func (g *game) chargeRepair(r repair) {
	culprit, later := &g.pieces[r.piece], g.pieces[r.piece+1:r.end()]
	if slices.ContainsFunc(g.pieces[r.piece:r.end()], func(p piece) bool { return p.spoils || p.suffers }) {
		return
	}
	var earlier []*piece
	for i := max(r.piece-longestRoof, 0); i < r.piece; i++ {
		g.followPlay(i, func(next int, s *setUp) {
			if p := &g.pieces[i]; next == r.piece && !p.spoils && s.after(g.mover, r.line...) > 0 {
				earlier = append(earlier, p)
			}
		})
	}
	loss := culprit.loss
	for _, p := range earlier {
		loss = max(loss, p.loss)
	}
	for _, p := range later {
		loss = max(loss, p.loss)
	}
	if loss < mistakeLoss {
		return
	}
	culprit.charge(loss, r.line[:1])
	for _, p := range earlier {
		p.loss = 0
	}
	for i := range later {
		later[i].suffers = true
	}
}
