package touch

import (
	"slices"
	"time"

	"minofall/widgets"
)

// Half is one player's side of a shared surface.
type Half struct {
	Reader
	// Piece returns a number that changes when another piece comes into play.
	Piece func() int
}

// Halves is the Reader of two players side by side. A finger belongs to the half
// in which it went down, wherever it then goes. Set its fields before use.
type Halves struct {
	Left, Right Half
	// Middle returns the X at which the halves meet.
	Middle func() float32

	fingers fingers[ownedFinger]
	begun   int
}

// ownedFinger has a number of its own, as a lift in one half may renumber the system's fingers in both.
type ownedFinger struct {
	half   *Half
	number int
}

// Read implements Reader.
func (h *Halves) Read(t widgets.Touch, now time.Time) {
	if t.Phase == widgets.TouchBegan {
		h.begin(t, now)
	} else if f := h.fingers.follow(t, moment{}); f != nil {
		f.heard = moment{now, f.state.half.Piece()}
		f.state.read(t, now)
	}
}

func (h *Halves) begin(t widgets.Touch, now time.Time) {
	h.begun++
	owned := ownedFinger{&h.Left, h.begun}
	if t.Position.X >= h.Middle() {
		owned.half = &h.Right
	}
	if lost := h.fingers.begin(t, moment{now, owned.half.Piece()}, owned); lost != nil {
		lost.state.read(widgets.Touch{Phase: widgets.TouchCancelled, Position: lost.at}, now)
	}
	owned.read(t, now)
}

func (f ownedFinger) read(t widgets.Touch, now time.Time) {
	t.Finger = f.number
	f.half.Read(t, now)
}

// Tick implements Reader.
func (h *Halves) Tick(now time.Time) {
	h.fingers = slices.DeleteFunc(h.fingers, func(f *finger[ownedFinger]) bool { return f.isGone(moment{now, f.state.half.Piece()}) })
	h.Left.Tick(now)
	h.Right.Tick(now)
}

// Reset implements Reader.
func (h *Halves) Reset() {
	h.fingers = nil
	h.Left.Reset()
	h.Right.Reset()
}
