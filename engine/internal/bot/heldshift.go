package bot

import (
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// heldShift is a direction that a person holds down, under rules that fix how fast it repeats.
type heldShift struct {
	button field.Button
	// repeatsAt is when it moves the piece again; 0 before a piece's first shift.
	repeatsAt rules.Micros
}

// next returns when a button can next act, and the shift that is held then. A
// direction that was let go, or that missed its beat, starts its wait afresh.
func (h heldShift) next(f *field.Field, b field.Button) (at rules.Micros, then heldShift) {
	timing := &f.Rules.Timing
	switch {
	case b != field.Left && b != field.Right:
		return f.Now, h
	case b == h.button && h.repeatsAt > f.Now:
		return h.repeatsAt, heldShift{b, h.repeatsAt + timing.ARR}
	}
	return f.Now, heldShift{b, f.Now + timing.DAS}
}
