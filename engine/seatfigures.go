package engine

import (
	"context"

	"minofall/engine/internal/rules"
)

// SeatFigures is what one seat had achieved by a time.
type SeatFigures struct {
	Pieces int `json:"pieces"`
	Lines  int `json:"lines"`
	Sent   int `json:"sent"`
	// GarbageCleared counts the Lines that were rows of garbage or rubble. A Summary lacks a recording's.
	GarbageCleared int    `json:"garbage_cleared,omitempty"`
	Score          int64  `json:"score"`
	Time           Millis `json:"ms"`
}

// PiecesPerSecond returns the seat's speed.
func (f SeatFigures) PiecesPerSecond() float64 { return perSecond(f.Pieces, f.Time) }

// AttackPerMinute returns the lines sent a minute.
func (f SeatFigures) AttackPerMinute() float64 { return 60 * perSecond(f.Sent, f.Time) }

// VSScore returns 100 times the lines sent and the garbage cleared a second.
func (f SeatFigures) VSScore() float64 { return 100 * perSecond(f.Sent+f.GarbageCleared, f.Time) }

func perSecond(count int, time Millis) float64 {
	if time == 0 {
		return 0
	}
	return float64(count) * 1000 / float64(time)
}

// Figures returns the board's as of its last lock.
func (b *Board) Figures() SeatFigures {
	return SeatFigures{b.Pieces, b.Lines, b.Sent, b.GarbageCleared, b.Score, b.LastLock.At}
}

func (g *game) figures(seat Seat) SeatFigures {
	stats := &g.field(seat).Stats
	return SeatFigures{stats.Pieces, stats.Lines, stats.Sent, stats.GarbageCleared, stats.Score, Millis(g.now / rules.Millisecond)}
}

// figuresAfter returns a seat's figures as that many of its pieces had locked.
func figuresAfter(locks lockList, pieces int) SeatFigures {
	if pieces == 0 {
		return SeatFigures{}
	}
	lock := locks.At(pieces - 1)
	return SeatFigures{pieces, int(lock.lines), int(lock.sent), int(lock.garbageCleared), lock.score, Millis(lock.at / rules.Millisecond)}
}

// Figures returns the player's, from the recorded result.
func (r *Replay) Figures() SeatFigures {
	s := &r.summary
	if int(r.Seat()) < len(s.Seats) {
		return s.Seats[r.Seat()]
	}
	return SeatFigures{Pieces: s.Pieces, Lines: s.Lines, Sent: s.Sent, Score: s.Score, Time: s.Time}
}

// Moment is one seat at one time of a game.
type Moment struct {
	SeatFigures
	StackHeight int
}

// Timelines returns, for each of the Setup's Controllers, its Moment at each lock and lastly at the end.
// So it also tells the Seats of a game whose file is older than those. It may simulate the game, and its only error is the context's.
func (r *Replay) Timelines(ctx context.Context) (timelines [][]Moment, err error) {
	x := r.indexed(ctx)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	end := r.gameAt(r.log.Len(), r.until)
	for seat := range Seat(len(end.seats)) {
		var timeline []Moment
		for piece := range x.locks[seat].Len() {
			timeline = append(timeline, Moment{figuresAfter(x.locks[seat], piece+1), int(x.locks[seat].At(piece).height)})
		}
		timelines = append(timelines, append(timeline, Moment{end.figures(seat), end.field(seat).Well.StackHeight()}))
	}
	if raced := r.Recording(); raced != nil {
		beside, err := raced.Timelines(ctx)
		return append(timelines, beside...), err
	}
	return timelines, nil
}
