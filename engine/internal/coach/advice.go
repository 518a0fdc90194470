package coach

import (
	"context"
	"slices"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
)

// Advice is what was wrong with a placement, and what to play instead.
type Advice struct {
	// Fault has no Reason if there is nothing true to say, or nothing better in reach.
	Fault
	// Line places only pieces that the player could see, each where it could be got to.
	Line []bot.Move
}

// Advise finds a better line for a Mistake, whose piece the Turn is.
func (c *Coach) Advise(ctx context.Context, turn Turn, m Mistake) (Advice, error) {
	f := turn.Before
	played, better, err := c.compare(ctx, turn)
	if err != nil {
		return Advice{}, err
	}
	reachable := c.bot.Moves(f)
	if loss, _ := c.weigh(f, played, better); loss >= mistakeLoss {
		better, err = c.preferSlip(ctx, f, reachable, played, better)
	} else {
		// The search sees nothing wrong, so only the set-up that was spoiled tells what was meant.
		reachable = slices.DeleteFunc(reachable, func(move bot.Move) bool { return !slices.Contains(m.keepers, move) })
		if len(reachable) == 0 {
			return Advice{}, nil
		}
		better, err = c.bestOf(ctx, f, reachable...)
	}
	if err != nil {
		return Advice{}, err
	}

	better.steps = playOut(*f, better.Line, func(game *field.Field, move bot.Move) bool {
		return slices.Contains(c.bot.Moves(game), move)
	})
	advice := Advice{Fault: c.explain(f, played, better)}
	if m.spoils && advice.Reason != Slips && !played.harms(better, advice.Fault) {
		advice.Fault = Fault{Reason: SpoilsSetUp}
	}
	for _, s := range better.steps {
		advice.Line = append(advice.Line, s.Move)
	}
	return advice, nil
}

// preferSlip returns the played move, one column over, if that is about as good as the
// best: it is then what the player most likely meant.
func (c *Coach) preferSlip(ctx context.Context, f *field.Field, reachable []bot.Move, played, best *option) (*option, error) {
	beside := slices.DeleteFunc(reachable, func(move bot.Move) bool { return slipOf(played.Move, move) == 0 })
	if len(beside) == 0 || slices.Contains(beside, best.Move) {
		return best, nil
	}
	meant, err := c.bestOf(ctx, f, beside...)
	if err != nil || best.Value-meant.Value <= min(tolerance, (best.Value-played.Value)/4) {
		return meant, err
	}
	return best, nil
}
