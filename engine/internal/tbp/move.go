package tbp

import (
	"fmt"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/rules"
)

// move is a placement as the protocol writes it.
type move struct {
	Location location `json:"location"`
	Spin     string   `json:"spin"`
}

type location struct {
	Type        string `json:"type"`
	Orientation string `json:"orientation"`
	X           int    `json:"x"`
	Y           int    `json:"y"`
}

// orientationNames is in the order of rules.Facing, and spinNames in that of rules.Spin.
func orientationNames() []string { return []string{"north", "east", "south", "west"} }
func spinNames() []string        { return []string{"none", "mini", "full"} }

// anchor returns the cell by which the protocol locates a piece, from the pivot of its rules.Pose.
func anchor(piece rules.Piece, orientation int) rules.Point {
	switch piece {
	case rules.I:
		return [...]rules.Point{{}, {X: 1}, {X: 1, Y: -1}, {Y: -1}}[orientation]
	case rules.O:
		return [...]rules.Point{{}, {Y: 1}, {X: 1, Y: 1}, {X: 1}}[orientation]
	}
	return rules.Point{}
}

func moveOf(m bot.Move) move {
	pose := m.Pose
	at := anchor(pose.Piece, int(pose.Facing))
	return move{
		location{pose.Piece.String(), orientationNames()[pose.Facing], int(pose.X) + at.X, int(pose.Y) + at.Y},
		spinNames()[m.Spin],
	}
}

// parseMove reads the move of a play message, all but its hold.
func parseMove(message object) (m bot.Move, err error) {
	var played, where object
	if err := message.read("move", "an object", &played); err != nil {
		return m, err
	}
	if err := played.read("location", "an object", &where); err != nil {
		return m, err
	}
	if m.Pose, err = parseLocation(where); err != nil {
		return m, fmt.Errorf("location: %w", err)
	}
	if !played.has("spin") {
		return m, nil
	}
	spin, err := played.choice("spin", spinNames())
	m.Spin = rules.Spin(spin)
	return m, err
}

func parseLocation(where object) (pose rules.Pose, err error) {
	if pose.Piece, err = where.piece("type"); err != nil {
		return pose, err
	}
	orientation, err := where.choice("orientation", orientationNames())
	if err != nil {
		return pose, err
	}
	if err := where.read("x", "a column of the board", &pose.X); err != nil {
		return pose, err
	}
	if err := where.read("y", "a row of the board", &pose.Y); err != nil {
		return pose, err
	}
	if pose.Piece != rules.O { // which has one facing here
		pose.Facing = rules.Facing(orientation)
	}
	at := anchor(pose.Piece, orientation)
	return pose.Moved(-at.X, -at.Y), nil
}
