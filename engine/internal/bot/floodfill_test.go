package bot

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

func tap(f *field.Field, b field.Button) { f.Apply(field.Input{Verb: field.Tap, Button: b}) }

func usualConfig(set *rules.Set, seed uint64) *field.Config {
	return &field.Config{
		Rules: set, Width: set.Width, Height: set.Height, Level: set.Levels.Lowest,
		Seed: seed, Handling: field.DefaultHandling(),
	}
}

// caveConfig has a ragged stack full of overhangs, of any height that leaves the piece room.
func caveConfig(set *rules.Set, random *rand.Rand) *field.Config {
	c := usualConfig(set, random.Uint64())
	if random.IntN(3) == 0 {
		c.Width = rules.MinWidth + random.IntN(rules.MaxWidth-rules.MinWidth+1)
		c.Height = rules.MinHeight + random.IntN(rules.MaxHeight-rules.MinHeight+1)
	}
	density := 0.15 + 0.45*random.Float64()
	for range random.IntN(c.Height - 1) {
		row := make([]rules.Piece, c.Width)
		for x := range row {
			if random.Float64() < density {
				row[x] = rules.Rubble
			}
		}
		row[random.IntN(c.Width)] = rules.None
		c.Stack = append(c.Stack, row)
	}
	if set.Scoring.Spins && random.IntN(3) == 0 {
		c.Queue = []rules.Piece{rules.T}
	}
	return c
}

// plainSearch tries every button from every pose on the real field, and drops the piece from each.
func plainSearch(k *pieceTable, start *field.Field) []placement {
	type state struct {
		pose rules.Pose
		last rules.LastMove
	}
	seen, locked := map[state]bool{}, map[placement]bool{}
	var next field.Field
	for todo := []field.Field{*start}; len(todo) > 0; {
		here := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		for button := range field.Hold {
			next = here
			if !next.Pressed(button) {
				tap(&next, button)
			}
			if reached := (state{next.Falling.Pose, next.Falling.LastMove}); next.Stats.Pieces > 0 {
				locked[k.placementOf(next.LastLock.Pose, next.LastLock.Spin)] = true
			} else if !seen[reached] {
				seen[reached] = true
				todo = append(todo, next)
			}
		}
	}
	return slices.Collect(maps.Keys(locked))
}

// agreeOnBoards compares both generators with the plain search, and counts the placements.
func agreeOnBoards(t testing.TB, set *rules.Set, boards int) (placements, spins int) {
	random := rand.New(rand.NewPCG(1, 2))
	b := New(Full(Clean()))
	for board := range boards {
		config := caveConfig(set, random)
		config.Relaxed = true // time is tested apart
		f := field.New(config)
		v, moves := b.listMoves(f)
		want := plainSearch(v.pieceTable, f)

		var routed []placement
		for _, m := range moves {
			if !m.hold {
				routed = append(routed, m.placement)
			}
		}
		deal := field.Deal{Piece: f.Falling.Pose.Piece, Facing: f.Falling.Pose.Facing}
		require.ElementsMatch(t, want, routed, "router, board %d", board)
		require.ElementsMatch(t, want, v.placements(nil, new(floodFill), &v.start, deal), "flood, board %d", board)
		for _, at := range want {
			if placements++; at.spin != rules.NoSpin {
				spins++
			}
		}
	}
	return placements, spins
}

func TestMovesAgreeWithPlainSearch(t *testing.T) {
	for _, set := range rules.All() {
		t.Run(set.ID, func(t *testing.T) {
			boards := 8
			if set.Scoring.Spins {
				boards = 60
			}
			_, spins := agreeOnBoards(t, set, boards)
			require.Equal(t, set.Scoring.Spins, spins > 0, "the boards must offer spins where the rules have them")
		})
	}
}

func BenchmarkMovesAgreeWithPlainSearch(b *testing.B) {
	for _, set := range rules.All() {
		b.Run(set.ID, func(b *testing.B) {
			for b.Loop() {
				placements, spins := agreeOnBoards(b, set, 1000)
				b.ReportMetric(float64(placements), "placements")
				b.ReportMetric(float64(spins), "spins")
			}
		})
	}
}

func TestHeavyMovesAgreeWithAPieceThatIsAlwaysDown(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for board := range 100 {
		config := caveConfig(rules.Find("modern", rules.Newest), random)
		config.Relaxed, config.Handling.SDF = true, 0
		f := field.New(config)
		v := newSnapshot(newPieceTable(f.Rules, config.Width, config.Height), f)
		v.instantGravity = true
		f.Apply(field.Input{Verb: field.Press, Button: field.SoftDrop})
		require.ElementsMatch(t, plainSearch(v.pieceTable, f), v.placements(nil, new(floodFill), &v.start, v.queue[0]), "board %d", board)
	}
}

// Every route must end in its move at any gravity, and the search's model must agree on the outcome.
func TestRoutesAndOutcomesHoldOnTheRealField(t *testing.T) {
	for _, set := range rules.All() {
		t.Run(set.ID, func(t *testing.T) {
			random := rand.New(rand.NewPCG(5, 6))
			for board := range 12 {
				skill := Rivals()[board%len(Rivals())]
				b, config := New(skill), caveConfig(set, random)
				config.Level += random.IntN(20)
				f := field.New(config)
				v, moves := b.listMoves(f)
				for i, m := range moves {
					what := fmt.Sprintf("board %d, %+v", board, m)
					game, model := *f, v.start
					plan := planRoute(&game, b.router.route(i), skill.Pace)
					achieved := v.play(&model, m)
					require.Equal(t, m.placement, v.placementOf(game.LastLock.Pose, game.LastLock.Spin), what)
					require.Equal(t, stackOf(&game.Well), model.stack, what)
					require.Equal(t, game.LastLock.Clear, achieved.Clear, what)
					require.Equal(t, game.Held.Piece, model.held.Piece, what)
					require.True(t, plan.Works(f), what)
					if !game.InPlay() && game.Status == field.Playing {
						game.Advance(game.Deadline())
					}
					require.Equal(t, game.Status, model.status, what)
				}
			}
		})
	}
}
