package field

import (
	"cmp"

	"minofall/engine/internal/rules"
)

// buttonState is the state of the player's buttons and the timers that they run.
type buttonState struct {
	down [ButtonCount]bool

	// direction is the shift being held: -1, 0 or 1.
	direction int
	shiftAt   rules.Micros
	// charged is set once DAS has run out.
	charged bool
	// blocked keeps a shift that cannot move from waking the game until the piece moves.
	blocked bool
	// keptCharge is how much of DAS a DPad has behind it, while its timer is stopped.
	keptCharge rules.Micros
	// fresh marks each direction that has been pressed since the piece appeared.
	fresh [Right + 1]bool

	softDropping bool
	// softDropAt is when a soft drop held over from the last piece takes effect.
	softDropAt rules.Micros
}

func noButtons(keptCharge rules.Micros) buttonState {
	return buttonState{shiftAt: Never, softDropAt: Never, keptCharge: keptCharge}
}

func (b *buttonState) shiftDeadline() rules.Micros {
	if b.blocked {
		return Never
	}
	return b.shiftAt
}

// unblock resumes a blocked shift on the beat that it would have kept.
func (b *buttonState) unblock(now, beat rules.Micros) {
	if b.blocked && b.shiftAt <= now {
		b.shiftAt += ((now-b.shiftAt)/beat + 1) * beat
	}
	b.blocked = false
}

// Pressed reports whether the button is being held.
func (f *Field) Pressed(b Button) bool { return f.buttons.down[b] }

// AnyPressed reports whether a button is being held.
func (f *Field) AnyPressed() bool { return f.buttons.down != [ButtonCount]bool{} }

func directionOf(b Button) int {
	switch b {
	case Left:
		return -1
	case Right:
		return 1
	}
	return 0
}

func (f *Field) press(b Button) {
	if f.buttons.down[b] {
		return
	}
	f.buttons.down[b] = true
	f.Stats.Keys++
	switch b {
	case Left, Right:
		f.buttons.fresh[b] = true
		f.startShift(directionOf(b))
		if f.mayShift() && !f.shift(directionOf(b)) && f.Rules.DPad {
			f.buttons.shiftAt, f.buttons.blocked = f.Now+f.retry(), true // the wall charge
		}
	case SoftDrop:
		f.Stats.SoftDrops++
		f.Falling.waitsUntil, f.Falling.unpaid = 0, 0
		if f.maySoftDrop() {
			f.startSoftDrop(byPlayer)
		}
		f.followHeldButtons()
	case HardDrop:
		f.hardDrop()
	case TurnClockwise:
		f.rotate(rules.Clockwise)
	case TurnAnticlockwise:
		f.rotate(rules.Anticlockwise)
	case TurnHalf:
		f.rotate(rules.Half)
	case Hold:
		f.hold()
	}
}

func (f *Field) release(b Button) {
	if !f.buttons.down[b] {
		return
	}
	f.buttons.down[b] = false
	switch {
	case b == SoftDrop:
		f.buttons.softDropping, f.buttons.softDropAt = false, Never
	case directionOf(b) == 0 || directionOf(b) != f.buttons.direction: // the shift in force goes on
	case f.buttons.down[Left] || f.buttons.down[Right]:
		f.startShift(-f.buttons.direction)
	default:
		f.startShift(0)
	}
}

func (f *Field) charge(b Button) {
	if directionOf(b) == 0 || f.buttons.down[b] {
		return
	}
	f.buttons.down[b] = true
	f.Stats.Keys++
	f.startShift(directionOf(b))
	f.buttons.shiftAt = f.Now
	f.awaitCut()
}

// startShift starts a fresh DAS wait in a direction, or stops shifting at 0.
func (f *Field) startShift(direction int) {
	if f.Rules.DPad {
		f.steer(direction)
		return
	}
	f.buttons.direction, f.buttons.charged, f.buttons.blocked, f.buttons.shiftAt = direction, false, false, Never
	if direction != 0 {
		f.buttons.shiftAt = f.Now + f.DAS()
		f.awaitCut()
	}
}

// DAS returns the wait before a held shift repeats.
func (f *Field) DAS() rules.Micros {
	if fixed := f.Rules.Timing.DAS; fixed > 0 {
		return fixed
	}
	return rules.Micros(f.Handling.DAS) * rules.Millisecond
}

func (f *Field) arr() rules.Micros {
	if fixed := f.Rules.Timing.ARR; fixed > 0 {
		return fixed
	}
	return rules.Micros(f.Handling.ARR) * rules.Millisecond
}

// retry returns the time between tries of a blocked shift.
func (f *Field) retry() rules.Micros { return cmp.Or(f.Rules.Timing.WallRetry, f.arr()) }

func (f *Field) repeatShift() {
	f.buttons.charged = true
	if f.arr() == 0 {
		f.buttons.shiftAt = Never // followHeldButtons does the sliding
		return
	}
	f.buttons.shiftAt = f.Now + f.arr()
	if !f.shift(f.buttons.direction) {
		f.buttons.shiftAt, f.buttons.blocked = f.Now+f.retry(), true
	}
}

func (f *Field) startSoftDrop(cause lockCause) {
	f.buttons.softDropping, f.buttons.softDropAt = true, Never
	f.fall(cause)
}

func (f *Field) softDropIsInstant() bool {
	return f.Rules.Timing.SoftDrop == 0 && f.Handling.SDF == 0
}

// followHeldButtons applies ARR 0 and SDF 0, which move a piece whenever it can move,
// and keeps a DPad's charge in step. It follows every input and timer.
func (f *Field) followHeldButtons() {
	if f.Rules.DPad {
		f.timeCharge()
	}
	for moved := true; moved; {
		moved = false
		for f.buttons.softDropping && f.softDropIsInstant() && f.stepDown(f.Rules.Scoring.SoftDropRow) {
			moved = true
		}
		for f.buttons.charged && f.arr() == 0 && f.shift(f.buttons.direction) {
			moved = true
		}
	}
}
