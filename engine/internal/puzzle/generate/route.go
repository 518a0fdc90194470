package main

import (
	"slices"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// skill is what a player does with a piece after a soft drop. Each includes those before it.
type skill int

const (
	dropping skill = iota
	tucking
	turning
	kicking
)

// hands never make a half turn, for which a phone has no gesture.
type hands struct {
	skill skill
	// midAir lets a soft drop stop short of the stack. No answer asks for that.
	midAir bool
}

// falling is a piece on its way.
type falling struct {
	pose    rules.Pose
	last    rules.LastMove
	lowered bool
}

// route returns the fewest keys that make a move, where a soft drop of any length counts as one.
func (t *table) route(w *rules.Well, move bot.Move, h hands) (taps []field.Button, ok bool) {
	spawn, ok := t.Spawn(w, move.Pose.Piece, 0)
	if !ok {
		return nil, false
	}
	target, queue := t.cellsOf(move.Pose), []falling{{pose: spawn}}
	routes := map[falling][]field.Button{queue[0]: nil}
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		landing, last := t.Landing(w, from.pose), from.last
		if landing != from.pose {
			last = rules.Slid
		}
		if t.cellsOf(landing) == target && t.Spin(w, landing, last) == move.Spin {
			return append(routes[from], field.HardDrop), true
		}
		for _, button := range []field.Button{field.TurnClockwise, field.TurnAnticlockwise, field.Left, field.Right, field.SoftDrop} {
			to, times := t.press(w, from, button, h)
			if _, seen := routes[to]; times > 0 && !seen {
				routes[to] = slices.Concat(routes[from], slices.Repeat([]field.Button{button}, times))
				queue = append(queue, to)
			}
		}
	}
	return nil, false
}

// press returns where a key takes a piece, and in how many taps: none if it is blocked, or beyond those hands.
func (t *table) press(w *rules.Well, from falling, button field.Button, h hands) (to falling, taps int) {
	to, needed := falling{lowered: from.lowered}, tucking
	switch button {
	case field.SoftDrop:
		to.pose, to.lowered = t.Landing(w, from.pose), true
		if h.midAir {
			to.pose.Y = max(to.pose.Y, from.pose.Y-1)
		}
		return to, int(from.pose.Y - to.pose.Y)
	case field.Left:
		to.pose = from.pose.Moved(-1, 0)
	case field.Right:
		to.pose = from.pose.Moved(1, 0)
	default:
		turn, turned := rules.Clockwise, false
		if button == field.TurnAnticlockwise {
			turn = rules.Anticlockwise
		}
		if to.pose, to.last, turned = t.Rotate(w, from.pose, turn); !turned {
			return from, 0
		}
		if needed = turning; to.pose.X != from.pose.X || to.pose.Y != from.pose.Y {
			needed = kicking
		}
	}
	if !t.Fits(w, to.pose) || from.lowered && needed > h.skill {
		return from, 0
	}
	return to, 1
}

// easiestRoute is route with the least skill that will do.
func (t *table) easiestRoute(w *rules.Well, move bot.Move) (taps []field.Button, s skill, ok bool) {
	for s = dropping; s <= kicking; s++ {
		if taps, ok = t.route(w, move, hands{skill: s}); ok {
			break
		}
	}
	return taps, s, ok
}
