package engine

import "slices"

// Playback shows any moment of a Replay. It is for one goroutine at a time.
type Playback struct {
	replay *Replay
	locks  []Millis
	game   *game
	// next is the first input of the replay that has not been played.
	next int
	at   Millis
}

// NewPlayback returns a Playback at the start of the replay.
func NewPlayback(r *Replay) *Playback {
	p := &Playback{replay: r, locks: r.lockTimes(r.spec.mainSeat()), game: newGame(r.spec)}
	p.SeekTo(0)
	return p
}

// Length returns the time at which the replay ends.
func (p *Playback) Length() Millis { return millisUp(p.replay.until) }

// Position returns the time that is being shown.
func (p *Playback) Position() Millis { return p.at }

// SeekTo moves to a time, kept within the replay. Going back simulates from the start.
func (p *Playback) SeekTo(at Millis) {
	at = min(max(at, 0), p.Length())
	if at < p.at {
		p.game, p.next = newGame(p.replay.spec), 0
	}
	p.at = at
	for log := p.replay.log; p.next < len(log) && log[p.next].at <= microsOf(at); p.next++ {
		p.game.apply(log[p.next])
	}
	p.game.advance(microsOf(at))
}

// StepForward moves to the moment that the next piece locks, or to the end.
func (p *Playback) StepForward() {
	to := p.Length()
	if i, _ := slices.BinarySearch(p.locks, p.at+1); i < len(p.locks) {
		to = p.locks[i]
	}
	p.SeekTo(to)
}

// StepBack moves to the last lock before this moment, or to the start.
func (p *Playback) StepBack() {
	var to Millis
	if i, _ := slices.BinarySearch(p.locks, p.at); i > 0 {
		to = p.locks[i-1]
	}
	p.SeekTo(to)
}

// View fills v with the moment that is being shown.
func (p *Playback) View(v *View) { p.game.fillView(v) }

// Practice returns the game up to this moment, as an unranked game to play on from.
func (p *Playback) Practice() *Replay { return p.game.practice() }
