package main

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/rules"
)

const (
	queueLength = 1 + rules.MaxPreviews
	// gameLength is the mean number of searches in a game.
	gameLength = 60
	// worstLines is the most that a position can fall short of the usual, in lines sent. A lost one does.
	worstLines = 15
	// usualMemory is the number of searches over which the usual value of a queue is averaged.
	usualMemory = 500
)

// luck counts the T and I pieces of a queue, which decide much of what any stack can send.
type luck struct{ ts, is int }

// average is a mean that leans to the latest values.
type average struct{ mean, count float64 }

func (a *average) add(value float64) {
	a.count = min(a.count+1, usualMemory)
	a.mean += (value - a.mean) / a.count
}

// selfPlay walks through games a line of play at a time. Each search gets a new
// queue, as the end of a line must be judged without knowing what follows it.
type selfPlay struct {
	player    *bot.Bot
	lineWorth bot.Value
	game      bot.Situation
	// attacked is set for a game in which garbage rises.
	attacked bool
	usual    map[luck]*average
	random   *rand.Rand
}

func newSelfPlay(skill bot.Skill, seed uint64) *selfPlay {
	p := &selfPlay{
		player: bot.New(skill), lineWorth: skill.Weights.Sent,
		usual: map[luck]*average{}, random: rand.New(rand.NewPCG(seed, 0)),
	}
	p.game.Rules = rules.Find("modern", rules.Newest)
	p.restart()
	return p
}

func (p *selfPlay) restart() {
	set := p.game.Rules
	p.game = bot.Situation{Rules: set, Well: rules.Well{Width: set.Width, Height: set.Height}}
	p.attacked = p.random.IntN(4) == 0
}

// collect makes so many searches. It also returns the lines sent a piece, in the games without garbage.
func (p *selfPlay) collect(ctx context.Context, searches int) (samples []sample, sentRate float64, err error) {
	var sent, pieces int
	for range searches {
		p.deal()
		best, err := p.player.Suggest(ctx, &p.game)
		if errors.Is(err, bot.ErrNoMove) {
			p.restart()
			continue
		}
		if err != nil {
			return nil, 0, err
		}
		samples = p.appendSamples(samples, p.advantage(&best))
		if best.AlwaysTopsOut() || p.random.IntN(gameLength) == 0 {
			p.restart()
			continue
		}
		// The middle of a line must be judged too, or the beam would drop it.
		for _, m := range best.Line[:min(1+p.random.IntN(2*queueLength), len(best.Line), p.playable())] {
			if cleared := p.game.Play(m); !p.attacked {
				sent, pieces = sent+p.game.Rules.Scoring.Attack(cleared), pieces+1
			}
		}
		if p.attacked && p.random.IntN(2) == 0 {
			p.raise(1 + p.random.IntN(4))
		}
	}
	return samples, float64(sent) / float64(max(pieces, 1)), nil
}

// playable returns how many moves are sure to leave the queue a piece to swap with the hold.
func (p *selfPlay) playable() int {
	if p.game.Held == rules.None {
		return queueLength - 1
	}
	return queueLength
}

// deal takes a queue from any place in two bags.
func (p *selfPlay) deal() {
	var pieces []rules.Piece
	for range 2 {
		for _, i := range p.random.Perm(rules.PieceCount) {
			pieces = append(pieces, rules.I+rules.Piece(i))
		}
	}
	p.game.Queue = pieces[p.random.IntN(rules.PieceCount):][:queueLength]
}

// advantage returns how much more a search found than is usual with such a queue.
func (p *selfPlay) advantage(best *bot.Evaluation) float64 {
	var dealt luck
	for _, piece := range p.game.Queue {
		switch piece {
		case rules.T:
			dealt.ts++
		case rules.I:
			dealt.is++
		}
	}
	if p.usual[dealt] == nil {
		p.usual[dealt] = &average{}
	}
	usual := p.usual[dealt]
	value := max(float64(best.Value), usual.mean-float64(worstLines*p.lineWorth))
	usual.add(value)
	return value - usual.mean
}

// appendSamples adds the game and its mirror image, each with some of its queue hidden, as it is deep in a search.
func (p *selfPlay) appendSamples(samples []sample, worth float64) []sample {
	for _, game := range [...]bot.Situation{p.game, mirrored(p.game)} {
		game.Queue = game.Queue[:max(p.random.IntN(queueLength+2)-2, 0)]
		samples = append(samples, sample{p.player.PatternsIn(&game), worth})
	}
	return samples
}

// raise pushes the stack up by rows of garbage that share a hole.
func (p *selfPlay) raise(rows int) {
	well := &p.game.Well
	row := well.FullRow() &^ (1 << p.random.IntN(well.Width))
	copy(well.Rows[rows:well.Ceiling()], well.Rows[:])
	for y := range rows {
		well.Rows[y] = row
	}
}

func mirrored(game bot.Situation) bot.Situation {
	twins := [...]rules.Piece{
		rules.I: rules.I, rules.O: rules.O, rules.T: rules.T,
		rules.S: rules.Z, rules.Z: rules.S, rules.J: rules.L, rules.L: rules.J,
	}
	image := game
	image.Held, image.Queue = twins[game.Held], nil
	for _, piece := range game.Queue {
		image.Queue = append(image.Queue, twins[piece])
	}
	for y, row := range game.Well.Rows {
		image.Well.Rows[y] = rules.Row(bits.Reverse32(uint32(row)) >> (32 - game.Well.Width))
	}
	return image
}
