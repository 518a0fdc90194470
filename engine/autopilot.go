package engine

import (
	"context"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
)

// autopilot is a pilot that plays against a Session's clock. Its bot belongs
// to the thinking goroutine, and all else is behind the Session's lock.
type autopilot struct {
	pilot
	// thinking is set from when a copy of the field is sent until its plan is back.
	thinking bool
	toPlan   chan field.Field
}

// newAutopilot returns nil for a mode without the bot.
func newAutopilot(p *plan) *autopilot {
	var seated pilot
	switch {
	case p.mode.hasRival():
		seated = pilot{seat: rivalSeat, bot: bot.New(bot.Rivals()[p.setup.Rival-1])}
	case p.mode.botPlays:
		seated = pilot{seat: playerSeat, bot: bot.New(bot.Watchable(p.aim()))}
	default:
		return nil
	}
	return &autopilot{pilot: seated, toPlan: make(chan field.Field, 1)}
}

// fly brings the game to a time, with the bot's presses on the way, and sets
// the bot thinking if it has run out of them.
func (a *autopilot) fly(g *game, to micros) {
	a.pressUntil(g, to)
	g.advance(to)
	if !a.thinking && a.needsPlan(g) {
		a.thinking = true
		a.toPlan <- *g.fields[a.seat]
	}
}

// deadline returns when fly next has something to do.
func (a *autopilot) deadline(g *game) micros {
	if a.thinking {
		return field.Never
	}
	return max(a.due(), g.now)
}

// think is the bot's goroutine. It searches off the lock, so a slow processor
// delays the bot's presses and never the player's.
func (s *Session) think(ctx context.Context) {
	a := s.autopilot
	for {
		select {
		case <-ctx.Done():
			return
		case f := <-a.toPlan:
			plan, err := a.bot.Plan(ctx, &f)
			if err != nil {
				return // the Session is closing
			}
			s.change(func() {
				plan.Postpone(s.game.now)
				a.plan, a.thinking = plan, false
			})
		}
	}
}
