package engine

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/field"
)

func TestUndoAndRedoStepThroughEditsAndPiecesAlike(t *testing.T) {
	inSession(t, seeded(Sandbox, Modern), func(t *testing.T, s *Session) {
		seen := []Position{s.Position()}
		note := func() { seen = append(seen, s.Position()) }
		typed := Position{Board: slotBoard, Queue: "TSL", Hold: "J"}
		require.NoError(t, s.Edit(typed), "in a pause")
		require.Equal(t, typed, s.Position())
		require.NoError(t, s.Edit(typed), "which changes nothing, and is no step")
		note()
		s.Resume(0)
		tapOut(t, s, spinTaps)
		note()
		require.NoError(t, s.Edit(s.Position().Mirrored()))
		assert.Equal(t, Position{Board: "......XXXX", Queue: "ZJ", Hold: "L"}, s.Position())
		note()
		for i := len(seen) - 2; i >= 0; i-- {
			s.Undo()
			assert.Equal(t, seen[i], s.Position())
		}
		assert.False(t, snapshot(s).CanUndo)
		for _, want := range seen[1:] {
			s.Redo()
			assert.Equal(t, want, s.Position())
		}
		continued := ContinueSession(reread(t, s.Replay()))
		defer continued.Close()
		continued.Undo()
		assert.Equal(t, seen[2], continued.Position(), "a save keeps what can be undone")
	})
}

func TestABagFollowsATypedQueueAndPaintingLeavesThePiecesAlone(t *testing.T) {
	inSession(t, seeded(Sandbox, Modern), func(t *testing.T, s *Session) {
		before, painted := snapshot(s).Player.Next, s.Position()
		painted.Board = slotBoard
		require.NoError(t, s.Edit(painted))
		assert.Equal(t, before, snapshot(s).Player.Next)

		require.NoError(t, s.Edit(Position{Queue: "OO"}))
		s.Resume(0)
		var dealt []Piece
		for range 9 {
			dealt = append(dealt, snapshot(s).Player.Falling.Piece)
			s.Tap(HardDrop)
		}
		assert.Equal(t, []Piece{PieceO, PieceO}, dealt[:2])
		assert.ElementsMatch(t, []Piece{PieceI, PieceO, PieceT, PieceS, PieceZ, PieceJ, PieceL}, dealt[2:])
	})
}

func TestAnEntryDelayAddsNoPieceToATypedQueue(t *testing.T) {
	inSession(t, seeded(Marathon, Retro).SandboxAt(Position{Queue: "OI"}), func(t *testing.T, s *Session) {
		s.Resume(0)
		for snapshot(s).Player.Pieces == 0 {
			s.Tap(SoftDrop)
		}
		assert.Equal(t, Pieces("I"), s.Position().Queue)
		_, err := s.Hint(t.Context())
		assert.NoError(t, err, "it is for the piece that is about to come")
	})
}

func TestAFullSandboxWaitsForRoomAndLosesNothing(t *testing.T) {
	inSession(t, seeded(Sandbox, Modern), func(t *testing.T, s *Session) {
		s.Resume(0)
		full := Position{Board: Rows(strings.Repeat("XXXXXXXXX./", 22) + "XXXXXXXXX."), Queue: "TI"}
		require.NoError(t, s.Edit(full))
		s.Tap(HardDrop)
		assert.Equal(t, full, s.Position())
		assert.Equal(t, Running, snapshot(s).Phase)
		assert.Zero(t, snapshot(s).Player.Falling)
		require.NoError(t, s.Edit(Position{Queue: "TI"}))
		assert.Equal(t, PieceT, snapshot(s).Player.Falling.Piece)
	})
}

func TestABadEditChangesNothingAndOnlyASandboxTakesOne(t *testing.T) {
	inSession(t, seeded(Sandbox, Modern), func(t *testing.T, s *Session) {
		before := s.Position()
		assert.ErrorContains(t, s.Edit(Position{Board: slotBoard, Queue: "TQ"}), `'Q' is not one of IOTSZJL`)
		assert.Equal(t, before, s.Position())
	})
	inSession(t, seeded(Sprint, Modern), func(t *testing.T, s *Session) {
		assert.ErrorContains(t, s.Edit(Position{Board: slotBoard}), "sprint cannot be edited")
	})
	for mode, change := range map[Mode]field.Change{Sprint: {Piece: Rubble}, Sandbox: {X: 10, Piece: Rubble}} {
		g := gameOf(t, seeded(mode, Modern))
		g.log.Append(logEntry{Input: field.Input{Verb: field.Edit, Change: change}})
		assert.ErrorIs(t, refusalOf(fileOf(t, g.replay())), ErrDamaged, mode)
	}
}

func TestAnyEditedGameVerifiesAndTheCoachCanLookAtIt(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, ruleSet := range []Rules{Modern, Modern, Retro, Console} {
		inSession(t, seeded(Marathon, ruleSet).SandboxAt(Position{}), func(t *testing.T, s *Session) {
			s.Resume(0)
			for range 4 {
				var stack Grid
				for range random.IntN(300) {
					stack[random.IntN(1+random.IntN(23))][random.IntN(10)].Piece = Piece(random.IntN(9))
				}
				require.NoError(t, s.Edit(Position{Board: RowsOf(&stack, 10), Queue: Pieces("TIOSZ"[random.IntN(5):])}))
				if _, err := s.Hint(t.Context()); err != nil {
					require.ErrorIs(t, err, errNoPiece)
				}
				for range 60 {
					elapse(20)
					s.Tap([]Button{SoftDrop, SoftDrop, SoftDrop, Button(random.IntN(8))}[random.IntN(4)])
				}
			}
			game := reread(t, s.Replay())
			require.NoError(t, game.Verify())
			_, verdicts := reviewOf(t, game)
			assert.Len(t, verdicts, game.Summary().Pieces)
			for _, step := range game.PlayedLine(0, 100) {
				for _, at := range step.After.LastLock.Figure.Points {
					assert.Zero(t, step.Before.Stack[at.Y][at.X], "a step starts from the board as it was edited")
				}
			}
		})
	}
}

func TestTheFinderWorksOnTheTypedQueue(t *testing.T) {
	inSession(t, seeded(Sandbox, Modern), func(t *testing.T, s *Session) {
		require.NoError(t, s.Edit(Position{Queue: "IIIIIIIIII"}))
		line, err := s.FindPerfectClear(t.Context())
		require.NoError(t, err)
		require.Len(t, line, 10, "it sees past the previews")
		assert.True(t, line[9].After.LastLock.Perfect)

		require.NoError(t, s.Edit(Position{Board: "XXXXXX....", Queue: "O"}))
		for snapshot(s).Player.Next[0].Piece != PieceI {
			require.NoError(t, s.Edit(Position{Board: "XXXXXX....", Queue: "S"}))
			require.NoError(t, s.Edit(Position{Board: "XXXXXX....", Queue: "O"})) // which deals afresh
		}
		_, err = s.FindPerfectClear(t.Context())
		require.NoError(t, err, "and it sees the previews that follow a short queue")

		require.NoError(t, s.Edit(Position{Queue: "SSSSSS"}))
		_, err = s.FindPerfectClear(t.Context())
		assert.ErrorIs(t, err, ErrNoSolution)
	})
}
