package coach

import (
	"context"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
)

// clearlyMore is the ratio of two costs from which one try is called better than the other.
const clearlyMore = 1.25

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
	// Fault is what is wrong with it, and Share its cost as a part of the first try's. Both are zero if it is Best.
	Fault
	Share float64
}

// FirstTry is a mistake as its card told it.
type FirstTry struct {
	Played, Advised bot.Move
	Fault           Fault
}

// JudgeRetry weighs a move against the first try at its piece, each by its cost beside the move that was advised.
func (c *Coach) JudgeRetry(ctx context.Context, turn Turn, first FirstTry) (Retry, error) {
	f, move := turn.Before, c.mover.Canonical(turn.Move)
	switch move {
	case first.Advised:
		return Retry{Grade: Best}, nil
	case c.mover.Canonical(first.Played):
		return Retry{NoBetter, first.Fault, 1}, nil
	}
	advised, err := c.bestOf(ctx, f, first.Advised)
	if err != nil {
		return Retry{}, err
	}
	before, err := c.tryBeside(ctx, f, first.Played, advised)
	if err != nil {
		return Retry{}, err
	}
	again, err := c.tryBeside(ctx, f, move, advised)
	if err != nil {
		return Retry{}, err
	}

	if again.mends(before) {
		return Retry{Grade: Best}, nil
	}
	retry := Retry{NoBetter, again.fault, float64(max(again.cost(), mistakeLoss)) / float64(max(before.cost(), mistakeLoss))}
	if retry.Share < 1/clearlyMore {
		retry.Grade = Better
	} else if retry.Share > clearlyMore {
		retry.Grade = Worse
	}
	return retry, nil
}

// tried is one try beside the advised move.
type tried struct {
	value bot.Value
	assessment
}

// mends reports whether a try is as good as the advice. Where only hindsight faulted
// the first, a second that is just as sound may spoil as much.
func (t tried) mends(first tried) bool {
	return t.loss < mistakeLoss && (first.loss >= mistakeLoss || t.value > first.value+tolerance)
}

// BestAmong returns the moves that JudgeRetry would find Best, with the advised one first.
func (c *Coach) BestAmong(ctx context.Context, f *field.Field, first FirstTry, moves []bot.Move) ([]bot.Move, error) {
	advised, err := c.bestOf(ctx, f, first.Advised)
	if err != nil {
		return nil, err
	}
	before, err := c.tryBeside(ctx, f, first.Played, advised)
	if err != nil {
		return nil, err
	}
	best := []bot.Move{first.Advised}
	for _, move := range moves {
		if move == first.Advised || move == c.mover.Canonical(first.Played) {
			continue
		}
		again, err := c.tryBeside(ctx, f, move, advised)
		if err != nil {
			return nil, err
		}
		if again.mends(before) {
			best = append(best, move)
		}
	}
	return best, nil
}

func (c *Coach) tryBeside(ctx context.Context, f *field.Field, move bot.Move, advised *option) (tried, error) {
	o, err := c.bestOf(ctx, f, move)
	if err != nil {
		return tried{}, err
	}
	a, err := c.assess(ctx, f, o, advised)
	return tried{o.Value, a}, err
}
