// Package input turns keys, pads and fingers into the presses of a seat in a game.
package input

import "time"

// Source is one device that presses a seat's buttons. It is given its seat when
// it is made, and applies each event before the event's handler returns.
type Source interface {
	// Tick runs before each frame, for what waits on time alone.
	Tick(now time.Time)
	// Reset forgets all that is held. It goes with a pause, which releases every button.
	Reset()
}
