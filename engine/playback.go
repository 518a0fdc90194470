package engine

import (
	"context"
	"sort"
)

// Playback shows any moment of a Replay. It is for one goroutine at a time.
type Playback struct {
	replay *Replay
	index  *index
	game   *game
	at     Millis
	// racer is nil unless the game is a race.
	racer *racer
}

// NewPlayback returns a Playback at the start of the replay. It simulates the whole
// game first, unless Verify or the like has; after that, a seek takes about the same time at any length.
func NewPlayback(r *Replay) *Playback {
	p := &Playback{replay: r, index: r.indexed(context.Background()), game: newGame(r.spec), racer: newRacer(r.spec)}
	p.SeekTo(0)
	return p
}

// Length returns the time at which the replay ends.
func (p *Playback) Length() Millis { return millisUp(p.replay.until) }

// Position returns the time that is being shown.
func (p *Playback) Position() Millis { return p.at }

// SeekTo moves to a time, kept within the replay.
func (p *Playback) SeekTo(at Millis) {
	at = min(max(at, 0), p.Length())
	log, until := p.replay.log, microsOf(at)
	if checkpoints := p.index.checkpointsBy(log.Len(), until); at < p.at || checkpoints > p.game.checkpoints.Len() {
		p.game = p.index.restore(p.replay.spec, checkpoints)
	}
	p.at = at
	p.game.playTo(log, until)
}

// StepForward moves to the moment that the next piece locks, or to the end.
func (p *Playback) StepForward() {
	to := p.Length()
	if locks, done := p.locks(), p.locksBefore(p.at+1); done < locks.Len() {
		to = millisUp(locks.At(done).at)
	}
	p.SeekTo(to)
}

// StepBack moves to the last lock before this moment, or to the start.
func (p *Playback) StepBack() {
	p.SeekTo(millisUp(p.locks().Prefix(p.locksBefore(p.at)).Last().at))
}

func (p *Playback) locks() lockList { return p.index.locks[p.replay.spec.mainSeat()] }

// locksBefore counts the player's pieces that locked before a time.
func (p *Playback) locksBefore(at Millis) int {
	locks := p.locks()
	return sort.Search(locks.Len(), func(i int) bool { return millisUp(locks.At(i).at) >= at })
}

// View fills v with the moment that is being shown.
func (p *Playback) View(v *View) {
	p.game.fillView(v)
	p.racer.fillView(v, p.game)
}

// Practice returns the game up to this moment, as an unranked game to play on from.
func (p *Playback) Practice() *Replay { return p.game.practice() }
