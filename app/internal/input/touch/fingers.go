package touch

import (
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"minofall/widgets"
)

// goneAfter is how long a finger may rest, once its piece has locked, before it is taken to have lifted.
// No lift is reported for a touch that the system takes for a gesture of its own.
const goneAfter = 2 * time.Second

// moment is a time, and the piece that is then in play.
type moment struct {
	time  time.Time
	piece int
}

// finger is one touch that is in progress, with a Reader's state for it.
type finger[State any] struct {
	id int
	// idKnown is cleared when another finger lifts, since iOS then renumbers the rest.
	idKnown bool
	at      fyne.Position
	heard   moment
	state   State
}

func (f *finger[State]) isGone(now moment) bool {
	return f.heard.piece != now.piece && now.time.Sub(f.heard.time) >= goneAfter
}

// fingers works out which touch in progress an event belongs to.
type fingers[State any] []*finger[State]

// begin adds a finger. It also removes and returns any that had the same
// number, whose lift must have been lost.
func (all *fingers[State]) begin(t widgets.Touch, now moment, state State) (lost *finger[State]) {
	if lost = all.withID(t.Finger); lost != nil {
		all.remove(lost)
	}
	*all = append(*all, &finger[State]{id: t.Finger, idKnown: true, at: t.Position, heard: now, state: state})
	return lost
}

// follow returns the finger of an event after its first, or nil; one that lifts is removed.
func (all *fingers[State]) follow(t widgets.Touch, now moment) *finger[State] {
	f := all.withID(t.Finger)
	if f == nil {
		f = all.nearestUnnumbered(t.Position)
	}
	if f == nil {
		return nil
	}
	f.id, f.idKnown, f.at, f.heard = t.Finger, true, t.Position, now
	if t.Phase != widgets.TouchMoved {
		all.remove(f)
		for _, other := range *all {
			other.idKnown = false
		}
	}
	return f
}

// removeGone removes and returns the fingers that are taken to have lifted.
func (all *fingers[State]) removeGone(now moment) (gone []*finger[State]) {
	for _, f := range *all {
		if f.isGone(now) {
			gone = append(gone, f)
		}
	}
	for _, f := range gone {
		all.remove(f)
	}
	return gone
}

func (all *fingers[State]) withID(id int) *finger[State] {
	for _, f := range *all {
		if f.idKnown && f.id == id {
			return f
		}
	}
	return nil
}

func (all *fingers[State]) nearestUnnumbered(to fyne.Position) (nearest *finger[State]) {
	for _, f := range *all {
		if !f.idKnown && (nearest == nil || distance(f.at, to) < distance(nearest.at, to)) {
			nearest = f
		}
	}
	return nearest
}

func (all *fingers[State]) remove(f *finger[State]) {
	*all = slices.DeleteFunc(*all, func(other *finger[State]) bool { return other == f })
}

func distance(a, b fyne.Position) float32 {
	return float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}

func abs(v float32) float32 { return max(v, -v) }
