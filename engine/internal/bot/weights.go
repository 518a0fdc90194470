package bot

import "minofall/engine/internal/rules"

// Value is how much the bot likes something. A covered hole costs a few hundred.
type Value int

// Weights is a way of judging play. A position is worth the sum of its
// Features, each times its weight, plus the rewards on the way.
type Weights struct {
	// Danger weighs the square of the rows above half the board's height.
	Height, Danger                    Value
	Holes, Overhangs, HoleRows, Cover Value
	// HoleUpkeep is the percentage of those four that is paid again for each piece that
	// they last. Without it, a hole would be free if perfect play could mend it in time.
	HoleUpkeep                 Value
	Bumps, Cliffs, Pits, Edges Value
	// WellAtWall and WellByWall are for a well in the outermost column and the next.
	WellRows, WellAtWall, WellByWall Value
	// DeepWell weighs the part of WellDepth that one I piece cannot fill.
	WellDepth, DeepWell               Value
	EmptySlot, SingleSlot, DoubleSlot Value
	// Chain is for having a back-to-back to continue.
	Chain, HeldT, HeldI Value

	// The rewards. Sent and Dug are for each line; Single to Quad are for clears without a full spin.
	Sent, Dug                    Value
	Single, Double, Triple, Quad Value
	SpinSingle, SpinDouble       Value
	// SpinTriple is paid on top of SpinDouble.
	SpinTriple Value
	// WastedT is for a T that is placed without a spin that clears.
	WastedT Value

	// Patterns, if set, judges the stack in place of all its Features but the Height.
	Patterns *PatternTable
}

// Worth values a stack on a board with that many visible rows.
func (w *Weights) Worth(t *Features, rows int) Value {
	worth := w.heightWorth(t.Height, rows) + w.holePenalty(t) +
		w.Bumps*Value(t.Bumps) + w.Cliffs*Value(t.Cliffs) + w.Pits*Value(t.Pits) + w.Edges*Value(t.Edges) +
		w.WellRows*Value(t.WellRows) + w.WellDepth*Value(t.WellDepth) + w.DeepWell*Value(max(t.WellDepth-maxWellDepth, 0)) +
		w.EmptySlot*Value(t.Slots[0]) + w.SingleSlot*Value(t.Slots[1]) + w.DoubleSlot*Value(t.Slots[2])
	switch t.WellInset {
	case 0:
		worth += w.WellAtWall
	case 1:
		worth += w.WellByWall
	}
	return worth
}

func (w *Weights) heightWorth(height, rows int) Value {
	danger := max(height-rows/2, 0)
	return w.Height*Value(height) + w.Danger*Value(danger*danger)
}

// holePenalty is the part of Worth that covered cells take away.
func (w *Weights) holePenalty(t *Features) Value {
	return w.Holes*Value(t.Holes) + w.Overhangs*Value(t.Overhangs) + w.HoleRows*Value(t.HoleRows) + w.Cover*Value(t.Cover)
}

// reserveWorth values what a position has in hand, apart from its stack.
func (w *Weights) reserveWorth(p *position) (worth Value) {
	if p.chain.Difficult > 0 {
		worth += w.Chain
	}
	switch p.held.Piece {
	case rules.T:
		worth += w.HeldT
	case rules.I:
		worth += w.HeldI
	}
	return worth
}

func (w *Weights) reward(piece rules.Piece, r *result) Value {
	reward := w.Sent*Value(r.sent) + w.Dug*Value(r.dug)
	switch {
	case r.Spin == rules.FullSpin && r.Lines == 1:
		return reward + w.SpinSingle
	case r.Spin == rules.FullSpin && r.Lines > 1:
		return reward + w.SpinDouble + w.SpinTriple*Value(r.Lines-2)
	case piece == rules.T:
		reward += w.WastedT
	}
	return reward + [...]Value{0, w.Single, w.Double, w.Triple, w.Quad}[min(r.Lines, 4)]
}
