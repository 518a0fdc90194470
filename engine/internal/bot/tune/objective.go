package main

import (
	"context"
	"fmt"
	"math/rand/v2"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// firstSeed keeps the tuner's games apart from the small seeds that figures are reported on.
const firstSeed = 1 << 32

// scenario is one kind of game that weights are tried on.
type scenario struct {
	rules string
	// height is low where the bot would otherwise too seldom be in danger to learn from it.
	height int
	// attackEvery is the mean number of pieces between attacks of one to four rows; 0 for none.
	attackEvery int
}

// objective measures how well weights serve an aim.
type objective struct {
	start          bot.Weights
	scenarios      []scenario
	unit           string
	earned         func(*field.Stats) int64
	pieces, budget int
}

func newObjective(aim string, pieces, budget int) (objective, error) {
	t := objective{pieces: pieces, budget: budget}
	switch aim {
	case "attack":
		t.start, t.unit = bot.Attack(), "lines sent"
		t.scenarios = []scenario{{"modern", 20, 0}, {"modern", 20, 6}}
		t.earned = func(stats *field.Stats) int64 { return int64(stats.Sent) }
	case "quads":
		t.start, t.unit = bot.Quads(), "points"
		t.scenarios = []scenario{{"retro", 20, 0}, {"retro", 15, 0}, {"retro", 15, 0}}
		t.earned = func(stats *field.Stats) int64 { return stats.Score }
	case "survival":
		t.start, t.unit = bot.Survival(), "lines"
		t.scenarios = []scenario{{"plain", 10, 0}, {"console", 10, 0}, {"console", 10, 0}}
		t.earned = func(stats *field.Stats) int64 { return int64(stats.Lines) }
	default:
		return t, fmt.Errorf("unknown aim %q", aim)
	}
	return t, nil
}

// fitness returns what the weights earn a piece. All weights get the same games
// in one round, and a game that tops out earns nothing for its remaining pieces.
func (t objective) fitness(ctx context.Context, weights bot.Weights, round int) (float64, error) {
	skill := bot.Full(weights)
	skill.Budget = t.budget
	player := bot.New(skill)
	var earned int64
	for i, c := range t.scenarios {
		stats, err := c.play(ctx, player, firstSeed+uint64(round*len(t.scenarios)+i), t.pieces)
		if err != nil {
			return 0, err
		}
		earned += t.earned(stats)
	}
	return float64(earned) / float64(t.pieces*len(t.scenarios)), nil
}

func (c scenario) play(ctx context.Context, player *bot.Bot, seed uint64, pieces int) (*field.Stats, error) {
	set := rules.Find(c.rules, rules.Newest)
	game := field.New(&field.Config{
		Rules: set, Width: set.Width, Height: c.height, Level: set.Levels.Lowest,
		Seed: seed, Handling: field.DefaultHandling(),
	})
	attacks := rand.New(rand.NewPCG(seed, 0))
	for game.Stats.Pieces < pieces && game.Status == field.Playing {
		plan, err := player.Plan(ctx, game)
		if err != nil {
			return nil, err
		}
		plan.Perform(game)
		if c.attackEvery > 0 && attacks.IntN(c.attackEvery) == 0 {
			game.Receive(1 + attacks.IntN(4))
		}
	}
	return &game.Stats, nil
}
