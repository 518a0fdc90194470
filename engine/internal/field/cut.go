package field

import "minofall/engine/internal/rules"

// startCut begins the DAS cut delay of a piece that has just appeared.
// Rules with a shift of their own have none.
func (f *Field) startCut() {
	f.buttons.fresh = [len(f.buttons.fresh)]bool{}
	if f.Rules.Timing.DAS == 0 {
		f.cutUntil = f.Now + rules.Micros(f.Handling.Cut)*rules.Millisecond
		f.awaitCut()
	}
}

// awaitCut puts off the next shift of a direction that is older than the piece. Its DAS runs on meanwhile.
func (f *Field) awaitCut() {
	b := &f.buttons
	held := Left
	if b.direction > 0 {
		held = Right
	}
	if f.Now >= f.cutUntil || b.direction == 0 || b.fresh[held] {
		return
	}
	if b.shiftAt == Never { // it slides at ARR 0, and needs its timer back
		b.shiftAt = f.Now
	}
	b.shiftAt, b.charged = max(b.shiftAt, f.cutUntil), false
}
