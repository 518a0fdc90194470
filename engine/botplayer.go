package engine

import (
	"context"
	"fmt"
	"time"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// botPlayer is the bot in one seat of a game. Its presses are logged like a
// person's, so a replay needs no bot.
type botPlayer struct {
	seat Seat
	bot  *bot.Bot
	plan bot.Plan
}

// due returns when the botPlayer next presses a button, or needs a new plan.
func (p *botPlayer) due() micros {
	if len(p.plan.Presses) > 0 {
		return p.plan.Presses[0].At
	}
	return p.plan.Ends
}

func (p *botPlayer) needsPlan(g *game) bool {
	return !g.over() && len(p.plan.Presses) == 0 && p.plan.Ends <= g.now
}

// pressUntil makes the presses that are due by a time. It drops a plan that no longer works.
func (p *botPlayer) pressUntil(g *game, until micros) {
	for len(p.plan.Presses) > 0 && p.due() <= until {
		press := p.plan.Presses[0]
		if g.advance(press.At); g.over() || !p.plan.Works(g.field(p.seat)) {
			p.plan = bot.Plan{}
			return
		}
		g.apply(logEntry{at: press.At, seat: p.seat, Input: press.Input()})
		p.plan.Presses = p.plan.Presses[1:]
	}
}

// PlayBot has the bot play a Demo game at full strength, with no wall clock,
// until that many pieces have locked. It also returns the time spent thinking.
// If ctx ends first, its error comes with the game so far.
func PlayBot(ctx context.Context, setup Setup, pieces int) (*Replay, time.Duration, error) {
	spec, err := newGameSpec(setup, rules.Newest, rules.Newest)
	switch {
	case err != nil:
		return nil, 0, err
	case spec.seating() != solo(Bot):
		botModes := modeNames(func(m modeSpec) bool { return m.seats == solo(Bot) })
		return nil, 0, fmt.Errorf("the bot plays %s games, not %s", botModes, setup.Mode)
	case pieces < 1:
		return nil, 0, fmt.Errorf("the bot needs at least 1 piece to play, not %d", pieces)
	}
	g := newGame(spec)
	player := botPlayer{seat: FirstSeat, bot: bot.New(bot.Full(bot.ForPoints(spec.rules)))}
	var thinking time.Duration
	for g.field(player.seat).Stats.Pieces < pieces && !g.over() {
		start := time.Now()
		if player.plan, err = player.bot.Plan(ctx, g.field(player.seat)); err != nil {
			return g.replay(), thinking, err
		}
		thinking += time.Since(start)
		player.pressUntil(g, field.Never)
		g.advance(player.plan.Ends)
	}
	return g.replay(), thinking, nil
}
