package apptest

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"minofall/engine"
)

// Seeded returns a Modern game that always deals the same pieces.
func Seeded(mode engine.Mode) engine.Setup {
	setup := engine.NewSetup(mode, engine.Modern)
	setup.Seed = 7
	return setup
}

// Play returns a game in which a function has made the first moves, and hard
// drops the rest, a frame apart, until it is over.
func Play(tb testing.TB, setup engine.Setup, opening func(*engine.Session)) *engine.Replay {
	tb.Helper()
	session, err := engine.NewSession(setup)
	require.NoError(tb, err)
	defer session.Close()
	session.Resume(0)
	if opening != nil {
		opening(session)
	}
	for !session.Replay().Summary().Over {
		time.Sleep(Frame)
		session.Tap(engine.HardDrop)
	}
	return session.Replay()
}

// ClearLines returns an opening for Play that plays well until it has that many lines.
func ClearLines(lines int) func(*engine.Session) {
	return func(session *engine.Session) {
		for game := session.Replay().Summary(); game.Lines < lines && !game.Over; game = session.Replay().Summary() {
			Aim(session)
			session.Tap(engine.HardDrop)
			time.Sleep(Frame)
		}
	}
}

// Aim moves the piece to where it would lie lowest and cover least. It is not
// the bot, so that tuning the bot changes no test of a screen.
func Aim(session *engine.Session) {
	var view engine.View
	session.View(&view)
	board := view.Board(engine.FirstSeat)
	var bestTurns, bestShift, bestCost int
	for turns := range 4 {
		for shift := -board.Width; shift <= board.Width; shift++ {
			if cost, fits := dropCost(board, shift); fits && (bestCost == 0 || cost < bestCost) {
				bestTurns, bestShift, bestCost = turns, shift, cost
			}
		}
		session.Tap(engine.TurnClockwise)
		session.View(&view)
	}
	for range bestTurns {
		session.Tap(engine.TurnClockwise)
	}
	for ; bestShift < 0; bestShift++ {
		session.Tap(engine.Left)
	}
	for range bestShift {
		session.Tap(engine.Right)
	}
}

func dropCost(board *engine.Board, shift int) (cost int, fits bool) {
	top := func(x int) (y int) {
		for y = board.StackHeight; y > 0 && board.Stack[y-1][x].Piece == engine.NoPiece; {
			y--
		}
		return y
	}
	points, fall := board.Falling.Points, engine.MaxHeight
	for _, at := range points {
		if x := at.X + shift; x < 0 || x >= board.Width {
			return 0, false
		}
		fall = min(fall, at.Y-top(at.X+shift))
	}
	heights := make([]int, board.Width)
	for x := range heights {
		heights[x] = top(x)
	}
	for _, at := range points {
		cost += 1 + at.Y - fall
		heights[at.X+shift] = max(heights[at.X+shift], at.Y-fall+1)
		if !slices.Contains(points[:], engine.Point{X: at.X, Y: at.Y - 1}) {
			cost += 16 * (at.Y - fall - top(at.X+shift))
		}
	}
	for x := 1; x < len(heights); x++ {
		cost += max(heights[x]-heights[x-1], heights[x-1]-heights[x])
	}
	return cost, true
}
