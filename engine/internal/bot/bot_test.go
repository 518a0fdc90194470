package bot

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

func modernConfig(queue string, rows ...string) *field.Config {
	c := usualConfig(rules.Find("modern", rules.Newest), 1)
	pieces := func(letters string) (out []rules.Piece) {
		for _, letter := range letters {
			out = append(out, rules.PieceOf(letter))
		}
		return out
	}
	c.Queue = pieces(queue)
	for _, row := range slices.Backward(rows) {
		c.Stack = append(c.Stack, pieces(row))
	}
	return c
}

func quick(aim Weights) Skill {
	skill := Full(aim)
	skill.Budget = 1500
	return skill
}

func playPieces(t testing.TB, b *Bot, f *field.Field, pieces int) {
	for f.Stats.Pieces < pieces && f.Status == field.Playing {
		plan, err := b.Plan(t.Context(), f)
		require.NoError(t, err)
		plan.Perform(f)
	}
}

func TestTakesTheClearOnOffer(t *testing.T) {
	tests := map[string]struct {
		config *field.Config
		want   rules.Clear
	}{
		"four lines, from the hold": {
			modernConfig("SI", "X.........", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."),
			rules.Clear{Lines: 4},
		},
		"T-spin double": {
			modernConfig("T", "XXXX......", "XXX...XXXX", "XXXX.XXXXX"),
			rules.Clear{Lines: 2, Spin: rules.FullSpin},
		},
		"T-spin triple": {
			modernConfig("T", "XXX.......", "XX........", "XX.XXXXXXX", "XX..XXXXXX", "XX.XXXXXXX"),
			rules.Clear{Lines: 3, Spin: rules.FullSpin},
		},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			skill, f := Full(Attack()), field.New(test.config)
			skill.Depth = 1
			playPieces(t, New(skill), f, 1)
			assert.Equal(t, test.want, f.LastLock.Clear)
		})
	}
}

func TestKnowsOnlyWhatAPlayerSees(t *testing.T) {
	for _, set := range rules.All() {
		var sights []snapshot
		var plans []Plan
		b := New(quick(ForPoints(set)))
		for seed := range uint64(4) {
			// The seed decides the pieces after these, and the garbage's holes.
			config := usualConfig(set, seed)
			config.Queue = []rules.Piece{rules.S, rules.L, rules.T, rules.O, rules.Z, rules.J}[:1+set.Previews]
			f := field.New(config)
			f.Receive(3)
			v, _ := b.listMoves(f)
			for i := range v.queue {
				v.queue[i].Tint = rules.NoTint
			}
			plan, err := b.Plan(t.Context(), f)
			require.NoError(t, err)
			sights, plans = append(sights, v), append(plans, plan)
			assert.Equal(t, sights[0], v, set.ID)
			assert.Equal(t, plans[0], plan, set.ID)
		}
	}
}

func TestSurvivesFastGravityAndOddBoards(t *testing.T) {
	tests := []struct {
		name, rules          string
		level, width, height int
	}{
		{"instant gravity", "modern", 20, 10, 20},
		{"no hard drop, fast", "retro", 19, 10, 20},
		{"smallest", "modern", 1, rules.MinWidth, rules.MinHeight},
		{"largest", "modern", 1, rules.MaxWidth, rules.MaxHeight},
		{"largest classic", "console", 10, rules.MaxWidth, rules.MaxHeight},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			config := usualConfig(rules.Find(test.rules, rules.Newest), 1)
			config.Level, config.Width, config.Height = test.level, test.width, test.height
			f := field.New(config)
			playPieces(t, New(quick(Survival())), f, 60)
			assert.Equal(t, field.Playing, f.Status)
			assert.Greater(t, f.Stats.Lines*test.width, 60*4/2, "most cells are cleared")
		})
	}
}

func TestDigsThroughRubble(t *testing.T) {
	config := modernConfig("")
	config.Rubble, config.RubbleShown = 18, 9
	f := field.New(config)
	playPieces(t, New(quick(Dig())), f, 120)
	assert.Equal(t, field.Finished, f.Status)
}

func TestSlowRivalPressesBeforeThePieceLocks(t *testing.T) {
	config := modernConfig("")
	config.Level = 20
	f := field.New(config)
	plan, err := New(Rivals()[0]).Plan(t.Context(), f)
	require.NoError(t, err)
	require.NotEmpty(t, plan.Presses)
	assert.Less(t, plan.Presses[0].At, f.Rules.Timing.LockDelay)
}

func TestPostponedPlanWorksUntilThePieceIsGone(t *testing.T) {
	f := field.New(modernConfig("L"))
	plan, err := New(quick(Clean())).Plan(t.Context(), f)
	require.NoError(t, err)
	plan.Postpone(100 * ms)
	assert.Equal(t, 100*ms, plan.Presses[0].At)
	assert.True(t, plan.Works(f))
	plan.Postpone(30 * rules.Second)
	assert.False(t, plan.Works(f))
}

func TestKeepsToItsBudgetAndStopsAllocating(t *testing.T) {
	b, f := New(quick(Attack())), field.New(modernConfig(""))
	playPieces(t, b, f, 10)
	const onePosition = 200 // a position's moves are judged together
	assert.InDelta(t, b.skill.Budget, b.search.evaluated, onePosition)
	assert.Less(t, testing.AllocsPerRun(5, func() { playPieces(t, b, f, f.Stats.Pieces+1) }), 30.0)
}

func TestSearchCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	b := New(Full(Attack()))
	_, err := b.Plan(ctx, field.New(modernConfig("")))
	require.ErrorIs(t, err, context.Canceled)
	assert.Less(t, b.search.evaluated, fullBudget/100)
}

func BenchmarkPlan(b *testing.B) {
	player, f := New(Full(Attack())), field.New(modernConfig(""))
	b.ReportAllocs()
	for b.Loop() {
		playPieces(b, player, f, f.Stats.Pieces+1)
	}
}

func TestRetrosAimOutlastsPlainQuads(t *testing.T) {
	retro := rules.Find("retro", 2)
	piecesBy := func(aim Weights) (pieces int) {
		for seed := range uint64(8) {
			config := usualConfig(retro, seed)
			config.Height = rules.MinHeight // so that top-outs come soon
			f := field.New(config)
			playPieces(t, New(Full(aim)), f, 150)
			pieces += f.Stats.Pieces
		}
		return pieces
	}
	assert.Greater(t, piecesBy(ForPoints(retro)), piecesBy(Quads()))
}
