package engine_test

import (
	"fmt"
	"strings"
	"testing"
)

// These tests guard against faults that players know from other games. Those
// that need a clock or a replay are with the tests of Session and Playback.

const (
	firstPieceFalls  = `{"piece":"T","board":[]}`
	secondPieceAtTop = `{"piece":"O","cells":[[4,19],[4,20],[5,19],[5,20]]}`
)

// expectMoves plays Modern with a T, an O and an I first.
func expectMoves(t *testing.T, moves, want string) {
	t.Helper()
	expectSim(t, fmt.Sprintf(`{"queue":"TOI","moves":%q}`, moves), want)
}

func TestATapAwayFromAHeldDirectionReturnsToTheWall(t *testing.T) {
	expectMoves(t, "+right 400 left", `{"cells":[[6,19],[7,19],[7,20],[8,19]]}`)
	expectMoves(t, "+right 400 left 167", `{"cells":[[7,19],[8,19],[8,20],[9,19]]}`)
}

func TestReleasingOneOfBothDirectionsWaitsAFreshDAS(t *testing.T) {
	const script = `{"queue":"T","handling":{"arr":0},"moves":"+left 200 +right 200 -right %d"}`
	expectSim(t, fmt.Sprintf(script, 166), `{"cells":[[7,19],[8,19],[8,20],[9,19]]}`)
	expectSim(t, fmt.Sprintf(script, 167), `{"cells":[[0,19],[1,19],[1,20],[2,19]]}`)
}

func TestAShiftInTheInstantOfAHardDropMovesTheNextPiece(t *testing.T) {
	expectMoves(t, "+drop +left", `{"board":["....T.....","...TTT...."],"cells":[[3,19],[3,20],[4,19],[4,20]]}`)
}

func TestAHeldHardDropDropsOnePiece(t *testing.T) {
	expectMoves(t, "+drop 500 +drop 1500", `{"piece":"O","board":["....T.....","...TTT...."]}`)
}

func TestAHardDropJustAfterASelfLockLeavesTheNextPieceUp(t *testing.T) {
	expectMoves(t, "down*19 500 132 drop", secondPieceAtTop)
	expectMoves(t, "down*19 500 133 drop", `{"piece":"I"}`)
}

func TestInstantSoftDropHeldPastTheLockLeavesTheNextPieceUp(t *testing.T) {
	const script = `{"queue":"TO","handling":{"sdf":0},"moves":"+down 500 %s"}`
	expectSim(t, fmt.Sprintf(script, "99 -down 500"), secondPieceAtTop)
	expectSim(t, fmt.Sprintf(script, "100"), `{"cells":[[4,2],[4,3],[5,2],[5,3]]}`)
}

func TestSpinningOnTheFloorLocksOnceTheResetsAreSpent(t *testing.T) {
	expectMoves(t, "down*19"+strings.Repeat(" 400 cw", 15)+" 499", firstPieceFalls)
	expectMoves(t, "down*19"+strings.Repeat(" 400 cw", 15)+" 400 cw 400 cw", `{"piece":"O"}`)
}

func TestSlidingOverAGapLocksOnceTheResetsAreSpent(t *testing.T) {
	slides := func(times int) string {
		moves := "down*18" + strings.Repeat(" 400 right 400 left", times)
		return fmt.Sprintf(`{"queue":"OT","board":["XXXXX..XXX"],"moves":%q}`, moves)
	}
	expectSim(t, slides(7), `{"piece":"O"}`)
	expectSim(t, slides(8), `{"piece":"T","board":["....OO....","....OO....","XXXXX..XXX"]}`)
}

func TestTurningAgainstAWallInTheAirDoesNotStopGravity(t *testing.T) {
	expectMoves(t, "cw left*4"+strings.Repeat(" 100 ccw 100 cw left", 25), `{"cells":[[0,13],[0,14],[0,15],[1,14]]}`)
}

func TestAShift400msAfterLandingIsTaken(t *testing.T) {
	expectMoves(t, "down*19 400 left 500", `{"board":["...T......","..TTT....."]}`)
}

func TestATWithBothFrontCornersFilledOverAGapIsAFullSpin(t *testing.T) {
	// The column under the stem stays open.
	const script = `{"queue":"TO","board":["XXXX......","XXX...XXXX","XXXX.XXXXX","XXXX.XXXXX"],"moves":"cw down*17 cw drop"}`
	expectSim(t, script, `{"lines":2,"score":1217,"sent":4}`)
}

func TestASwapLeavesTheQueueAloneAndASecondIsRefused(t *testing.T) {
	const script = `{"queue":"TOISZJLT","moves":"hold drop %s"}`
	expectSim(t, fmt.Sprintf(script, ""), `{"piece":"I","hold":"T","next":"SZJLT"}`)
	expectSim(t, fmt.Sprintf(script, "hold"), `{"piece":"T","hold":"I","next":"SZJLT"}`)
	expectSim(t, fmt.Sprintf(script, "hold hold"), `{"piece":"T","hold":"I","next":"SZJLT"}`)
}
