package field

import (
	"math/bits"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/rules"
)

func standard(id string, queue ...rules.Piece) *Config {
	set := rules.Find(id, rules.Newest)
	return &Config{
		Rules: set, Width: set.Width, Height: set.Height,
		Level: set.Levels.Lowest, Handling: DefaultHandling(), Start: Start{Queue: queue},
	}
}

// rowsOf repeats a row that is written as in a script.
func rowsOf(count int, marks string) [][]rules.Piece {
	var row []rules.Piece
	for _, mark := range marks {
		row = append(row, rules.PieceOf(mark))
	}
	return slices.Repeat([][]rules.Piece{row}, count)
}

func tap(f *Field, buttons ...Button) {
	for _, b := range buttons {
		f.Apply(Input{Verb: Tap, Button: b})
	}
}

func dropUprightAtLeftWall(f *Field) { tap(f, TurnClockwise, Left, Left, Left, Left, Left, HardDrop) }

// holes returns the one empty column of each of the lowest rows.
func holes(t *testing.T, f *Field, rows int) []int {
	t.Helper()
	var columns []int
	for _, row := range f.Well.Rows[:rows] {
		gap := uint32(f.Well.FullRow() &^ row)
		require.Equal(t, 1, bits.OnesCount32(gap))
		columns = append(columns, bits.TrailingZeros32(gap))
	}
	return columns
}

func TestGarbageRisesEightRowsAtMostWithOneHoleAnAttack(t *testing.T) {
	config := standard("modern", rules.I, rules.I)
	config.Seed = 1
	f := New(config)
	f.Receive(6)
	f.Receive(4)
	first, second := int(f.garbage.waiting[0].hole), int(f.garbage.waiting[1].hole)
	require.NotEqual(t, first, second)

	tap(f, HardDrop)
	assert.Equal(t, 2, f.Waiting())
	assert.Equal(t, 9, f.Well.StackHeight())
	tap(f, HardDrop)
	assert.Zero(t, f.Waiting())
	assert.Equal(t, append(slices.Repeat([]int{second}, 4), slices.Repeat([]int{first}, 6)...), holes(t, f, 10))
}

func TestAnAttackFirstCancelsWaitingGarbageAndAClearHoldsTheRestBack(t *testing.T) {
	for waiting, want := range map[int]struct{ left, sentOn int }{0: {0, 4}, 3: {0, 1}, 4: {0, 0}, 7: {3, 0}} {
		config := standard("modern", rules.I)
		config.Stack = rowsOf(5, ".XXXXXXXXX")
		f := New(config)
		f.Receive(waiting)
		dropUprightAtLeftWall(f)
		assert.Equal(t, want.left, f.Waiting())
		assert.Equal(t, want.sentOn, f.TakeAttack())
		assert.Zero(t, f.TakeAttack(), "an attack is taken once")
		assert.Equal(t, 4, f.Stats.Sent)
		assert.Equal(t, 1, f.Well.StackHeight())
	}
}

func TestGarbageEndsTheGameOnlyByPushingACellOutOfTheHiddenRows(t *testing.T) {
	for tower, want := range map[int]Status{19: Playing, 32: Playing, 33: ToppedOut} {
		config := standard("modern", rules.I)
		config.Stack = rowsOf(tower, "X.........")
		f := New(config)
		f.Receive(8)
		tap(f, HardDrop)
		assert.Equal(t, want, f.Status, "a tower of %d", tower)
		assert.Equal(t, want == Playing, f.InPlay())
	}
}

func TestGarbageDoesNotChangeThePieces(t *testing.T) {
	calm, attacked := New(standard("modern")), New(standard("modern"))
	for range 5 {
		attacked.Receive(1)
		tap(calm, HardDrop)
		tap(attacked, HardDrop)
	}
	assert.Equal(t, calm.Next, attacked.Next)
}

func TestMoreAttacksThanTheQueueHoldsStillCount(t *testing.T) {
	f := New(standard("modern"))
	for range maxAttacks + 5 {
		f.Receive(1)
	}
	assert.Equal(t, maxAttacks+5, f.Waiting())
}

func TestNoHoleInTheRubbleIsRightAboveAnother(t *testing.T) {
	for seed := range uint64(200) {
		config := standard("modern")
		config.Seed, config.Rubble, config.RubbleShown = seed, 18, 9
		f := New(config)
		require.Equal(t, 9, f.Well.StackHeight())
		require.Len(t, slices.Compact(holes(t, f, 9)), 9)
	}
}

func TestRubbleIsToppedUpAfterALockThatClearsNothing(t *testing.T) {
	for shown, afterClear := range map[int]int{9: 8, 1: 1} { // with none left it comes at once
		config := standard("modern", rules.I)
		config.Rubble, config.RubbleShown = 18, shown
		f := New(config)
		hole := holes(t, f, shown)[shown-1]
		tap(f, TurnClockwise, Left, Left, Left, Left, Left)
		tap(f, append(slices.Repeat([]Button{Right}, hole), HardDrop)...)
		assert.Equal(t, 17, f.LinesLeft())
		assert.Equal(t, afterClear, f.RubbleShown())
		tap(f, HardDrop)
		assert.Equal(t, shown, f.RubbleShown())
	}
}

func TestEaseStopsShortOfALandingThatWouldLock(t *testing.T) {
	f := New(standard("modern", rules.T))
	tap(f, slices.Repeat([]Button{SoftDrop}, 19)...)
	tap(f, slices.Repeat([]Button{Left, Right}, 6)...)
	tap(f, Left, TurnHalf, TurnHalf) // the last reset lifts the T off the floor
	require.False(t, f.Falling.resting)

	f.Apply(Input{Verb: Ease})
	assert.Zero(t, f.Stats.Pieces)
	tap(f, SoftDrop)
	assert.Equal(t, 1, f.Stats.Pieces)
}

func TestANewLowestRowGivesTheResetsBack(t *testing.T) {
	config := standard("modern", rules.O)
	config.Stack = rowsOf(1, "XXXXX.....")
	f := New(config)
	tap(f, slices.Repeat([]Button{SoftDrop}, 18)...)
	tap(f, slices.Repeat([]Button{Left, Right}, 7)...)
	tap(f, Right, SoftDrop)
	assert.Zero(t, f.Stats.Pieces)
	assert.Equal(t, 15, f.Falling.resets)
}

func TestAShiftDueAtTheInstantOfTheLockComesFirst(t *testing.T) {
	config := standard("modern", rules.T)
	config.Handling.DAS, config.Handling.SDF = 500, 0
	f := New(config)
	tap(f, SoftDrop)
	f.Apply(Input{Verb: Press, Button: Left})
	f.Advance(500 * rules.Millisecond)
	assert.Equal(t, 2, f.Stats.Shifts)
	assert.Zero(t, f.Stats.Pieces)
}

func TestABlockedShiftSleepsAndKeepsItsBeat(t *testing.T) {
	f := New(standard("modern", rules.T, rules.T))
	f.Apply(Input{Verb: Press, Button: Left})
	f.Advance(400 * rules.Millisecond)
	assert.Equal(t, rules.Second, f.Deadline(), "only gravity is due")
	tap(f, HardDrop)
	assert.Equal(t, (167+8*33)*rules.Millisecond, f.Deadline())
}

func TestAClassicSoftDropMustBePressedAgainForTheNextPiece(t *testing.T) {
	f := New(standard("plain", rules.O, rules.O))
	f.Apply(Input{Verb: Press, Button: SoftDrop})
	f.Advance(18 * 50 * rules.Millisecond)
	require.Equal(t, 1, f.Stats.Pieces)
	assert.Equal(t, f.Now+500*rules.Millisecond, f.Deadline())
}

func TestTheColoursOfTheFallingPieceAndTheStack(t *testing.T) {
	for id, want := range map[string][2]rules.Tint{
		"modern": {rules.Cyan, rules.Cyan}, "plain": {rules.Orange, rules.Blue}, "console": {rules.Cyan, rules.White},
	} {
		f := New(standard(id, rules.I))
		falling := f.Falling.Tint
		tap(f, HardDrop)
		assert.Equal(t, want, [2]rules.Tint{falling, f.Grid[0][4].Tint}, id)
	}
}
