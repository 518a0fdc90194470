package coach

import (
	"slices"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// Keystroke is one press of a button; a Held one is kept down to the wall.
type Keystroke struct {
	Button field.Button
	Held   bool
}

// CountsForFinesse reports whether finesse counts presses of the button.
func CountsForFinesse(b field.Button) bool {
	return b != field.SoftDrop && b != field.HardDrop && b != field.Hold
}

// searchNode is a pose at the top of the board, and the last key of the way there.
type searchNode struct {
	pose     rules.Pose
	key      Keystroke
	previous int
	presses  int
}

// Shorter returns the fewest keys that put a new piece where it locked, if
// they are fewer than were pressed. It only knows ways that end in a straight
// drop and that gravity leaves time for, so it never faults a tuck or a spin.
func Shorter(spawned *field.Field, lock field.Lock, pressed int) (keys []Keystroke, ok bool) {
	if lock.Spin != rules.NoSpin || pressed == 0 {
		return nil, false
	}
	start, _ := spawned.Rules.Spawn(&spawned.Well, lock.Pose.Piece, spawned.Falling.Pose.Facing) // it did fit
	nodes := []searchNode{{pose: start}}
	for i := 0; i < len(nodes) && nodes[i].presses < pressed; i++ {
		if dropsTo(spawned, nodes[i].pose, lock.Pose) {
			if keys := keysTo(nodes, i); inTime(*spawned, keys, lock.Pose) {
				return keys, true
			}
		}
		for _, key := range keysOf(spawned.Rules) {
			pose := poseAfter(spawned, nodes[i].pose, key)
			if !slices.ContainsFunc(nodes, func(a searchNode) bool { return a.pose == pose }) {
				nodes = append(nodes, searchNode{pose, key, i, nodes[i].presses + 1})
			}
		}
	}
	return nil, false
}

// keysOf lists the keys that finesse may ask for. Where the rules fix a held shift's
// speed, it is slower than tapping, and so no shorter way.
func keysOf(set *rules.Set) []Keystroke {
	keys := []Keystroke{
		{Button: field.Left}, {Button: field.Right}, {field.Left, true}, {field.Right, true},
		{Button: field.TurnClockwise}, {Button: field.TurnAnticlockwise}, {Button: field.TurnHalf},
	}
	return slices.DeleteFunc(keys, func(key Keystroke) bool { return key.Held && set.Timing.DAS > 0 })
}

func keysTo(nodes []searchNode, end int) []Keystroke {
	keys := make([]Keystroke, nodes[end].presses)
	for node := nodes[end]; node.presses > 0; node = nodes[node.previous] {
		keys[node.presses-1] = node.key
	}
	return keys
}

// poseAfter returns where a key takes a pose, with no time passing.
func poseAfter(f *field.Field, pose rules.Pose, key Keystroke) rules.Pose {
	turn, dx := rules.Half, 0
	switch key.Button {
	case field.Left:
		dx = -1
	case field.Right:
		dx = 1
	case field.TurnClockwise:
		turn = rules.Clockwise
	case field.TurnAnticlockwise:
		turn = rules.Anticlockwise
	}
	if dx == 0 {
		turned, _, _ := f.Rules.Rotate(&f.Well, pose, turn) // a blocked turn leaves the pose as it is
		return turned
	}
	for again := true; again && f.Rules.Fits(&f.Well, pose.Moved(dx, 0)); again = key.Held {
		pose = pose.Moved(dx, 0)
	}
	return pose
}

// dropsTo reports whether a pose falls straight into the cells of another.
func dropsTo(f *field.Field, from, target rules.Pose) bool {
	have, want := f.Rules.Shape(from), f.Rules.Shape(target)
	return have.Rows == want.Rows && int(from.X)+have.Left == int(target.X)+want.Left &&
		int(f.Rules.Landing(&f.Well, from).Y)+have.Bottom == int(target.Y)+want.Bottom
}

// inTime tries the keys on a copy of the game, with the player's own handling.
func inTime(game field.Field, keys []Keystroke, target rules.Pose) bool {
	pieces := game.Stats.Pieces
	stillFalling := func() bool { return game.InPlay() && game.Stats.Pieces == pieces }
	game.Apply(field.Input{Verb: field.ReleaseAll})
	for _, key := range keys {
		if !key.Held {
			game.Apply(field.Input{Verb: field.Tap, Button: key.Button})
		} else {
			game.Apply(field.Input{Verb: field.Press, Button: key.Button})
			for stillFalling() && poseAfter(&game, game.Falling.Pose, key) != game.Falling.Pose {
				game.Advance(game.Deadline())
			}
			game.Apply(field.Input{Verb: field.Release, Button: key.Button})
		}
		if game.Advance(game.Now + humanGap); !stillFalling() {
			return false
		}
	}
	return dropsTo(&game, game.Falling.Pose, target)
}
