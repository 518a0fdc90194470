package coach

import (
	"math/bits"
	"slices"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/rules"
)

// Fault is a Reason, with the number that some reasons have.
type Fault struct {
	Reason Reason
	Count  int
}

// option is one way to place a piece, with the best line that follows from it.
type option struct {
	bot.Evaluation
	steps  []step
	after  board
	effect effect
}

// first returns the line's first placement of a kind of piece, and a zero step if it has none.
func (o *option) first(piece rules.Piece) step {
	for _, s := range o.steps {
		if s.Pose.Piece == piece {
			return s
		}
	}
	return step{}
}

// perfectIn returns the pieces that the line takes to empty the board, or 0.
func (o *option) perfectIn() int {
	return 1 + slices.IndexFunc(o.steps, func(s step) bool { return s.clear.Perfect })
}

// contrast is a placement beside a better one.
type contrast struct {
	mover         *bot.Mover
	before        board
	worse, better *option
}

// explain names the plainest fact that holds of the worse placement and not of the
// better. It finds none if the two differ only in what the search makes of them.
func (c *contrast) explain() Fault {
	worse, better := c.worse, c.better
	piece, covered := worse.Pose.Piece, worse.effect.covered.count()
	perfectIn := better.perfectIn()
	if worse.perfectIn() > 0 {
		perfectIn = 0
	}
	wastesT := piece == rules.T && !isSpin(worse.Clear) && isSpin(better.first(rules.T).clear)
	wastesI := piece == rules.I && worse.Clear.Lines < 4 && better.first(rules.I).clear.Lines == 4
	switch {
	case worse.AlwaysTopsOut() && !better.AlwaysTopsOut():
		return Fault{Reason: TopsOut}
	case c.slip() != 0:
		return Fault{Slips, c.slip()}
	case perfectIn > 0 && (perfectIn <= plainPerfectClear || covered == 0):
		return Fault{MissesPerfectClear, perfectIn}
	case wastesT && isSpin(better.Clear):
		return Fault{Reason: WastesT}
	case wastesI && better.Clear.Lines == 4:
		return Fault{Reason: WastesI}
	case c.closesSlot(worse) && !c.closesSlot(better):
		return Fault{Reason: ClosesSlot}
	case c.blocksWell(worse) && !c.blocksWell(better):
		return Fault{Reason: BlocksWell}
	case covered > better.effect.covered.count() || covered > 0 && worse.Features.Holes > better.Features.Holes:
		return Fault{CoversHoles, covered}
	case c.before.chain.Difficult > 0 && worse.Chain.Difficult == 0 && better.Chain.Difficult > 0:
		return Fault{Reason: BreaksChain}
	case better.Clear.Lines > worse.Clear.Lines && !isSpin(better.Clear):
		return Fault{MissesClear, better.Clear.Lines}
	case c.secondWell(worse) > 0 && c.secondWell(better) == 0:
		return Fault{OpensSecondWell, c.secondWell(worse)}
	case wastesT:
		return Fault{Reason: WastesT}
	case wastesI:
		return Fault{Reason: WastesI}
	case c.hasSpin(better) && !c.hasSpin(worse):
		return Fault{Reason: MissesSpin}
	case c.buries(worse) > c.buries(better):
		return Fault{Reason: BuriesHole}
	}
	return c.explainShape()
}

func (c *contrast) explainShape() Fault {
	worse, better := &c.worse.after.well, &c.better.after.well
	switch height := worse.StackHeight(); {
	case height > better.StackHeight() && height > worse.Height/2:
		return Fault{StacksHigh, height - better.StackHeight()}
	case bumpsOf(worse) > bumpsOf(better):
		return Fault{Reason: RoughSurface}
	}
	return Fault{}
}

// slip returns 1 or -1 if the better placement is the worse one, dropped a column to the right or left.
func (c *contrast) slip() int {
	if c.before.isUnderRoof(c.better.Pose) {
		return 0
	}
	return slipOf(c.worse.Move, c.better.Move)
}

func slipOf(played, meant bot.Move) int {
	dx := int(meant.Pose.X - played.Pose.X)
	if played.Hold != meant.Hold || played.Pose.Piece != meant.Pose.Piece || played.Pose.Facing != meant.Pose.Facing || dx*dx != 1 {
		return 0
	}
	return dx
}

func (c *contrast) closesSlot(o *option) bool {
	return !isSpin(o.Clear) && c.before.hasSlot(c.mover) && !o.after.hasSlot(c.mover)
}

func (c *contrast) hasSpin(o *option) bool { return isSpin(o.Clear) || o.after.hasSlot(c.mover) }

// blocksWell reports whether a placement roofs a column that several rows are waiting on.
func (c *contrast) blocksWell(o *option) bool {
	w := &o.after.well
	var waiting [rules.MaxWidth]int
	for y, covered := range o.effect.covered {
		if covered != 0 && w.Rows[y]|covered == w.FullRow() && covered&(covered-1) == 0 {
			waiting[bits.TrailingZeros32(uint32(covered))]++
		}
	}
	return slices.Max(waiting[:]) >= deepWell
}

// secondWell returns the depth of the shallowest deep well, if a placement has added one to another.
func (c *contrast) secondWell(o *option) int {
	if wells := wellsOf(&o.after.well); len(wells) > max(len(wellsOf(&c.before.well)), 1) {
		return wells[0]
	}
	return 0
}

// buries counts the cells that a placement leaves above a hole that was there before it.
func (c *contrast) buries(o *option) (count int) {
	holes := holesOf(&c.before.well)
	for _, at := range c.before.rules.Cells(o.Pose) {
		below := func(row rules.Row) bool { return row>>at.X&1 != 0 }
		if !o.effect.rows.Has(at.Y) && slices.ContainsFunc(holes[:at.Y], below) {
			count++
		}
	}
	return count
}
