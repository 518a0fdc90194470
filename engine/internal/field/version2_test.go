package field

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/rules"
)

func TestRetrosFirstPieceWaitsUnlessSoftDropIsPressed(t *testing.T) {
	start := func() *Field {
		config := standard("retro", rules.O, rules.O)
		config.Level = 19
		return New(config)
	}
	f := start()
	tap(f, Left, TurnClockwise)
	f.Advance(96*frame - 1)
	require.Zero(t, f.Stats.Pieces)
	assert.EqualValues(t, 19, f.Falling.Pose.Y)
	f.Advance(98 * frame)
	assert.EqualValues(t, 17, f.Falling.Pose.Y)
	framesUntil(t, f, &f.Stats.Spawns)
	assert.Equal(t, f.Now+2*frame, f.Deadline(), "the second piece does not wait")

	for _, in := range []Input{{Verb: Tap, Button: SoftDrop}, {Verb: Ease}} {
		f = start()
		f.Apply(in)
		f.Advance(2 * frame)
		assert.EqualValues(t, 17, f.Falling.Pose.Y, "%+v", in)
	}

	f = start()
	press(f, Left)
	tap(f, SoftDrop)
	f.Advance(2 * frame)
	assert.EqualValues(t, 18, f.Falling.Pose.Y, "with a direction the press drops nothing, but it ends the wait")
}

func TestRetrosEntryDelayGrowsWithTheRowOfTheLock(t *testing.T) {
	for row, frames := range map[int]float64{0: 10, 1: 10, 2: 12, 5: 12, 6: 14, 9: 14, 10: 16, 13: 16, 14: 18, 18: 18, 35: 18} {
		for top, extra := range map[string]float64{"X.........": 0, "XXXX..XXXX": 20} {
			config := standard("retro", rules.O)
			config.Height, config.Stack = 40, append(rowsOf(row, "....XX...."), rowsOf(1, top)...)
			f := New(config)
			lockBySoftDrop(f)
			assert.InDelta(t, frames+extra, framesUntil(t, f, &f.Stats.Spawns), 0, "row %d, %s", row, top)
		}
	}
}

func TestRetroPaysAtTheLockForTheSoftDropStillHeld(t *testing.T) {
	for name, c := range map[string]struct {
		then []Input
		want int64
	}{
		"held":                {nil, 18},
		"let go":              {[]Input{{Verb: Release, Button: SoftDrop}}, 0},
		"paused":              {[]Input{{Verb: ReleaseAll}}, 0},
		"ended by a shift":    {[]Input{{Verb: Tap, Button: Left}}, 0},
		"pressed again":       {[]Input{{Verb: Release, Button: SoftDrop}, {Verb: Press, Button: SoftDrop}}, 12},
		"pressed after eases": {[]Input{{Verb: ReleaseAll}, {Verb: Ease}, {Verb: Ease}, {Verb: Press, Button: SoftDrop}}, 10},
	} {
		f := New(standard("retro", rules.O))
		press(f, SoftDrop)
		waitFrames(f, 10)
		for _, in := range c.then {
			f.Apply(in)
		}
		assert.Zero(t, f.Stats.Score, name)
		framesUntil(t, f, &f.Stats.Pieces)
		assert.Equal(t, c.want, f.Stats.Score, name)
	}
}

func TestRetroLosesTheCellsThatLockAboveTheRim(t *testing.T) {
	for top, height := range map[string]int{".X........": 20, ".XXXXXXXXX": 19} { // a clear brings no lost cell down
		config := standard("retro", rules.I, rules.O)
		config.Stack = append(rowsOf(18, "X........."), rowsOf(1, top)...)
		f := New(config)
		f.moveTo(rules.Pose{Piece: rules.I, Facing: 1, Y: 19}, rules.Slid, false)
		lockBySoftDrop(f)
		framesUntil(t, f, &f.Stats.Spawns)
		assert.Equal(t, height, f.Well.StackHeight(), top)
		assert.Zero(t, f.Grid[height], top)
	}
}

func TestRetroEndsOnlyWhenANewPieceOverlapsTheStack(t *testing.T) {
	config := standard("retro", rules.I, rules.O)
	config.Stack = rowsOf(18, ".....X....")
	f := New(config)
	tap(f, TurnClockwise)
	lockBySoftDrop(f)
	assert.Equal(t, Playing, f.Status)
	waitFrames(f, 18)
	assert.Equal(t, ToppedOut, f.Status)
}

func TestRubbleMayLiftARetroStackOverTheRim(t *testing.T) {
	config := standard("retro", rules.O, rules.O)
	config.Stack, config.Rubble, config.RubbleShown = rowsOf(15, "X........."), 18, 9
	f := New(config)
	lockBySoftDrop(f)
	framesUntil(t, f, &f.Stats.Spawns)
	assert.Equal(t, 24, f.Well.StackHeight(), "only a piece's own cells are lost")
}

// stallingInput is any input but a hard drop. It favours shifts and turns, which stalled version 1.
func stallingInput(r *rand.Rand) Input {
	if r.IntN(10) > 0 {
		return Input{Verb: Tap, Button: []Button{Left, Right, TurnClockwise, TurnAnticlockwise}[r.IntN(4)]}
	}
	handling := randomHandling(r)
	return Input{
		Verb: Verb(r.IntN(int(VerbCount))), Handling: &handling,
		Button: []Button{Left, Right, SoftDrop, TurnClockwise, TurnAnticlockwise, TurnHalf, Hold}[r.IntN(7)],
	}
}

// longestRow plays at random, and returns the longest that a piece stayed in one row, as a share of the time a row.
func longestRow(set *rules.Set, seed uint64) (longest float64) {
	r := rand.New(rand.NewPCG(seed, 0))
	f := New(&Config{
		Rules: set, Width: 4 + r.IntN(8), Height: 10, Seed: seed, Handling: randomHandling(r),
		Level: set.Levels.Starts()[r.IntN(len(set.Levels.Starts()))],
	})
	fall := set.Levels.Fall(f.Stats.Level)
	f.Advance(set.Timing.FirstStep)
	type place struct{ pieces, row int }
	at, since := place{}, f.Now
	for f.Status == Playing && f.Now < 500*fall {
		f.Advance(f.Now + 1 + rules.Micros(r.Int64N(int64(fall/4))))
		f.Apply(stallingInput(r))
		if now := (place{f.Stats.Pieces, int(f.Falling.Pose.Y)}); now != at || !f.InPlay() {
			at, since = now, f.Now
		}
		longest = max(longest, float64(f.Now-since)/float64(fall))
	}
	return longest
}

func TestNoInputsStallAPieceUnderVersion2(t *testing.T) {
	for _, id := range []string{"retro", "plain", "wide", "tall", "turbo", "console"} {
		var before float64
		for seed := range uint64(60) {
			require.Less(t, longestRow(rules.Find(id, 2), seed), 1.0, "%s, seed %d", id, seed)
			before = max(before, longestRow(rules.Find(id, 1), seed))
		}
		assert.Greater(t, before, 2.0, "the same inputs must stall version 1 of %s to show anything", id)
	}
}
