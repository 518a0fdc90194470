package coach

import (
	"cmp"
	"context"
	"slices"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
)

const (
	// plainMoves is how many of the moves that look best at a glance are searched as advice.
	plainMoves = 6
	// glanceWeight is how much more a move's value at a glance counts in advice than its value by the search.
	glanceWeight = 3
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
		better, err = c.plainest(ctx, f, reachable, played, better)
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

// plainest picks the move to teach. The best line may need every later piece placed just so,
// so a move that is clearly better than the played one gains by being good as it stands.
// So does the played move, a column over: that is what the player most likely meant.
func (c *Coach) plainest(ctx context.Context, f *field.Field, reachable []bot.Move, played, best *option) (*option, error) {
	before, appeal := boardOf(f), map[bot.Move]bot.Value{}
	for _, move := range reachable {
		glance, err := c.glance.BestOf(ctx, f, move)
		if err != nil {
			return nil, err
		}
		if appeal[move] = glance.Value; !before.isUnderRoof(move.Pose) && slipOf(played.Move, move) != 0 {
			appeal[move] += tolerance
		}
	}
	slices.SortStableFunc(reachable, func(a, b bot.Move) int { return cmp.Compare(appeal[b], appeal[a]) })
	worth := func(o *option) bot.Value { return o.Value + glanceWeight*appeal[o.Move] }
	chosen, enough := best, played.Value+tolerance
	for _, move := range reachable[:min(len(reachable), plainMoves)] {
		o, err := c.bestOf(ctx, f, move)
		if err != nil {
			return nil, err
		}
		if o.Value >= enough && worth(o) > worth(chosen) && c.explain(f, played, o).Reason != NoReason {
			chosen = o
		}
	}
	return chosen, nil
}
