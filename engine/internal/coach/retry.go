package coach

import (
	"context"

	"minofall/engine/internal/bot"
)

// Grade is how a second try at a placement compares with the first.
type Grade uint8

// The grades, which the engine's Retry constants describe.
const (
	Worse Grade = iota
	NoBetter
	Better
	Best
)

// Retry is the view of a second try.
type Retry struct {
	Grade Grade
	// Repeats is set if it is the first try over again.
	Repeats bool
	// Fault and Loss are what is wrong with it, unless it is Best.
	Fault
	Loss bot.Value
	// Mended is what the first try did and this one does not, if this one is better.
	Mended Reason
}

// JudgeRetry weighs a move against the first try at its piece, and the move that was advised.
func (c *Coach) JudgeRetry(ctx context.Context, turn Turn, first, advised bot.Move) (Retry, error) {
	f := turn.Before
	var options [3]*option
	for i, move := range [...]bot.Move{turn.Move, first, advised} {
		var err error
		if options[i], err = c.bestOf(ctx, f, move); err != nil {
			return Retry{}, err
		}
	}
	again, before, best := options[0], options[1], options[2]
	loss, fault := c.weigh(f, again, best)
	loss, damage, err := c.reconsider(ctx, Turn{f, again.Move}, loss)
	if err != nil {
		return Retry{}, err
	}
	retry := Retry{Fault: fault, Loss: costOf(loss, damage)}
	switch gain := again.Value - before.Value; {
	case again.Move == before.Move:
		retry.Grade, retry.Repeats = NoBetter, true
	case again.Move == best.Move || loss < mistakeLoss && gain > 0:
		retry = Retry{Grade: Best}
	case gain > tolerance:
		retry.Grade = Better
	case gain >= -tolerance:
		retry.Grade = NoBetter
	}
	if retry.Grade >= Better {
		retry.Mended = c.explain(f, before, again).Reason
	}
	return retry, nil
}
