package engine

import (
	"context"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
)

// botDriver runs a botPlayer against a Session's clock. Its bot belongs to the
// thinking goroutine, and all else is behind the Session's lock.
type botDriver struct {
	botPlayer
	// thinking is set from when a copy of the field is sent until its plan is back.
	thinking bool
	toPlan   chan field.Field
}

// newBotDrivers returns one for each seat that the bot plays.
func newBotDrivers(spec *gameSpec) []*botDriver {
	var drivers []*botDriver
	for seat, controller := range spec.seating().controllers() {
		if controller == Bot {
			player := botPlayer{seat: Seat(seat), bot: bot.New(spec.botSkill())}
			drivers = append(drivers, &botDriver{botPlayer: player, toPlan: make(chan field.Field, 1)})
		}
	}
	return drivers
}

func (gs *gameSpec) botSkill() bot.Skill {
	if gs.mode.choices.Rival {
		return bot.Rivals()[gs.setup.Rival-1]
	}
	return bot.Watchable(bot.ForPoints(gs.rules))
}

// advanceWithBots brings the game to a time, with the bots' presses in order on
// the way, and sets each bot thinking that has run out of them.
func advanceWithBots(g *game, drivers []*botDriver, to micros) {
	for d := nextToPress(drivers); d != nil && d.due() <= to; d = nextToPress(drivers) {
		d.pressUntil(g, d.due())
	}
	g.advance(to)
	for _, d := range drivers {
		if !d.thinking && d.needsPlan(g) {
			d.thinking = true
			d.toPlan <- *g.field(d.seat)
		}
	}
}

// nextToPress returns nil if no bot has a press planned.
func nextToPress(drivers []*botDriver) (next *botDriver) {
	for _, d := range drivers {
		if len(d.plan.Presses) > 0 && (next == nil || d.due() < next.due()) {
			next = d
		}
	}
	return next
}

// deadline returns when advanceWithBots next has something to do for this bot.
func (d *botDriver) deadline(g *game) micros {
	if d.thinking {
		return field.Never
	}
	return max(d.due(), g.now)
}

// think is a bot's goroutine. It searches off the lock, so a slow processor
// delays the bot's presses and never a person's.
func (s *Session) think(ctx context.Context, d *botDriver) {
	for {
		select {
		case <-ctx.Done():
			return
		case f := <-d.toPlan:
			plan, err := d.bot.Plan(ctx, &f)
			if err != nil {
				return // the Session is closing
			}
			s.update(func() {
				plan.Postpone(s.game.now)
				d.plan, d.thinking = plan, false
			})
		}
	}
}
