package field

import "minofall/engine/internal/rules"

// This file holds what a rules.Set with a DPad does otherwise. The NES counts a
// shift's charge in frames, and only in those in which the piece may shift.
// Here the charge is a timer while it grows, and an amount while it does not.

// mayShift reports whether a direction has any effect at present.
func (f *Field) mayShift() bool {
	return !f.Rules.DPad || f.InPlay() && !f.buttons.down[SoftDrop]
}

// maySoftDrop reports whether soft drop has any effect at present.
func (f *Field) maySoftDrop() bool { return !f.Rules.DPad || f.buttons.direction == 0 }

// steer changes the direction held. Only one that can shift the piece starts its charge afresh.
func (f *Field) steer(direction int) {
	f.buttons.keepCharge(f.Now, f.DAS(), f.retry())
	f.buttons.direction = direction
	if direction == 0 {
		return
	}
	f.buttons.softDropping = false
	if f.mayShift() {
		f.buttons.keptCharge = 0
	}
	f.timeCharge()
}

// timeCharge runs the shift's timer while a held direction can shift, and stops it otherwise.
func (f *Field) timeCharge() {
	switch b := &f.buttons; {
	case b.direction == 0 || !f.mayShift():
		b.keepCharge(f.Now, f.DAS(), f.retry())
	case b.shiftAt == Never:
		b.shiftAt = f.Now + f.DAS() - b.keptCharge
	}
}

// keepCharge stops the shift's timer, and notes how far it had run.
func (b *buttonState) keepCharge(now, das, beat rules.Micros) {
	if b.shiftAt != Never {
		b.unblock(now, beat)
		b.keptCharge, b.shiftAt = das-(b.shiftAt-now), Never
	}
}
