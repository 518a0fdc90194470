package coach

import (
	"context"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
)

const (
	// tolerance is the difference of value that is taste, or the search's own noise.
	tolerance bot.Value = 150
	// mistakeLoss is the least loss that is called a mistake.
	mistakeLoss bot.Value = 100
	// fatalLoss is the loss of a placement that throws the game away, and the most of any.
	fatalLoss bot.Value = 4000
	// plainPerfectClear is the most pieces of a perfect clear that a player can be expected to see.
	plainPerfectClear = 4
	// fadingPieces is how many pieces before the clock's end the stack starts to matter less.
	fadingPieces = 16
)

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

// assessment is what is wrong with a placement, beside a better one.
type assessment struct {
	// loss is by the whole search, and damage is what of it any player would suffer.
	loss, damage bot.Value
	fault        Fault
	// harmful is set if the fault shows on the board.
	harmful bool
}

func (c *Coach) assess(ctx context.Context, f *field.Field, played, best *option) (a assessment, err error) {
	a.loss, a.fault = c.weigh(f, played, best)
	if a.harmful = played.harms(best, a.fault); a.loss == 0 {
		return a, nil
	}
	if c.expert != nil && !c.seesTheEnd(f) {
		if choice, err := c.expert.Best(ctx, f); err != nil || choice.Move == played.Move {
			a.loss = 0
			return a, err
		}
	}
	a.damage, err = c.damage(ctx, Turn{f, played.Move})
	if a.passesUpPayOff() {
		a.damage = max(a.damage, a.loss)
	}
	return a, err
}

func (a *assessment) passesUpPayOff() bool {
	return a.harmful && (a.fault.Reason == WastesT || a.fault.Reason == WastesI || a.fault.Reason == MissesPerfectClear)
}

// cost is the loss that a player is told. The search's loss supposes flawless play from
// there on, while the damage costs any player, so each counts for half.
func (a *assessment) cost() bot.Value { return (a.loss + min(a.damage, 3*a.loss, fatalLoss)) / 2 }

// damage returns how much less tidy a move leaves the stack than another could.
func (c *Coach) damage(ctx context.Context, turn Turn) (bot.Value, error) {
	tidiest, err := c.glance.Best(ctx, turn.Before)
	if err != nil {
		return 0, err
	}
	played, err := c.glance.BestOf(ctx, turn.Before, turn.Move)
	return max(tidiest.Value-played.Value, 0), err
}
