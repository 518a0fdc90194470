package fumen

import (
	"fmt"

	"minofall/engine"
)

// action is the number that follows a page's field: its piece and its flags.
type action struct {
	pose pose
	// rises and mirrors count only if the page locks.
	locks, rises, mirrors bool
	// usualColours is read from the first page alone. Without it, viewers use an arcade game's.
	usualColours bool
	hasComment   bool
}

const kindCodes = 8

const (
	riseFlag = 1 << iota
	mirrorFlag
	colourFlag
	commentFlag
	noLockFlag
	flagsEnd
)

// recode turns a rotation into its code, and a code into its rotation: they run reverse, right, spawn, left.
func recode(r rotation) rotation { return (reverse - r + rotations) % rotations }

// anchorOffset leads from a piece's centre to the cell by which a fumen locates it.
func anchorOffset(kind cell, r rotation) (dx, dy int) {
	switch {
	case kind == kindO && r == left:
		return -1, 1
	case kind == kindO && r == reverse, kind == kindI && r == reverse, kind == kindZ && r == left:
		return -1, 0
	case kind == kindI && r == left, r == spawn && (kind == kindO || kind == kindS || kind == kindZ):
		return 0, 1
	case kind == kindS && r == right:
		return 1, 0
	}
	return 0, 0
}

func unpackAction(number int, f *field) (action, error) {
	next := func(values int) int {
		value := number % values
		number /= values
		return value
	}
	kind := cell(next(kindCodes))
	turns := recode(rotation(next(int(rotations))))
	anchor := next(f.size())
	flags := next(flagsEnd)
	if number != 0 {
		return action{}, fmt.Errorf("%w: the page has flags that do not exist", ErrDamaged)
	}
	a := action{
		locks: flags&noLockFlag == 0, rises: flags&riseFlag != 0, mirrors: flags&mirrorFlag != 0,
		usualColours: flags&colourFlag != 0, hasComment: flags&commentFlag != 0,
	}
	if kind == gap {
		return a, nil
	}
	dx, dy := anchorOffset(kind, turns)
	a.pose = pose{kind, turns, engine.Point{X: anchor%columns - dx, Y: f.height - 1 - anchor/columns - dy}}
	if a.pose.checkInside(f.height) != nil {
		return a, fmt.Errorf("%w: the %s is off the board", ErrDamaged, kind)
	}
	return a, nil
}

// pack leaves out rises and mirrors: the encoder writes what they do as differences.
func (a action) pack(f *field) int {
	var flags, anchor int
	var turns rotation
	if a.usualColours {
		flags |= colourFlag
	}
	if a.hasComment {
		flags |= commentFlag
	}
	if !a.locks {
		flags |= noLockFlag
	}
	if p := a.pose; p.kind != gap {
		dx, dy := anchorOffset(p.kind, p.rotation)
		anchor, turns = (f.height-1-p.centre.Y-dy)*columns+p.centre.X+dx, recode(p.rotation)
	}
	return ((flags*f.size()+anchor)*int(rotations)+int(turns))*kindCodes + int(a.pose.kind)
}
