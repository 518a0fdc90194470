package stage

import (
	"slices"
	"time"

	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/widgets"
)

// levelTime is how long a new level is named, whatever is cleared meanwhile.
const levelTime = 1400 * time.Millisecond

// progress is the part of a view whose changes are celebrated.
type progress struct {
	pieces, level int
	won           bool
}

func progressOf(view *engine.View, seat engine.Seat) progress {
	board := view.Board(seat)
	return progress{board.Pieces, board.Level, view.Phase == engine.Ended && Succeeded(view.Outcome.For(seat))}
}

// celebration watches one seat, and sets off its call-out and its board's particles.
type celebration struct {
	words   *text.Catalogue
	ranking engine.Ranking
	seat    engine.Seat
	board   *widgets.Board
	callout *callout

	seen       progress
	levelUntil time.Time
}

// skipTo takes in a view without celebrating, and drops what is showing.
func (c *celebration) skipTo(view *engine.View) {
	c.seen, c.levelUntil = progressOf(view, c.seat), time.Time{}
	c.callout.dismiss()
}

// update is called once the board has drawn the view.
func (c *celebration) update(view *engine.View, now time.Time) {
	board, before := view.Board(c.seat), c.seen
	if view.Phase == engine.Paused || board.Pieces < before.pieces {
		c.skipTo(view)
		return
	}
	c.seen = progressOf(view, c.seat)
	levelled := board.Level > before.level && !c.seen.won // the last line of a game starts no level
	if levelled {
		c.levelUntil = now.Add(levelTime)
	}
	switch {
	case board.LastClear.Number > before.pieces:
		m := clearMessage(c.words, &board.LastClear, c.ranking)
		c.board.Celebrate(m.grade.intensity())
		c.callout.say(c.withLevel(m, board.Level, now), now)
	case levelled: // by the clock, so a clear may still be showing
		c.callout.say(c.withLevel(c.callout.message, board.Level, now), now)
	}
	if c.seen.won && !before.won {
		c.board.CelebrateWin()
	}
	c.callout.draw(board, c.seen.won, now)
}

func (c *celebration) withLevel(m message, level int, now time.Time) message {
	if left := c.levelUntil.Sub(now); left > 0 {
		m.level, m.length = c.words.Say("LEVEL %d", level), max(m.length, left)
	}
	return m
}

// Jump says that play did not lead to the next view, as after a redo or a seek, so nothing in it is celebrated.
func (s *Stage) Jump() {
	for _, seat := range s.seats {
		seat.jumping = true
	}
}

// InDanger reports whether the rim of a board with a hud is red, or would be but for Reduce motion.
func (s *Stage) InDanger() bool {
	return slices.ContainsFunc(s.overlays, func(o *overlay) bool { return o.seat.board.InDanger() })
}
