package engine

import (
	"minofall/engine/internal/field"
	"minofall/engine/internal/persistent"
)

// logEntry is one input of the log. Its time is a whole millisecond.
type logEntry struct {
	at   micros
	seat Seat
	field.Input
}

func (e logEntry) equal(other logEntry) bool {
	if e.Handling != nil && other.Handling != nil && *e.Handling == *other.Handling {
		e.Handling = other.Handling
	}
	return e == other
}

// inputLog is a game's inputs in order. The game, its replays and what Undo cuts from it share one's memory.
type inputLog = persistent.List[logEntry]
