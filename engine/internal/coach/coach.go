// Package coach judges a person's play: each placement against the bot's, and
// its presses against the fewest that would do.
package coach

import (
	"context"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// These are in the bot's units, in which a covered hole costs a few hundred.
const (
	// tolerance is the difference of value that is taste, or the search's own noise.
	tolerance = 150
	// mistakeLoss is the least loss that is called a mistake.
	mistakeLoss = 100
	// fatalLoss is the loss of a placement that throws the game away, and the most of any.
	fatalLoss = 10_000
	// halfAccuracy and halfQuality are the loss, and the flaws of a stack, that rate 50 of 100.
	halfAccuracy = 200
	halfQuality  = 1500
)

// humanGap is the time between the presses of a quick player. The coach
// suggests nothing that gravity would not leave such a player time for.
const humanGap = 60 * rules.Millisecond

// Judgement is the coach's view of one placement.
type Judgement struct {
	// Quality rates the stack that it left, from 0 to 100.
	Quality int
	// Loss is how much worse it was than Better; 0 if it was as good.
	Loss   int
	Better bot.Move
	Line []bot.Move
	// Reason and Count are set for a mistake alone.
	Reason Reason
	Count  int
}

// Accuracy rates a placement that lost so much, from 0 to 100.
func Accuracy(loss int) int { return rating(loss, halfAccuracy) }

func rating(flaw, half int) int { return 100 * half / (half + max(flaw, 0)) }

// Coach judges play by one aim. It is for one goroutine at a time.
type Coach struct{ bot *bot.Bot }

// New returns a Coach with the bot's full judgement and a person's hands.
func New(aim bot.Weights) *Coach {
	skill := bot.Full(aim)
	skill.Pace.Gap = humanGap
	return &Coach{bot: bot.New(skill)}
}

// Suggest returns the best move for the piece in play.
func (c *Coach) Suggest(ctx context.Context, f *field.Field) (bot.Move, error) {
	best, err := c.bot.Best(ctx, f)
	return best.Move, err
}

// Judge weighs a move, given the game as its piece appeared.
func (c *Coach) Judge(ctx context.Context, before *field.Field, move bot.Move) (Judgement, error) {
	played, best, err := c.bot.Compare(ctx, before, move)
	if err != nil {
		return Judgement{}, err
	}
	j := Judgement{Quality: quality(&played, before.Well.Height), Better: best.Move, Line: best.Line}
	if played.Status == field.Finished || best.AlwaysTopsOut() {
		return j, nil
	}
	shortfall := int(best.Value - played.Value)
	reason, count := explain(before, &played, &best)
	if reason == RoughSurface {
		// With no plain fault to show, much of it is the luck of the pieces that follow.
		shortfall /= 2
	}
	if j.Loss = min(max(shortfall-tolerance, 0), fatalLoss); j.Loss >= mistakeLoss {
		j.Reason, j.Count = reason, count
	}
	return j, nil
}

// quality is by the same measure in every mode, so that charts can be compared.
func quality(a *bot.Evaluation, rows int) int {
	if a.Status == field.ToppedOut {
		return 0
	}
	clean := bot.Clean()
	return rating(-int(clean.Worth(&a.Features, rows)), halfQuality)
}
