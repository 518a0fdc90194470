package field

import "minofall/engine/internal/rules"

// pad is the state of the player's buttons and the timers that they run.
type pad struct {
	down [ButtonCount]bool

	// direction is the shift being held: -1, 0 or 1.
	direction int
	shiftAt   rules.Micros
	// charged is set once DAS has run out.
	charged bool
	// parked stops a blocked shift from waking the game until the piece moves.
	parked bool

	softDropping bool
	// softDropAt is when a soft drop held over from the last piece takes effect.
	softDropAt rules.Micros
}

func idlePad() pad { return pad{shiftAt: Never, softDropAt: Never} }

// Pressed reports whether the button is being held.
func (f *Field) Pressed(b Button) bool { return f.pad.down[b] }

// AnyPressed reports whether a button is being held.
func (f *Field) AnyPressed() bool { return f.pad.down != [ButtonCount]bool{} }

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
	if f.pad.down[b] {
		return
	}
	f.pad.down[b] = true
	f.Tally.Keys++
	switch b {
	case Left, Right:
		f.steer(directionOf(b))
		f.shift(directionOf(b))
	case SoftDrop:
		f.pad.softDropping, f.pad.softDropAt = true, Never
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
	if !f.pad.down[b] {
		return
	}
	f.pad.down[b] = false
	switch {
	case b == SoftDrop:
		f.pad.softDropping, f.pad.softDropAt = false, Never
	case directionOf(b) == 0 || directionOf(b) != f.pad.direction:
	case f.pad.down[Left] || f.pad.down[Right]:
		f.steer(-f.pad.direction)
	default:
		f.steer(0)
	}
}

func (f *Field) charge(b Button) {
	if directionOf(b) == 0 || f.pad.down[b] {
		return
	}
	f.pad.down[b] = true
	f.Tally.Keys++
	f.steer(directionOf(b))
	f.pad.shiftAt = f.Now
}

// steer starts a fresh DAS wait in a direction, or stops shifting at 0.
func (f *Field) steer(direction int) {
	f.pad.direction, f.pad.charged, f.pad.parked, f.pad.shiftAt = direction, false, false, Never
	if direction != 0 {
		f.pad.shiftAt = f.Now + f.DAS()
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
	if f.pad.parked {
		return Never
	}
	return f.pad.shiftAt
}

func (f *Field) repeatShift() {
	f.pad.charged = true
	if f.arr() == 0 {
		f.pad.shiftAt = Never // followHeldButtons does the sliding
		return
	}
	f.pad.shiftAt += f.arr()
	f.pad.parked = !f.shift(f.pad.direction)
}

// unpark resumes a blocked shift on the beat that it would have kept.
func (f *Field) unpark() {
	if f.pad.parked && f.pad.shiftAt <= f.Now {
		f.pad.shiftAt += ((f.Now-f.pad.shiftAt)/f.arr() + 1) * f.arr()
	}
	f.pad.parked = false
}

func (f *Field) startSoftDrop() {
	f.pad.softDropping, f.pad.softDropAt = true, Never
	f.fall(byItself)
}

func (f *Field) softDropIsInstant() bool {
	return f.Rules.Timing.SoftDrop == 0 && f.Handling.SDF == 0
}

// followHeldButtons applies ARR 0 and SDF 0, which move a piece whenever it can move.
func (f *Field) followHeldButtons() {
	for moved := true; moved; {
		moved = false
		for f.pad.softDropping && f.softDropIsInstant() && f.stepDown(f.Rules.Scoring.SoftDropRow) {
			moved = true
		}
		for f.pad.charged && f.arr() == 0 && f.shift(f.pad.direction) {
			moved = true
		}
	}
}
