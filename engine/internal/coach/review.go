package coach

import (
	"cmp"
	"context"
	"slices"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/opener"
)

const (
	// halfAccuracy is the mean loss of a piece that rates 50 of 100, and mostPerPiece
	// keeps one disaster from outweighing a whole game.
	halfAccuracy           = 150
	mostPerPiece bot.Value = 1000
	// repeatsWithin is how many pieces apart the same fault is still the same error.
	repeatsWithin = 7
	// safeQuality is the least Quality of a stack that is in no trouble.
	safeQuality = 60
)

// Mistake is a placement that Review finds worth a word.
type Mistake struct {
	// Piece is the number of pieces that had locked before it.
	Piece int
	Loss  bot.Value
	// TurningPoint is set if the game began to be lost with it.
	TurningPoint bool

	spoils  bool
	keepers []bot.Move
}

// Findings is the view of a whole game.
type Findings struct {
	// Accuracy is a percentage.
	Accuracy int
	// Mistakes holds one placement for each error, the costliest first. In a lost
	// game the first is the one with which it began to be lost.
	Mistakes []Mistake
	// BestPiece is the piece whose clear earned most, or -1 if none was more than a cheap one.
	BestPiece int
	Opener    opener.Name
}

// Review reads the judgements of a game's pieces with hindsight. Its only error is the context's.
func (c *Coach) Review(ctx context.Context, judgements []Judgement, lost bool) (Findings, error) {
	g := newGame(judgements, lost, c.mover)
	cancelled := func() bool { return ctx.Err() != nil }
	for i := 0; i < len(g.pieces) && !cancelled(); i++ {
		g.excusePaid(i)
	}
	for _, r := range g.repairs(cancelled) {
		g.chargeRepair(r)
	}
	for i := 0; i < len(g.pieces) && !cancelled(); i++ {
		g.passBlame(i)
	}
	for i := 0; i < len(g.pieces) && !cancelled(); i++ {
		g.foldSymptoms(i)
	}
	return Findings{Accuracy: g.accuracy(), Mistakes: g.mistakes(), BestPiece: g.bestPiece(), Opener: g.opener()}, ctx.Err()
}

// foldSymptoms marks the later pieces that only suffer for a mistake, or repeat it.
func (g *game) foldSymptoms(cause int) {
	p := &g.pieces[cause]
	if !p.getsCard() {
		return
	}
	s, last := g.setUpOf(cause), cause
	for i := cause + 1; i < len(g.pieces) && !g.pieces[i-1].swept; i++ {
		later := &g.pieces[i]
		damaged, recent := s.holes.count() > 0 && i-cause <= longestRoof, i-last <= repeatsWithin
		if !damaged && !recent {
			return
		}
		ownError := later.spoils || later.covered > 0 && later.fault.Reason != TopsOut
		repeats := recent && later.fault.Reason == p.fault.Reason && !ownError
		// On a stack that is in trouble, one bad piece forces the next.
		spirals := i-last <= 2 && i-cause <= repeatsWithin && g.pieces[i-1].Quality < safeQuality && !later.spoils
		noWorse := later.loss <= 2*p.loss || later.fault.Reason == TopsOut
		if later.blamed() && (repeats || noWorse && (spirals || damaged && !ownError)) {
			later.suffers, last = true, i
		}
		s.follow(later.move)
		s.raise(later.risen)
	}
}

func (g *game) accuracy() int {
	var total bot.Value
	judged := 0
	for _, p := range g.pieces {
		if !p.hopeless {
			total, judged = total+min(p.loss, mostPerPiece), judged+1
		}
	}
	return rating(int(total), halfAccuracy*max(judged, 1))
}

func (g *game) mistakes() (mistakes []Mistake) {
	for i, p := range g.pieces {
		if p.getsCard() {
			mistakes = append(mistakes, Mistake{Piece: i, Loss: p.cost(), spoils: p.spoils, keepers: p.keepers})
		}
	}
	lead := g.beganToLose(mistakes)
	for i := range mistakes {
		mistakes[i].TurningPoint = mistakes[i].Piece == lead
	}
	slices.SortStableFunc(mistakes, func(a, b Mistake) int {
		switch lead {
		case a.Piece:
			return -1
		case b.Piece:
			return 1
		}
		return cmp.Compare(b.Loss, a.Loss)
	})
	return mistakes
}

// beganToLose returns the piece of the first large mistake since the stack was last in no
// trouble, or -1 if the game was not lost. The mistakes are in the order of play.
func (g *game) beganToLose(mistakes []Mistake) int {
	safe := len(g.pieces)
	for safe > 0 && g.pieces[safe-1].Quality < safeQuality {
		safe--
	}
	// The trouble may have taken two pieces to show.
	since := slices.DeleteFunc(slices.Clone(mistakes), func(m Mistake) bool { return m.Piece < safe-2 })
	if !g.lost || len(since) == 0 {
		return -1
	}
	var largest bot.Value
	for _, m := range since {
		largest = max(largest, min(m.Loss, mostPerPiece))
	}
	return since[slices.IndexFunc(since, func(m Mistake) bool { return 2*m.Loss >= largest })].Piece
}

func (g *game) bestPiece() int {
	best, most := -1, int64(0)
	for i, p := range g.pieces {
		notable := p.clear.Lines > 1 || isSpin(p.clear) || p.clear.Perfect || p.clear.Combo+1 >= longCombo
		if points := g.earned(i, i+1); notable && points > most {
			best, most = i, points
		}
	}
	return best
}
