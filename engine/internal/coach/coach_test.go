package coach

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

func piecesOf(letters string) (pieces []rules.Piece) {
	for _, letter := range letters {
		pieces = append(pieces, rules.PieceOf(letter))
	}
	return pieces
}

func puzzle(queue string, rows ...string) *field.Config {
	c := &field.Config{
		Rules: rules.Find("modern", rules.Newest), Width: 10, Height: 20, Level: 1,
		Handling: field.DefaultHandling(), Start: field.Start{Queue: piecesOf(queue)},
	}
	for _, row := range slices.Backward(rows) {
		c.Stack = append(c.Stack, piecesOf(row))
	}
	return c
}

// lockAfter taps keys on a copy of a game and drops the piece: < > shift, c a turn, and v goes to the ground.
func lockAfter(game field.Field, keys string) field.Lock {
	buttons := map[rune]field.Button{
		'<': field.Left, '>': field.Right, 'c': field.TurnClockwise, 'a': field.TurnAnticlockwise,
		'v': field.SoftDrop, '!': field.HardDrop,
	}
	for _, key := range strings.ReplaceAll(keys, "v", strings.Repeat("v", 25)) + "!" {
		game.Apply(field.Input{Verb: field.Tap, Button: buttons[key]})
	}
	return game.LastLock
}

func rows(count int, row string) []string { return slices.Repeat([]string{row}, count) }

func turnOf(f *field.Field, keys string) Turn {
	lock := lockAfter(*f, keys)
	return Turn{Before: f, Move: bot.Move{Pose: lock.Pose, Spin: lock.Spin}}
}

func points() Aim { return Aim{Weights: PointWeights(modernGame(nil).Rules), Unit: Points} }

func judge(t *testing.T, aim Aim, turn Turn) Judgement {
	j, err := New(aim, turn.Before.Config).Judge(t.Context(), turn)
	require.NoError(t, err)
	return j
}

func TestJudgeGivesTheReason(t *testing.T) {
	clean, quads, dig := Aim{Weights: bot.Clean()}, Aim{Weights: bot.Quads()}, Aim{Weights: bot.Dig()}
	slot := []string{"XXXX......", "XXX...XXXX", "XXXX.XXXXX"}
	tests := []struct {
		name   string
		aim    Aim
		config *field.Config
		chain  int
		keys   string
		want   Fault
	}{
		{"as good as any", clean, puzzle("OIJLTS"), 0, ">>>>", Fault{}},
		{"a lid on two holes", clean, puzzle("IOOJLO", "XXXX..XXX."), 0, "", Fault{CoversHoles, 2}},
		{"over the well", points(), puzzle("OLIJST", rows(4, "XXXXXXXXX.")...), 0, ">>>>", Fault{BlocksWell, 0}},
		{"a T beside its slot", points(), puzzle("TOSZLJ", slot...), 0, ">>>>", Fault{WastesT, 0}},
		{"an O on the slot", points(), puzzle("OTSZLJ", slot...), 0, ">", Fault{ClosesSlot, 0}},
		{"a plain double in a race", clean, puzzle("OTSZLJ", "XXXXXXXX..", "XXXXXXXX.."), 0, ">>>>", Fault{}},
		{"an I beside the well", quads, puzzle("IOOSZO", rows(8, "XXXXXXXXX.")...), 0, "<<<", Fault{WastesI, 0}},
		{"a single in a chain", points(), puzzle("LOIJSZ", "XXXXXX....", "XXXXXXXXX.", "XXXXXXXXX."), 2, "a>>>>>", Fault{BreaksChain, 0}},
		{"an O short of a perfect clear", points(), puzzle("OSZSZS", rows(2, "XXXXXXXX..")...), 0, "<<<<", Fault{MissesPerfectClear, 1}},
		{"a column short", clean, puzzle("OSZSZS", rows(4, "XXXXXXXX..")...), 0, ">>>", Fault{Slips, 1}},
		{"on top of a hole", dig, puzzle("OOLJIT", "XX.....XXX", "X.XXXXXXXX", "XXXX.XXXXX"), 0, "<<<<", Fault{BuriesHole, 0}},
		{"into the sky", clean, puzzle("OIJLTS", rows(19, "...XXXX...")...), 0, "", Fault{TopsOut, 0}},
		{"a tower", clean, puzzle("IOOOOO", rows(12, "XXXXXX....")...), 0, "c<<", Fault{StacksHigh, 4}},
		{"a second shaft", quads, puzzle("OOSZOO", slices.Concat(rows(1, ".XX......."), rows(4, "XXXXXXXXX."))...), 0, "<<<", Fault{OpensSecondWell, 3}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			f := field.New(test.config)
			f.Chain.Difficult = test.chain
			j := judge(t, test.aim, turnOf(f, test.keys))
			if j.loss < mistakeLoss {
				j.fault = Fault{}
			}
			assert.Equal(t, test.want, j.fault)
		})
	}
}

func TestACheapClearIsALossUntilTheClockRunsOut(t *testing.T) {
	ultra := points()
	ultra.TimeLimit = 120 * rules.Second
	lossAt := func(aim Aim, now rules.Micros) bot.Value {
		config := puzzle("LOJISZ", "XXXXXX....", "XXXXXXXXX.", "XXXXXXXXX.")
		config.Relaxed = true // the piece waits for the clock
		f := field.New(config)
		f.Advance(now)
		f.Stats.Pieces = int(now / rules.Second)
		return judge(t, aim, turnOf(f, "a>>>>>")).loss
	}
	assert.GreaterOrEqual(t, lossAt(ultra, 30*rules.Second), mistakeLoss)
	assert.Zero(t, lossAt(ultra, 119*rules.Second))
	assert.Zero(t, lossAt(Aim{Weights: bot.Clean(), Unit: Seconds}, 30*rules.Second))
}

func TestWaitingGarbageMakesAClearUrgent(t *testing.T) {
	f := field.New(puzzle("OSZSZO", slices.Concat(rows(2, "XXXXXXXX.."), rows(12, "XXXXX.XXXX"))...))
	calm := judge(t, points(), turnOf(f, "<<<<"))
	f.Receive(8)
	pressed := judge(t, points(), turnOf(f, "<<<<"))
	assert.NotEqual(t, TopsOut, calm.fault.Reason)
	assert.Equal(t, TopsOut, pressed.fault.Reason)
}

func TestAHintLeadsToAPerfectClearInView(t *testing.T) {
	f := field.New(puzzle("IJTSZLO", "XXX.....XX", "XXX....XXX", "XXX...XXXX", "XXX....XXX"))
	c := New(Aim{Weights: bot.Clean()}, f.Config)
	for range 4 {
		move, err := c.Suggest(t.Context(), f)
		require.NoError(t, err)
		Play(f, move)
	}
	assert.True(t, f.LastLock.Perfect)
}

func retroPuzzle(level int, queue string, stack ...string) *field.Field {
	config := puzzle(queue, stack...)
	config.Rules, config.Level = rules.Find("retro", rules.Newest), level
	return field.New(config)
}

func TestRetroAdviceIsInReachOfAHeldShift(t *testing.T) {
	for level, lines := range map[int]int{0: 4, 19: 0} {
		f := retroPuzzle(level, "OIO", rows(12, ".XXXXXXXXX")...)
		Play(f, bot.Move{Pose: rules.Pose{Piece: rules.O, X: 9, Y: 13}})
		move, err := New(Aim{Weights: bot.Quads()}, f.Config).Suggest(t.Context(), f)
		require.NoError(t, err)
		b := boardOf(f)
		assert.Equal(t, lines, b.linesOf(move.Pose), "level %d", level)
	}
}

// Under Retro a soft drop held over from the last piece keeps the next from shifting, until it is let go.
func TestAdviceUnderRetroLetsGoOfSoftDropFirst(t *testing.T) {
	f := retroPuzzle(0, "OOO", rows(2, "..XXXXXXXX")...)
	f.Apply(field.Input{Verb: field.Press, Button: field.SoftDrop})

	move, err := New(Aim{Weights: bot.Clean()}, f.Config).Suggest(t.Context(), f)
	require.NoError(t, err)
	assert.Equal(t, rules.Pose{Piece: rules.O, X: 1, Y: 1}, move.Pose)
	_, fault := Shorter(f, field.Lock{Pose: move.Pose}, 6)
	assert.True(t, fault)
}

func TestALockOverTheRimIsFatalOnlyUnderRetro1(t *testing.T) {
	for version, fatal := range map[int]bool{1: true, 2: false} {
		config := puzzle("IO", rows(18, "X.........")...)
		config.Rules, config.Level = rules.Find("retro", version), 0
		upright := bot.Move{Pose: rules.Pose{Piece: rules.I, Facing: 1, X: 0, Y: 19}}
		j := judge(t, Aim{Weights: bot.Clean()}, Turn{field.New(config), upright})
		assert.Equal(t, fatal, j.fault.Reason == TopsOut, "version %d", version)
	}
}

func TestLossesAreToldInTheModesUnit(t *testing.T) {
	game := modernGame(nil)
	measure := func(aim Aim, level int, loss bot.Value) float64 {
		return aim.ScaleOf(game, level, rules.Second/2).Measure(loss)
	}
	assert.InDelta(t, 2400, measure(points(), 3, 4*quadLine), 0)
	assert.InDelta(t, 4, measure(Aim{Weights: points().Weights, Unit: LinesSent}, 3, 4*quadLine), 0)
	assert.InDelta(t, 2.5, measure(Aim{Weights: bot.Clean(), Unit: Seconds}, 3, 2*extraLine), 0)
}
