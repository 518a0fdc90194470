package platform

import "minofall/storage"

// GamepadID tells one pad from another. A pad that is plugged in again has a new one.
type GamepadID int

// Gamepad is the state of one pad, laid out as an Xbox pad is.
type Gamepad struct {
	ID   GamepadID
	Name string
	// Down holds the buttons that are pressed, those of the D-pad among them.
	Down []storage.Key
	// X and Y are the left stick, from -1 at the left and at the top to 1.
	X, Y float64
	// The triggers go from -1, at rest, to 1. A pad that lacks them has 0.
	LeftTrigger, RightTrigger float64
}
