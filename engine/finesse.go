package engine

import (
	"context"

	"minofall/engine/internal/coach"
	"minofall/engine/internal/field"
)

// Keystroke is one press of a Button; a Held one is kept down to the wall.
type Keystroke = coach.Keystroke

// FinesseFault is a piece that was placed with more presses than it needed.
type FinesseFault struct {
	// Piece is the number of pieces that had locked before this one.
	Piece  int
	Placed Figure
	// Presses and Shortest count shifts and turns, not drops or the hold.
	// Shortest is empty for a piece that needed only to be dropped.
	Presses  int
	Shortest []Keystroke
}

// Finesse lists the pieces that were placed with more presses than needed.
// Tucks and spins are never among them, and a game played by touch has none.
func (r *Replay) Finesse() []FinesseFault { return r.finesse(context.Background(), r.spec.mainSeat()) }

// FinesseContext is Finesse, but stops when the context ends. Its only error is the context's.
func (r *Replay) FinesseContext(ctx context.Context) ([]FinesseFault, error) {
	return unlessCancelled(ctx, r.finesse(ctx, r.spec.mainSeat()))
}

func (r *Replay) finesse(ctx context.Context, seat Seat) []FinesseFault {
	for e := range r.log.From(0) {
		if ctx.Err() != nil || e.seat == seat && e.Verb == field.Touch {
			return nil
		}
	}
	var faults []FinesseFault
	for p := range r.placements(ctx, seat, 0) {
		if keys, ok := coach.Shorter(&p.spawned, p.after.LastLock, p.presses); ok {
			faults = append(faults, FinesseFault{
				Piece: p.before.Stats.Pieces, Placed: figureAt(p.before.Rules, p.after.LastLock.Pose, p.after.LastLock.Tint),
				Presses: p.presses, Shortest: keys,
			})
		}
	}
	return faults
}
