package bot

import (
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// Move is a placement: where a piece locks, with what spin, and whether the hold is used first.
type Move struct {
	Pose rules.Pose
	Spin rules.Spin
	Hold bool
}

// Press is a tap of a button at a whole millisecond of game time.
type Press struct {
	At     rules.Micros
	Button field.Button
}

// Input returns the press as a game takes it.
func (p Press) Input() field.Input { return field.Input{Verb: field.Tap, Button: p.Button} }

// Plan is the presses that place one piece. It has none if the bot can only wait.
type Plan struct {
	Presses []Press
	// Ends is when the piece has locked or the wait is over, and a new Plan is due.
	Ends rules.Micros

	// The Plan succeeds if the game's count of pieces comes to this, by this lock.
	pieces int
	pose   rules.Pose
	spin   rules.Spin
}

// planRoute plays a route on a copy of the game, drops the piece, and notes the presses.
func planRoute(game *field.Field, route []field.Button, pace Pace) Plan {
	plan := Plan{pieces: game.Stats.Pieces + 1}
	drop := field.HardDrop
	if !game.Rules.HardDrop {
		drop = field.SoftDrop
	}
	// A soft drop takes many taps, and a hard drop may have to outlast the guard.
	for game.Stats.Pieces < plan.pieces && game.Status == field.Playing {
		press := Press{At: game.Now, Button: drop}
		if n := len(plan.Presses); n < len(route) {
			press.Button = route[n]
		}
		plan.Presses = append(plan.Presses, press)
		if game.Apply(press.Input()); game.Stats.Pieces < plan.pieces {
			game.Advance(game.Now + pace.after(press.Button))
		}
	}
	plan.Ends, plan.pose, plan.spin = wholeMillis(game.Now), game.LastLock.Pose, game.LastLock.Spin
	return plan
}

// Perform plays the rest of the Plan on a game.
func (p *Plan) Perform(f *field.Field) {
	for _, press := range p.Presses {
		f.Advance(press.At)
		f.Apply(press.Input())
	}
	f.Advance(p.Ends)
}

// Works reports whether the presses that are left still place the piece as
// intended. They may not if they were postponed, or gravity has quickened.
func (p *Plan) Works(f *field.Field) bool {
	game := *f
	p.Perform(&game)
	return game.Stats.Pieces == p.pieces && game.LastLock.Pose == p.pose && game.LastLock.Spin == p.spin
}

// Postpone moves the Plan, if need be, so that it starts no earlier than a time.
func (p *Plan) Postpone(start rules.Micros) {
	if len(p.Presses) == 0 {
		return
	}
	delay := max(wholeMillis(start)-p.Presses[0].At, 0)
	for i := range p.Presses {
		p.Presses[i].At += delay
	}
	p.Ends += delay
}

// wholeMillis rounds up to a time at which an input can happen.
func wholeMillis(t rules.Micros) rules.Micros { return (t + ms - 1) / ms * ms }
