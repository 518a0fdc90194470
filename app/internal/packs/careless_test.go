package packs

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

// solves reports whether a puzzle is solved by steering each piece above the stack, and dropping it.
func solves(t *testing.T, p Puzzle, steer func(*engine.Session)) bool {
	end := play(t, p, func(s *engine.Session) {
		for range p.Setup.Goal.WithinPieces {
			steer(s)
			s.Tap(engine.HardDrop)
		}
	})
	require.Equal(t, engine.Ended, end.Phase)
	return end.Outcome == engine.Completed
}

// tour takes the piece over each of its landings, until it is told to stop at one of that height.
func tour(s *engine.Session, stop func(height int) bool) {
	const columns = 10
	for range 4 {
		tap(s, engine.Left, columns)
		for range columns {
			height := 0
			for _, cell := range viewOf(s).Player.Ghost.Points {
				height += cell.Y
			}
			if stop(height) {
				return
			}
			s.Tap(engine.Right)
		}
		s.Tap(engine.TurnClockwise)
	}
}

func steerToLowest(s *engine.Session) {
	lowest := math.MaxInt
	tour(s, func(height int) bool { lowest = min(lowest, height); return false })
	tour(s, func(height int) bool { return height == lowest })
}

func TestNoPuzzleIsSolvedByDroppingPiecesWhereTheyAppearOrLieLowest(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p Puzzle) {
		assert.False(t, solves(t, p, func(*engine.Session) {}))
		assert.False(t, solves(t, p, steerToLowest))
	})
}

func TestThePlayerWhoSeeksTheLowestPlaceSolvesWhatAsksNoMore(t *testing.T) {
	position := engine.Position{Board: "XXXXXXX.XX/XXXXXXX.XX/XXXXXXX.XX", Queue: "I"}
	well := engine.NewSetup(engine.Sandbox, engine.Modern).PuzzleAt(position, engine.Goal{Kind: engine.GoalFloor, WithinPieces: 1})
	assert.True(t, solves(t, Puzzle{Setup: well}, steerToLowest))
}

func TestRandomDropsSeldomSolveAPuzzle(t *testing.T) {
	const tries, mostSolved = 100, 2
	random := rand.New(rand.NewPCG(1, 2))
	anywhere := func(s *engine.Session) {
		tap(s, engine.TurnClockwise, random.IntN(4))
		shift := random.IntN(10) - 4
		tap(s, engine.Left, -shift)
		tap(s, engine.Right, shift)
	}
	eachPuzzle(t, func(t *testing.T, p Puzzle) {
		solved := 0
		for range tries {
			if solves(t, p, anywhere) {
				solved++
			}
		}
		if kind := p.Setup.Goal.Kind; kind == engine.GoalLines || kind == engine.GoalSpin {
			assert.Zero(t, solved, "no straight drop tucks, kicks or spins")
		}
		assert.LessOrEqual(t, solved, mostSolved)
	})
}
