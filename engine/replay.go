package engine

import (
	"errors"
	"reflect"
	"slices"
)

// ErrMismatch is returned for a replay whose inputs do not lead to its recorded result.
var ErrMismatch = errors.New("the replay does not play to its recorded result")

// Replay is a game's setup and input log, finished or not. It never changes,
// so any goroutine may use it. Get one from a Session, a Playback or ReadReplay.
//
// Where its methods speak of the player, that is the first seat that a person
// plays, or the bot's if it played alone.
type Replay struct {
	spec    *gameSpec
	log     []logEntry
	until   micros
	summary Summary
	// unrecorded is the figures that are newer than the file that the replay
	// was read from. They are zero in the summary.
	unrecorded figureNames
}

// setResult takes a file's result, which records the baseFigures and those named.
func (r *Replay) setResult(result Summary, named figureNames) {
	r.summary, r.unrecorded = result, figuresOf[Summary]().without(baseFigures()).without(named)
	r.summary.Setup = r.spec.setup
	clearFigures(&r.summary, r.unrecorded)
}

// replay shares the game's log, which is safe because a log only grows.
func (g *game) replay() *Replay {
	return &Replay{spec: g.spec, log: slices.Clip(g.log), until: microsOf(millisUp(g.now)), summary: g.summary()}
}

func (r *Replay) simulate() *game { return simulate(r.spec, r.log, r.until) }

// Summary returns the recorded result. A figure that is newer than the replay's file is zero.
func (r *Replay) Summary() Summary {
	s := r.summary
	s.Splits = slices.Clone(s.Splits)
	return s
}

// Verify simulates the game again, and returns ErrMismatch if any figure that
// the replay recorded comes out otherwise.
func (r *Replay) Verify() error {
	played := r.simulate().summary()
	clearFigures(&played, r.unrecorded)
	if !reflect.DeepEqual(played, r.summary) {
		return ErrMismatch
	}
	return nil
}

// StackHeights simulates the game, and returns the player's stack height just after each piece locked.
func (r *Replay) StackHeights() []int {
	locks := r.simulate().seats[r.spec.mainSeat()].locks
	heights := make([]int, len(locks))
	for i, lock := range locks {
		heights[i] = lock.height
	}
	return heights
}

func (r *Replay) lockTimes(seat Seat) []Millis {
	locks := r.simulate().seats[seat].locks
	times := make([]Millis, len(locks))
	for i, lock := range locks {
		times[i] = millisUp(lock.at)
	}
	return times
}

// PracticeAfter returns the game as it stood when that many of the player's
// pieces had locked, as an unranked game to play on from.
func (r *Replay) PracticeAfter(pieces int) *Replay {
	g, seat := r.simulate(), r.spec.mainSeat()
	return g.afterPieces(seat, min(max(pieces, 0), len(g.seats[seat].locks))).practice()
}

func (g *game) practice() *Replay {
	r := g.replay()
	r.spec, r.summary.Practice = r.spec.forPractice(), true
	return r
}
