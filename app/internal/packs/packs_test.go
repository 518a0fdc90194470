package packs

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

func all(t testing.TB) []Pack {
	t.Helper()
	packs, err := All()
	require.NoError(t, err)
	return packs
}

func eachPuzzle(t *testing.T, test func(t *testing.T, p Puzzle)) {
	for _, pack := range all(t) {
		for _, p := range pack.Puzzles {
			t.Run(p.ID, func(t *testing.T) { test(t, p) })
		}
	}
}

func viewOf(s *engine.Session) (v engine.View) {
	s.View(&v)
	return v
}

// play returns the end of a real game of a puzzle.
func play(t *testing.T, p Puzzle, hands func(*engine.Session)) engine.View {
	t.Helper()
	s, err := engine.NewSession(p.Setup)
	require.NoError(t, err)
	defer s.Close()
	s.Resume(0)
	hands(s)
	return viewOf(s)
}

func tap(s *engine.Session, b engine.Button, times int) {
	for range times {
		s.Tap(b)
	}
}

func TestEachAnswerSolvesItsPuzzleWithButtonsThatAPhoneHas(t *testing.T) {
	buttons := map[string]engine.Button{
		"left": engine.Left, "right": engine.Right, "down": engine.SoftDrop, "drop": engine.HardDrop,
		"cw": engine.TurnClockwise, "ccw": engine.TurnAnticlockwise, "hold": engine.Hold,
	}
	eachPuzzle(t, func(t *testing.T, p Puzzle) {
		end := play(t, p, func(s *engine.Session) {
			for move := range strings.FieldsSeq(p.Setup.Puzzle.Answer) {
				word, count, repeats := strings.Cut(move, "*")
				if !repeats {
					count = "1"
				}
				times, err := strconv.Atoi(count)
				require.NoError(t, err)
				require.Contains(t, buttons, word)
				tap(s, buttons[word], times)
			}
		})
		assert.Equal(t, engine.Completed, end.Outcome)
		_, err := p.Setup.AnswerReplay()
		assert.NoError(t, err, "it also plays itself")
	})
}

func TestEveryPieceIsInViewFromTheStart(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p Puzzle) {
		position := p.Setup.Position
		assert.True(t, position.QueueEnds)
		assert.LessOrEqual(t, len(position.Queue), 1+engine.MaxPreviews)
		assert.Len(t, position.Queue, p.Setup.Goal.WithinPieces)
	})
}

func TestNoPuzzleRepeatsAnothersIDOrBoardOrItsMirror(t *testing.T) {
	outline := strings.NewReplacer("I", "X", "O", "X", "T", "X", "S", "X", "Z", "X", "J", "X", "L", "X").Replace
	ids, boards := map[string]bool{}, map[string]string{}
	eachPuzzle(t, func(t *testing.T, p Puzzle) {
		board, mirror := outline(string(p.Setup.Position.Board)), outline(string(p.Setup.Position.Mirrored().Board))
		assert.False(t, ids[p.ID])
		assert.Empty(t, boards[board])
		ids[p.ID], boards[board], boards[mirror] = true, p.ID, p.ID
	})
	assert.GreaterOrEqual(t, len(ids), 60)
}

func TestThePacksStartSmallAndNeedNoHoldAtFirst(t *testing.T) {
	const packsWithoutHold = 3
	packs := all(t)
	for i, pack := range packs {
		assert.Less(t, len(pack.Idea), 150)
		pieces := 0
		for j, p := range pack.Puzzles {
			assert.GreaterOrEqual(t, p.Setup.Goal.WithinPieces, pieces, p.ID)
			if pieces = p.Setup.Goal.WithinPieces; i < packsWithoutHold || j == 0 {
				assert.NotContains(t, p.Setup.Puzzle.Answer, "hold", p.ID)
			}
		}
	}
	assert.Len(t, packs[0].Puzzles[0].Setup.Position.Queue, 1, "a first tuck")
	assert.Equal(t, engine.Pieces("T"), packs[1].Puzzles[0].Setup.Position.Queue, "a first T-spin")
}

func BenchmarkAll(b *testing.B) {
	for b.Loop() {
		all(b)
	}
}
