package engine

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// requireSame is require.Equal with no diff, which takes minutes for values this large.
func requireSame[T any](t *testing.T, want, got T, what string) {
	t.Helper()
	require.True(t, assert.ObjectsAreEqual(want, got), "%s differ", what)
}

// requireSameGame compares all that two games hold: their fields, logs, locks and checkpoints.
func requireSameGame(t *testing.T, want, got *game) {
	t.Helper()
	requireSame(t, want.gameState, got.gameState, "the states")
	requireSame(t, listed(want.log), listed(got.log), "the logs")
	requireSame(t, listed(want.checkpoints), listed(got.checkpoints), "the checkpoints")
	for seat := range maxSeats {
		requireSame(t, listed(want.locks[seat]), listed(got.locks[seat]), "the locks")
	}
}

// requireAsFromTheStart checks a game against one that plays its log with no checkpoint.
func requireAsFromTheStart(t *testing.T, g *game) {
	t.Helper()
	requireSameGame(t, simulate(g.spec, listed(g.log), g.now), g)
}

// gameIn returns a copy of a Session's game, to check without holding its lock.
func gameIn(s *Session) (g *game) {
	s.update(func() {
		g = &game{spec: s.game.spec, gameState: s.game.clone(), log: s.game.log.Snapshot(), index: *s.game.indexSoFar()}
	})
	return g
}

func TestUndoAndRedoGiveTheGameFromItsStartAndChangeNoEarlierReplay(t *testing.T) {
	inSession(t, seeded(Zen, Modern), func(t *testing.T, s *Session) {
		random := rand.New(rand.NewPCG(5, 6))
		taken := map[*Replay]replayContent{}
		s.Resume(0)
		for range 40 {
			for range random.IntN(600) {
				playAtRandom(t, s, random)
			}
			whole := s.Replay()
			taken[whole] = contentOf(whole)
			played := whole.simulate()
			pieces := played.locks[FirstSeat].Len()
			for range random.IntN(30) {
				s.Undo()
				pieces = max(pieces-1, 0)
			}
			for range random.IntN(played.locks[FirstSeat].Len() - pieces + 1) {
				s.Redo()
				pieces++
			}
			g, lock := gameIn(s), played.locks[FirstSeat].Prefix(pieces).Last()
			require.Equal(t, pieces, g.locks[FirstSeat].Len())
			requireSame(t, listed(played.log.Prefix(lock.inputs)), listed(g.log.Prefix(lock.inputs)), "the inputs kept")
			requireAsFromTheStart(t, g)
		}
		assert.GreaterOrEqual(t, gameIn(s).checkpoints.Len(), 4)
		for r, content := range taken {
			requireSame(t, content, contentOf(r), "a replay then and now")
			requireSameGame(t, r.simulate(), r.gameAt(r.log.Len(), r.until))
		}
	})
}

func TestUndoGoesPastACheckpointOfTheSameInstant(t *testing.T) {
	inSession(t, seeded(Zen, Modern), func(t *testing.T, s *Session) {
		s.Resume(0)
		for range changesPerCheckpoint {
			s.Tap(HardDrop)
		}
		s.Undo()
		assert.Equal(t, changesPerCheckpoint-1, snapshot(s).Player.Pieces)
	})
}

func TestSeeksAndPracticeGiveTheGameFromItsStart(t *testing.T) {
	for _, name := range []string{"marathon-1-modern-1", "marathon-1-retro-1", "versus-1-modern-1", "zen-1-modern-1"} {
		r, random := recording(t, name), rand.New(rand.NewPCG(7, 8))
		log, content, p := listed(r.log), contentOf(r), NewPlayback(r)
		require.Positive(t, p.index.checkpoints.Len(), name)
		targets := []Millis{p.Length(), 0}
		for state := range p.index.checkpoints.From(0) {
			targets = append(targets, millisUp(state.now), millisUp(state.now)-1, Millis(random.Int64N(int64(p.Length()))))
		}
		random.Shuffle(len(targets), func(i, j int) { targets[i], targets[j] = targets[j], targets[i] })
		for _, at := range targets[:min(len(targets), 20)] {
			p.SeekTo(at)
			due := slices.DeleteFunc(slices.Clone(log), func(e logEntry) bool { return e.at > microsOf(at) })
			want := simulate(r.spec, due, microsOf(at))
			requireSameGame(t, want, p.game)

			lock, seat := want.locks[FirstSeat].Last(), want.field(FirstSeat)
			requireSameGame(t, simulate(r.spec, log[:lock.inputs], microsOf(millisUp(lock.at))), r.afterPieces(seat.Stats.Pieces))

			practice := p.Practice()
			g := practice.gameAt(practice.log.Len(), practice.until)
			requireSameGame(t, want, g)
			dropUntilOver(g, microsOf(at), FirstSeat)
			requireAsFromTheStart(t, g)
			requireSameGame(t, want, p.game)
		}
		requireSame(t, content, contentOf(r), "the replay before and after")
	}
}

func TestGoingBackPlaysAndCopiesNoMoreInALongerGame(t *testing.T) {
	repeated := zenToRepeat(t)
	allocations := func(length time.Duration) float64 {
		r := longGame(repeated, length).replay()
		p, s := NewPlayback(r), ContinueSession(r)
		defer s.Close()
		return testing.AllocsPerRun(100, func() {
			s.Undo()
			ContinueSession(s.Replay()).Close()
			p.SeekTo(p.Length())
			p.StepBack()
		})
	}
	assert.Less(t, allocations(time.Hour), 1.5*allocations(3*time.Minute))
}
