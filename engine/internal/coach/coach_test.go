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
		Handling: field.DefaultHandling(), Queue: piecesOf(queue),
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

func TestJudgeGivesTheReason(t *testing.T) {
	tests := []struct {
		name   string
		aim    bot.Weights
		config *field.Config
		chain  int
		keys   string
		reason Reason
		count  int
	}{
		{"as good as any", bot.Clean(), puzzle("OIJLTS"), 0, ">>>>", NoReason, 0},
		{"a lid on two holes", bot.Clean(), puzzle("IOOJLO", "XXXX..XXX."), 0, "", CoversHoles, 2},
		{"over the well", bot.Attack(), puzzle("OLIJST", rows(4, "XXXXXXXXX.")...), 0, ">>>>", BlocksWell, 0},
		{"a T beside its slot", bot.Attack(), puzzle("TOSZLJ", "XXXX......", "XXX...XXXX", "XXXX.XXXXX"), 0, ">>>>", MissesSpin, 0},
		{"a plain double in a race", bot.Clean(), puzzle("OTSZLJ", "XXXXXXXX..", "XXXXXXXX.."), 0, ">>>>", NoReason, 0},
		{"an I beside the well", bot.Quads(), puzzle("IOOSZO", rows(8, "XXXXXXXXX.")...), 0, "<<<", MissesClear, 4},
		{"a single in a chain", bot.Attack(), puzzle("LOIJSZ", "X.........", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."), 2, "a>>>>>", BreaksChain, 0},
		{"on top of a hole", bot.Dig(), puzzle("OOLJIT", "XX.....XXX", "X.XXXXXXXX", "XXXX.XXXXX"), 0, "<<<<", BuriesHole, 0},
		{"into the sky", bot.Clean(), puzzle("OIJLTS", rows(19, "...XXXX...")...), 0, "", TopsOut, 0},
		{"a tower", bot.Clean(), puzzle("IOOOOO", rows(12, "XXXXXX....")...), 0, "c<<", StacksHigh, 4},
		{"a deep shaft", bot.Survival(), puzzle("IOOOOO", rows(4, ".X........")...), 0, "c<<<<", RoughSurface, 0},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			f := field.New(test.config)
			f.Chain.Difficult = test.chain
			lock := lockAfter(*f, test.keys)
			j, err := New(test.aim).Judge(t.Context(), f, bot.Move{Pose: lock.Pose, Spin: lock.Spin})
			require.NoError(t, err)
			assert.Equal(t, test.reason, j.Reason, "%+v", j)
			assert.Equal(t, test.count, j.Count)
		})
	}
}

func TestShorter(t *testing.T) {
	left, toLeft := Keystroke{Button: field.Left}, Keystroke{Button: field.Left, Held: true}
	fast := puzzle("O", rows(3, "..X.......")...)
	fast.Level = 20
	tests := []struct {
		name   string
		config *field.Config
		keys   string
		want   []Keystroke // nil for no fault
	}{
		{"tapped to the wall", puzzle("O"), "<<<<", []Keystroke{toLeft}},
		{"one from the wall", puzzle("O"), "<<<", []Keystroke{toLeft, {Button: field.Right}}},
		{"two taps are the fewest", puzzle("O"), "<<", nil},
		{"there and back", puzzle("T"), "<>", []Keystroke{}},
		{"three turns for one", puzzle("J"), "ccc", []Keystroke{{Button: field.TurnAnticlockwise}}},
		{"the same cells by another facing", puzzle("S"), "cc<", []Keystroke{left}},
		{"a tuck", puzzle("O", "XX........", "..........", ".........."), "<<v<<", nil},
		{"a spin", puzzle("T", "XXXX......", "XXX...XXXX", "XXXX.XXXXX"), "<>cvc", nil},
		{"gravity leaves no time to hold", fast, "<<<<", nil},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			f := field.New(test.config)
			pressed := len(test.keys) - strings.Count(test.keys, "v")
			keys, fault := Shorter(f, lockAfter(*f, test.keys), pressed)
			assert.Equal(t, test.want != nil, fault)
			assert.Equal(t, test.want, keys)
		})
	}
}

// Under Retro a soft drop held over from the last piece keeps the next from shifting, until it is let go.
func TestAdviceUnderRetroLetsGoOfSoftDropFirst(t *testing.T) {
	config := puzzle("OOO", rows(2, "..XXXXXXXX")...)
	config.Rules, config.Level = rules.Find("retro", 2), 0
	f := field.New(config)
	f.Apply(field.Input{Verb: field.Press, Button: field.SoftDrop})

	move, err := New(bot.Clean()).Suggest(t.Context(), f)
	require.NoError(t, err)
	assert.Equal(t, rules.Pose{Piece: rules.O, X: 1, Y: 1}, move.Pose)
	keys, fault := Shorter(f, field.Lock{Pose: move.Pose}, 4)
	assert.True(t, fault)
	assert.Equal(t, []Keystroke{{Button: field.Left, Held: true}}, keys)
}

func TestALockOverTheRimIsFatalOnlyUnderRetro1(t *testing.T) {
	for version, fatal := range map[int]bool{1: true, 2: false} {
		config := puzzle("IO", rows(18, "X.........")...)
		config.Rules, config.Level = rules.Find("retro", version), 0
		upright := bot.Move{Pose: rules.Pose{Piece: rules.I, Facing: 1, X: 0, Y: 19}}
		j, err := New(bot.Clean()).Judge(t.Context(), field.New(config), upright)
		require.NoError(t, err)
		assert.Equal(t, fatal, j.Reason == TopsOut, "version %d", version)
	}
}
