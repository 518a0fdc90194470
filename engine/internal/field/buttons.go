package field

import "minofall/engine/internal/rules"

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

	softDropping bool
	// softDropAt is when a soft drop held over from the last piece takes effect.
	softDropAt rules.Micros
}

func noButtons() buttonState { return buttonState{shiftAt: Never, softDropAt: Never} }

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
		f.startShift(directionOf(b))
		f.shift(directionOf(b))
	case SoftDrop:
		f.buttons.softDropping, f.buttons.softDropAt = true, Never
		f.fall(byPlayer)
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
}

// startShift starts a fresh DAS wait in a direction, or stops shifting at 0.
func (f *Field) startShift(direction int) {
	f.buttons.direction, f.buttons.charged, f.buttons.blocked, f.buttons.shiftAt = direction, false, false, Never
	if direction != 0 {
		f.buttons.shiftAt = f.Now + f.DAS()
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

func (f *Field) shiftDeadline() rules.Micros {
	if f.buttons.blocked {
		return Never
	}
	return f.buttons.shiftAt
}

func (f *Field) repeatShift() {
	f.buttons.charged = true
	if f.arr() == 0 {
		f.buttons.shiftAt = Never // followHeldButtons does the sliding
		return
	}
	f.buttons.shiftAt += f.arr()
	f.buttons.blocked = !f.shift(f.buttons.direction)
}

// resumeShift resumes a blocked shift on the beat that it would have kept.
func (f *Field) resumeShift() {
	if f.buttons.blocked && f.buttons.shiftAt <= f.Now {
		f.buttons.shiftAt += ((f.Now-f.buttons.shiftAt)/f.arr() + 1) * f.arr()
	}
	f.buttons.blocked = false
}

func (f *Field) startSoftDrop() {
	f.buttons.softDropping, f.buttons.softDropAt = true, Never
	f.fall(byTimer)
}

func (f *Field) softDropIsInstant() bool {
	return f.Rules.Timing.SoftDrop == 0 && f.Handling.SDF == 0
}

// followHeldButtons applies ARR 0 and SDF 0, which move a piece whenever it can move.
func (f *Field) followHeldButtons() {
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
