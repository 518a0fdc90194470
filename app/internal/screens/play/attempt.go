package play

import (
	"time"

	"minofall/engine"
)

// lingerTime is how long an attempt's last piece is seen to lie before the screen moves on.
const lingerTime = 600 * time.Millisecond

// Attempt makes a game a try at one placement. It stops as that piece locks, has no undo or hint, and is never stored.
type Attempt struct {
	// Done is given the game once the piece has locked, or the game has ended without it.
	Done func(game *engine.Replay)

	// stoppedAt is zero until then.
	stoppedAt time.Time
}

// hasStopped is false for a game that is no attempt.
func (a *Attempt) hasStopped() bool { return a != nil && !a.stoppedAt.IsZero() }

// stopAfter pauses the session once more than that many of the seat's pieces have locked.
// The view is left as the last to be drawn, without the piece that came next.
func (a *Attempt) stopAfter(pieces int, session *engine.Session, view *engine.View, seat engine.Seat) {
	if board := view.Board(seat); board.Pieces > pieces || view.Phase == engine.Ended {
		session.Pause()
		board.Falling, board.Ghost, a.stoppedAt = engine.Figure{}, engine.Figure{}, time.Now()
	}
}

func (a *Attempt) tick(now time.Time, session *engine.Session) {
	if a.hasStopped() && now.Sub(a.stoppedAt) >= lingerTime {
		a.Done(session.Replay())
	}
}
