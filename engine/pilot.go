package engine

import (
	"context"
	"fmt"
	"time"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// pilot is the bot in one seat of a game. Its presses are logged like a
// person's, so a replay needs no bot.
type pilot struct {
	seat seat
	bot  *bot.Bot
	plan bot.Plan
}

// due returns when the pilot next presses a button, or needs a new plan.
func (p *pilot) due() micros {
	if len(p.plan.Presses) > 0 {
		return p.plan.Presses[0].At
	}
	return p.plan.Ends
}

func (p *pilot) needsPlan(g *game) bool {
	return !g.over() && len(p.plan.Presses) == 0 && p.plan.Ends <= g.now
}

// pressUntil makes the presses that are due by a time. It drops a plan that no longer works.
func (p *pilot) pressUntil(g *game, until micros) {
	for len(p.plan.Presses) > 0 && p.due() <= until {
		press := p.plan.Presses[0]
		if g.advance(press.At); g.over() || !p.plan.Works(g.fields[p.seat]) {
			p.plan = bot.Plan{}
			return
		}
		g.apply(entry{at: press.At, seat: p.seat, Input: press.Input()})
		p.plan.Presses = p.plan.Presses[1:]
	}
}

// PlayBot has the bot play a Demo game at full strength, with no wall clock,
// until that many pieces have locked. It also returns the time spent thinking.
func PlayBot(ctx context.Context, setup Setup, pieces int) (*Replay, time.Duration, error) {
	p, err := newPlan(setup, rules.Newest, rules.Newest)
	switch {
	case err != nil:
		return nil, 0, err
	case !p.mode.botPlays:
		return nil, 0, fmt.Errorf("the bot plays %s games, not %s", Demo, setup.Mode)
	case pieces < 1:
		return nil, 0, fmt.Errorf("the bot needs at least 1 piece to play, not %d", pieces)
	}
	g := newGame(p)
	player := pilot{seat: playerSeat, bot: bot.New(bot.Full(p.aim()))}
	var thinking time.Duration
	for g.player().Tally.Pieces < pieces && !g.over() {
		start := time.Now()
		if player.plan, err = player.bot.Plan(ctx, g.player()); err != nil {
			return nil, 0, err
		}
		thinking += time.Since(start)
		player.pressUntil(g, field.Never)
		g.advance(player.plan.Ends)
	}
	return g.replay(), thinking, nil
}
