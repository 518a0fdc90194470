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
	// tolerance is the difference of value that is taste, or the search's own noise.
	tolerance bot.Value = 150
	// mistakeLoss is the least loss that is called a mistake.
	mistakeLoss bot.Value = 100
	// fatalLoss is the loss of a placement that throws the game away, and the most of any.
	fatalLoss bot.Value = 4000
	// halfQuality is the flaws of a stack that rate 50 of 100.
	halfQuality = 1500
)

const (
	// humanGap is the time between the presses of a quick player. The coach
	// suggests nothing that gravity would not leave such a player time for.
	humanGap = 60 * rules.Millisecond
	// plainPerfectClear is the most pieces of a perfect clear that a player can be expected to see.
	plainPerfectClear = 4
	// fadingPieces is how many pieces before the clock's end the stack starts to matter less.
	fadingPieces = 16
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
	// loss is by the whole search, and damage by a glance at the stack.
	loss, damage bot.Value
	fault        Fault
	// harmful is set if the fault shows on the board, and hopeless if every move loses the game.
	harmful, hopeless bool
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

// Suggest returns the best move for the piece in play.
func (c *Coach) Suggest(ctx context.Context, f *field.Field) (bot.Move, error) {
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
	j.loss, j.fault = c.weigh(turn.Before, played, best)
	j.harmful = played.harms(best, j.fault)
	j.loss, j.damage, err = c.reconsider(ctx, Turn{turn.Before, played.Move}, j.loss)
	return j, err
}

// reconsider drops the loss of a move that the expert would make, and finds the damage of any other.
func (c *Coach) reconsider(ctx context.Context, turn Turn, loss bot.Value) (_, damage bot.Value, err error) {
	if loss == 0 {
		return 0, 0, nil
	}
	if c.expert != nil && !c.seesTheEnd(turn.Before) {
		if choice, err := c.expert.Best(ctx, turn.Before); err != nil || choice.Move == turn.Move {
			return 0, 0, err
		}
	}
	damage, err = c.damage(ctx, turn)
	return loss, damage, err
}

// costOf is the loss that a player is told. The search's loss supposes flawless play from
// there on, while damage to the stack costs any player, so each counts for half.
func costOf(loss, damage bot.Value) bot.Value { return (loss + min(damage, 3*loss, fatalLoss)) / 2 }

func (c *Coach) damage(ctx context.Context, turn Turn) (bot.Value, error) {
	tidiest, err := c.glance.Best(ctx, turn.Before)
	if err != nil {
		return 0, err
	}
	played, err := c.glance.BestOf(ctx, turn.Before, turn.Move)
	return max(tidiest.Value-played.Value, 0), err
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

// weigh returns how much worse a placement is than another, and why.
func (c *Coach) weigh(f *field.Field, played, best *option) (bot.Value, Fault) {
	shortfall := best.Value - played.Value
	if shortfall <= 0 || played.Status == field.Finished || best.AlwaysTopsOut() {
		return 0, Fault{}
	}
	fault := c.explain(f, played, best)
	loss := shortfall - tolerance
	switch {
	case fault.Reason == TopsOut:
		return fatalLoss, fault
	case c.wastesLines(f, played, best):
		// Those lines are gone for certain, so that much is no matter of taste.
		loss = max(loss, min(shortfall, 2*quadLine*bot.Value(played.Clear.Lines)))
	case !played.harms(best, fault):
		// With no plain harm to show, much of it is the luck of the pieces that follow.
		loss = shortfall/2 - tolerance
	}
	if left := c.aim.piecesLeft(f); left < fadingPieces && !c.seesTheEnd(f) {
		loss = loss * bot.Value(left) / fadingPieces
	}
	return min(max(loss, 0), fatalLoss), fault
}

// harms reports whether a fault can be seen on the board, or lies only in what the better line goes on to.
func (o *option) harms(better *option, fault Fault) bool {
	switch fault.Reason {
	case NoReason, RoughSurface, MissesSpin, BuriesHole:
		return false
	case WastesT, WastesI:
		return better.Clear.Lines > 0
	case MissesPerfectClear:
		return fault.Count <= plainPerfectClear
	case Slips:
		return o.effect.covered.count() > 0 || better.Clear.Lines > o.Clear.Lines || o.Features.Slots != better.Features.Slots
	}
	return true
}

// wastesLines reports whether a placement takes a cheap clear that nothing called for.
func (c *Coach) wastesLines(f *field.Field, played, best *option) bool {
	holes := holesOf(&f.Well)
	safe := f.Well.StackHeight()+f.Waiting() <= f.Well.Height/2 && holes.count() == 0
	ending := c.seesTheEnd(f) || f.LinesLeft() > 0 && f.LinesLeft() < 4
	return c.aim.paysForBigClears() && isCheap(played.Clear) && !isCheap(best.Clear) && safe && !ending
}

func (c *Coach) explain(f *field.Field, worse, better *option) Fault {
	fault := (&contrast{c.mover, boardOf(f), worse, better}).explain()
	if c.wastesLines(f, worse, better) && fault.Reason != BreaksChain && (fault.Reason == Slips || !worse.harms(better, fault)) {
		return Fault{ClearsCheaply, worse.Clear.Lines}
	}
	return fault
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
