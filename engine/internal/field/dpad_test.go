package field

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/rules"
)

const frame rules.Micros = 16_639

func press(f *Field, b Button)   { f.Apply(Input{Verb: Press, Button: b}) }
func release(f *Field, b Button) { f.Apply(Input{Verb: Release, Button: b}) }

func waitFrames(f *Field, frames rules.Micros) { f.Advance(f.Now + frames*frame) }

// framesUntil lets time pass, and returns how long it took for a count to change.
func framesUntil(t *testing.T, f *Field, count *int) float64 {
	t.Helper()
	start := f.Now
	for before := *count; *count == before; f.Advance(f.Deadline()) {
		require.Equal(t, Playing, f.Status)
	}
	return float64(f.Now-start) / float64(frame)
}

func assertShiftsAfter(t *testing.T, f *Field, frames ...float64) {
	t.Helper()
	var got []float64
	for range frames {
		got = append(got, framesUntil(t, f, &f.Stats.Shifts))
	}
	assert.Equal(t, frames, got)
}

func lockBySoftDrop(f *Field) {
	for f.InPlay() {
		tap(f, SoftDrop)
	}
}

// lockedWhileCharging returns a Retro game whose first piece has just locked, with Left held for that many frames.
func lockedWhileCharging(t *testing.T, frames rules.Micros) *Field {
	t.Helper()
	f := New(standard("retro", rules.O, rules.O))
	for !f.Falling.resting {
		tap(f, SoftDrop)
	}
	waitFrames(f, 48-frames)
	press(f, Left)
	waitFrames(f, frames)
	require.False(t, f.InPlay())
	return f
}

func TestAHeldShiftRepeatsAfterSixteenFramesAndThenEverySix(t *testing.T) {
	f := New(standard("retro", rules.O))
	press(f, Left)
	assertShiftsAfter(t, f, 16, 6, 6)
}

func TestAPressAgainstAWallIsFullyCharged(t *testing.T) {
	f := New(standard("retro", rules.I))
	tap(f, Left, Left, Left)
	press(f, Left)
	waitFrames(f, 2)
	tap(f, TurnClockwise)
	assertShiftsAfter(t, f, 1, 6)
}

func TestARepeatThatIsBlockedIsTriedEveryFrame(t *testing.T) {
	f := New(standard("retro", rules.I))
	tap(f, Left, Left)
	press(f, Left)
	waitFrames(f, 18)
	tap(f, TurnClockwise)
	assertShiftsAfter(t, f, 1, 6)
}

func TestAWallChargeCatchesAGapAtAFrameARow(t *testing.T) {
	config := standard("retro", rules.O)
	config.Level = 29
	config.Stack = append(rowsOf(3, "XXXX......"), append(rowsOf(2, ".........."), rowsOf(15, "XXXX......")...)...)
	f := New(config)
	tap(f, SoftDrop)
	press(f, Left)
	framesUntil(t, f, &f.Stats.Pieces)
	assert.Equal(t, rules.Pose{Piece: rules.O, X: 4, Y: 4}, f.LastLock.Pose)
}

func TestBetweenPiecesTheChargeNeitherGrowsNorIsLost(t *testing.T) {
	handling := MaxHandling()
	for name, inputs := range map[string][]Input{
		"held":          nil,
		"pressed again": {{Verb: Release, Button: Left}, {Verb: Press, Button: Left}},
		"turned round":  {{Verb: Release, Button: Left}, {Verb: Press, Button: Right}},
		"both held":     {{Verb: Press, Button: Right}},
		"other tapped":  {{Verb: Tap, Button: Right}},
		"down tapped":   {{Verb: Tap, Button: SoftDrop}},
		"paused":        {{Verb: ReleaseAll}, {Verb: Press, Button: Left}},
		"new handling":  {{Verb: SetHandling, Handling: &handling}},
	} {
		t.Run(name, func(t *testing.T) {
			f := lockedWhileCharging(t, 11)
			for _, in := range inputs {
				waitFrames(f, 3)
				f.Apply(in)
			}
			framesUntil(t, f, &f.Stats.Spawns)
			assertShiftsAfter(t, f, 5, 6)
		})
	}
}

func TestAPressBetweenPiecesTakesUpTheChargeThatWasLeft(t *testing.T) {
	for want, taps := range map[float64][]Button{16: {Left}, 1: {Left, Left, Left, Left, Left}} { // the fifth meets the wall
		f := New(standard("retro", rules.O, rules.O))
		tap(f, taps...)
		lockBySoftDrop(f)
		press(f, Right)
		framesUntil(t, f, &f.Stats.Spawns)
		assertShiftsAfter(t, f, want)
	}
}

func TestAPressWithAPieceInPlayStartsTheChargeAfresh(t *testing.T) {
	f := lockedWhileCharging(t, 11)
	release(f, Left)
	framesUntil(t, f, &f.Stats.Spawns)
	press(f, Left)
	assertShiftsAfter(t, f, 16)
}

func TestTheEarlierDirectionTakesOverAfterAFreshWait(t *testing.T) {
	f := New(standard("retro", rules.O))
	press(f, Left)
	press(f, Right)
	waitFrames(f, 10)
	release(f, Right)
	assertShiftsAfter(t, f, 16)
	assert.EqualValues(t, 4, f.Falling.Pose.X)
}

func TestACountdownChargesAShiftForThePieceInPlayOrTheNext(t *testing.T) {
	f := New(standard("retro", rules.O, rules.O))
	f.Apply(Input{Verb: Charge, Button: Left})
	assert.Equal(t, 1, f.Stats.Shifts)
	f.Apply(Input{Verb: ReleaseAll})
	lockBySoftDrop(f)
	f.Apply(Input{Verb: Charge, Button: Right})
	assertShiftsAfter(t, f, 10, 6)
}

func TestNothingShiftsWhileSoftDropIsHeld(t *testing.T) {
	f := New(standard("retro", rules.O))
	press(f, Left)
	waitFrames(f, 10)
	press(f, SoftDrop)
	waitFrames(f, 30)
	assert.Equal(t, rules.Pose{Piece: rules.O, X: 4, Y: 19}, f.Falling.Pose, "nor does soft drop start")
	f.Apply(Input{Verb: Ease})
	assert.EqualValues(t, 19, f.Falling.Pose.Y, "even by touch")
	release(f, SoftDrop)
	assertShiftsAfter(t, f, 6)
}

func TestADirectionEndsASoftDropUntilItIsPressedAgain(t *testing.T) {
	f := New(standard("retro", rules.O))
	press(f, SoftDrop)
	waitFrames(f, 4)
	stopped := rules.Pose{Piece: rules.O, X: 5, Y: 16}
	press(f, Right)
	waitFrames(f, 20)
	assert.Equal(t, stopped, f.Falling.Pose)
	release(f, Right)
	waitFrames(f, 20)
	assert.Equal(t, stopped, f.Falling.Pose)
	release(f, SoftDrop)
	tap(f, SoftDrop)
	assert.Equal(t, stopped.Moved(0, -1), f.Falling.Pose)
}
