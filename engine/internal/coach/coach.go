// Package coach judges a person's play. Judge weighs each placement against the
// search's best, Review then reads the whole game with hindsight, and Advise says
// what to do instead. Shorter compares presses with the fewest that would do.
package coach

import (
	"context"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

const (
	// halfQuality is the flaws of a stack that rate 50 of 100.
	halfQuality = 1500
	// hintBudget is the positions that a hint may try in search of a perfect clear.
	hintBudget = 100_000
	// humanGap is the time between the presses of a quick player. The coach
	// suggests nothing that gravity would not leave such a player time for.
	humanGap = 60 * rules.Millisecond
)

// Turn is one piece of a game.
type Turn struct {
	// Before is the game as the piece appeared.
	Before *field.Field
	Move   bot.Move
}

// Judgement is the view of one placement from what the player could see.
type Judgement struct {
	// Quality rates the stack that it left, from 0 to 100.
	Quality int

	before board
	move   bot.Move
	clear  rules.Clear
	// covered counts the holes that it made.
	covered int
	// line is the best line of play from before.
	line []bot.Move
	assessment
	// hopeless is set if every move loses the game.
	hopeless bool
}

// Coach judges play by one Aim, on one size of board. It is for one goroutine at a time.
type Coach struct {
	aim Aim
	// glance looks at one piece's stack alone, as a beginner does.
	bot, glance *bot.Bot
	// expert is a second opinion, where the bot has a stronger judgement than the Aim's. Else it is nil.
	expert *bot.Bot
	mover  *bot.Mover
}

// New returns a Coach for a game, with the bot's full search and a person's hands.
func New(aim Aim, game *field.Config) *Coach {
	glance := skillFor(aim.plainWeights())
	glance.Depth = 1
	c := &Coach{
		aim: aim, bot: bot.New(skillFor(aim.Weights)), glance: bot.New(glance),
		mover: bot.NewMover(game.Rules, game.Width, game.Height),
	}
	if aim.paysForBigClears() && game.Rules.Scoring.Spins {
		c.expert = bot.New(skillFor(bot.Expert()))
	}
	return c
}

func skillFor(weights bot.Weights) bot.Skill {
	skill := bot.Full(weights)
	skill.Pace.Gap, skill.Pace.HoldsShifts = humanGap, true
	return skill
}

// searchFor returns the search for a position. One that sees to the clock's end plays for that.
func (c *Coach) searchFor(f *field.Field) *bot.Bot {
	if !c.seesTheEnd(f) {
		return c.bot
	}
	skill := skillFor(c.aim.lastPieces(f.Rules))
	skill.Depth = c.aim.piecesLeft(f)
	return bot.New(skill)
}

func (c *Coach) seesTheEnd(f *field.Field) bool { return c.aim.piecesLeft(f) <= 1+f.Rules.Previews }

// Suggest returns the best move for the piece in play: the way to a perfect clear, if
// one is in view and the rules pay for it, whatever the mode's aim.
func (c *Coach) Suggest(ctx context.Context, f *field.Field) (bot.Move, error) {
	if f.Rules.Scoring.PerfectSends > 0 {
		perfect, err := c.bot.FindPerfectClear(ctx, f, bot.PerfectQuery{Budget: hintBudget})
		if err != nil {
			return bot.Move{}, err
		}
		if perfect.Outcome == bot.Found {
			return perfect.Line[0], nil
		}
	}
	best, err := c.searchFor(f).Best(ctx, f)
	return best.Move, err
}

// Judge weighs a move against the best one.
func (c *Coach) Judge(ctx context.Context, turn Turn) (Judgement, error) {
	played, best, err := c.compare(ctx, turn)
	if err != nil {
		return Judgement{}, err
	}
	j := Judgement{
		Quality: quality(&played.Evaluation, turn.Before.Well.Height),
		before:  boardOf(turn.Before), move: played.Move, line: best.Line, hopeless: best.AlwaysTopsOut(),
		clear: played.Clear, covered: played.effect.covered.count(),
	}
	j.assessment, err = c.assess(ctx, turn.Before, played, best)
	return j, err
}

// compare gives the played move a whole search to itself, so that any doubt is in its favour.
func (c *Coach) compare(ctx context.Context, turn Turn) (played, best *option, err error) {
	found, err := c.searchFor(turn.Before).Best(ctx, turn.Before)
	if err != nil {
		return nil, nil, err
	}
	if best = newOption(turn.Before, found); best.Move == c.mover.Canonical(turn.Move) {
		return best, best, nil
	}
	played, err = c.bestOf(ctx, turn.Before, turn.Move)
	return played, best, err
}

func (c *Coach) bestOf(ctx context.Context, f *field.Field, moves ...bot.Move) (*option, error) {
	found, err := c.searchFor(f).BestOf(ctx, f, moves...)
	if err != nil {
		return nil, err
	}
	return newOption(f, found), nil
}

func newOption(f *field.Field, found bot.Evaluation) *option {
	o := &option{Evaluation: found, steps: playOut(*f, found.Line, rests), after: boardOf(f)}
	o.effect = o.after.place(found.Move)
	return o
}

// quality is by the same measure in every mode, so that charts can be compared.
func quality(a *bot.Evaluation, rows int) int {
	if a.Status == field.ToppedOut {
		return 0
	}
	clean := bot.Clean()
	return rating(-int(clean.Worth(&a.Features, rows)), halfQuality)
}

func rating(flaw, half int) int { return 100 * half / (half + max(flaw, 0)) }
