package coach

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/rules"
)

type mode struct {
	name string
	aim  Aim
}

func modes() []mode {
	ultra, versus := points(), points()
	ultra.TimeLimit, versus.Unit = 120*rules.Second, LinesSent
	return []mode{{"Marathon", points()}, {"Ultra", ultra}, {"Versus", versus}}
}

// played has a plan carried out. In Versus it is under attack, unless it is to empty the board.
func (m mode) played(p plan, moves []bot.Move) *script {
	if m.aim.Unit == LinesSent && p.payOff != "" {
		return newScript(moves).playUnderAttack(moves...)
	}
	return newScript(moves).play(moves...)
}

// spoiled plays a plan with one piece a column off, and the rest as they were meant.
// It takes the first piece from some index on with which that costs lines sent.
func spoiled(t testing.TB, moves []bot.Move, from int) (s *script, spoiler int) {
	sound := newScript(moves).play(moves...).game.Stats.Sent
	for i := range moves {
		spoiler = (from + i) % len(moves)
		for _, dx := range []int{1, -1} {
			s = newScript(moves).play(moves[:spoiler]...)
			if slip, ok := s.dropped(moves[spoiler], dx); ok && s.play(slip).carryOn(moves[spoiler+1:]).game.Stats.Sent < sound {
				return s, spoiler
			}
		}
	}
	require.FailNow(t, "no slip spoils the plan")
	return nil, 0
}

// Each plan is tried in one mode here, and in all by BenchmarkSetUps.
func TestASetUpIsNoMistakeUnlessSpoiled(t *testing.T) {
	for i, p := range plans() {
		m := modes()[i%len(modes())]
		t.Run(p.name+" in "+m.name, func(t *testing.T) {
			t.Parallel()
			c, moves := New(m.aim, modernGame(nil)), build(t, p, uint64(i))
			s := m.played(p, moves)
			findings, cards := s.review(t, c, 1)
			assert.Empty(t, cards)
			assert.Equal(t, len(moves), s.game.Stats.Pieces)
			assert.Positive(t, findings.BestPiece)

			s, spoiler := spoiled(t, moves, len(moves)/2)
			_, cards = s.review(t, c, 1)
			require.NotEmpty(t, cards)
			assert.Equal(t, spoiler, cards[0].Piece)
		})
	}
}

func TestAMistakeWithoutAReasonHidesNoOther(t *testing.T) {
	moves := build(t, plans()[0], 0)[:3]
	var judgements []Judgement
	for _, turn := range newScript(moves).play(moves...).turns {
		judgements = append(judgements, Judgement{before: boardOf(turn.Before), move: turn.Move})
	}
	judgements[0].loss = 600
	judgements[2].loss, judgements[2].fault = fatalLoss, Fault{Reason: TopsOut}
	findings, err := New(points(), modernGame(nil)).Review(t.Context(), judgements, true)
	require.NoError(t, err)
	require.Len(t, findings.Mistakes, 1)
	assert.Equal(t, 2, findings.Mistakes[0].Piece)
}

func TestOpenersAreNamedInEitherHand(t *testing.T) {
	for _, p := range plans() {
		for seed := range uint64(2) {
			moves := build(t, p, seed)
			var judgements []Judgement
			for _, turn := range newScript(moves).play(moves...).turns {
				after := boardOf(turn.Before)
				judgements = append(judgements, Judgement{before: boardOf(turn.Before), move: turn.Move, clear: after.place(turn.Move).Clear})
			}
			assert.Equal(t, p.opener, newGame(judgements, false, nil).opener(), p.name)
		}
	}
}

// BenchmarkSetUps builds each plan in ten ways, and spoils each at another piece.
func BenchmarkSetUps(b *testing.B) {
	for _, m := range modes() {
		b.Run(m.name, func(b *testing.B) {
			c := New(m.aim, modernGame(nil))
			for b.Loop() {
				var games, clean, first float64
				for _, p := range plans() {
					for seed := 100; seed < 110; seed++ {
						moves := build(b, p, uint64(seed))
						name := fmt.Sprint(p.name, " ", seed)
						if _, cards := m.played(p, moves).review(b, c, 1); len(cards) == 0 {
							clean++
						} else {
							b.Logf("%s: piece %d %s", name, cards[0].Piece, cards[0].Reason.Word())
						}
						s, spoiler := spoiled(b, moves, seed*len(moves)/10)
						if _, cards := s.review(b, c, 1); len(cards) > 0 && cards[0].Piece == spoiler {
							first++
						} else {
							b.Logf("%s: spoiler %d is not first", name, spoiler)
						}
						games++
					}
				}
				b.ReportMetric(games, "games")
				b.ReportMetric(clean, "without-mistake")
				b.ReportMetric(first, "spoiler-first")
			}
		})
	}
}
