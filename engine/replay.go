package engine

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"sync/atomic"
)

// ErrMismatch is returned for a replay whose inputs do not lead to its recorded result.
var ErrMismatch = errors.New("the replay does not play to its recorded result")

// Replay is a game's setup and input log, finished or not. It never changes,
// so any goroutine may use it. Get one from a Session, a Playback or ReadReplay.
//
// Where its methods speak of the player, that is the first seat that a person
// plays, or the bot's if it played alone. [Replay.ForSeat] picks the other of a duel.
type Replay struct {
	spec  *gameSpec
	log   inputLog
	until micros
	// idle is the time before until in which only the clock moved. A file does not record it.
	idle    micros
	summary Summary
	// unrecorded is the figures that are newer than the file that the replay
	// was read from. They are zero in the summary.
	unrecorded figureNames
	// index is nil in a replay from a file, until that has been played to its end once.
	index atomic.Pointer[index]
}

// setResult takes a file's result, which records the baseFigures and those named.
func (r *Replay) setResult(result Summary, named figureNames) {
	r.summary, r.unrecorded = result, figuresOf[Summary]().without(baseFigures()).without(named)
	r.summary.Setup = r.spec.setup
	clearFigures(&r.summary, r.unrecorded)
}

// replay shares the game's log and index, so it takes the same time at any length.
func (g *game) replay() *Replay {
	r := &Replay{spec: g.spec, log: g.log.Snapshot(), until: microsOf(millisUp(g.now)), idle: g.idleFor(), summary: g.summary()}
	r.index.Store(g.indexSoFar())
	return r
}

// Summary returns the recorded result. A figure that is newer than the replay's file is zero.
func (r *Replay) Summary() Summary {
	s := r.summary
	s.Splits, s.Seats = slices.Clone(s.Splits), slices.Clone(s.Seats)
	return s
}

// PlayedSince reports whether there is anything to save since an earlier replay
// of the game, which may be nil. There is not if the game has stood still, or if only
// the clock has moved while no timer ran, as in an idle Zen game. It takes constant
// time for replays of one Session, with the one that it continued.
func (r *Replay) PlayedSince(earlier *Replay) bool {
	if earlier == nil || r.spec.header() != earlier.spec.header() || r.log.Len() != earlier.log.Len() {
		return true
	}
	waited := r.until - earlier.until
	return waited < 0 || waited > r.idle || r.log.Shared(earlier.log, logEntry.equal) < r.log.Len()
}

// Verify simulates the game again, and returns ErrMismatch if any figure that
// the replay recorded comes out otherwise.
func (r *Replay) Verify() error { return r.VerifyContext(context.Background()) }

// VerifyContext is Verify, but stops with the context's error when that ends.
func (r *Replay) VerifyContext(ctx context.Context) error {
	played, err := unlessCancelled(ctx, r.playThrough(ctx).summary())
	if err != nil {
		return err
	}
	clearFigures(&played, r.unrecorded)
	if !reflect.DeepEqual(played, r.summary) {
		return ErrMismatch
	}
	if raced := r.Recording(); raced != nil {
		return raced.VerifyContext(ctx)
	}
	return nil
}

// ForSeat returns the same game with the person in that seat as its player: the one who is
// reviewed, and whose pieces are counted. If no person plays the seat, the player stays.
func (r *Replay) ForSeat(seat Seat) *Replay {
	spec := *r.spec
	spec.featured = seat
	return r.with(&spec)
}

// Seat returns the player's seat.
func (r *Replay) Seat() Seat { return r.spec.mainSeat() }

// with returns the replay under a spec that plays the same.
func (r *Replay) with(spec *gameSpec) *Replay {
	same := &Replay{spec: spec, log: r.log, until: r.until, idle: r.idle, summary: r.summary, unrecorded: r.unrecorded}
	same.summary.Setup = spec.setup
	same.index.Store(r.index.Load())
	return same
}

// StackHeights returns the player's stack height just after each piece locked. It may simulate the game.
func (r *Replay) StackHeights() []int { return r.stackHeights(context.Background()) }

// StackHeightsContext is StackHeights, but stops when the context ends. Its only error is the context's.
func (r *Replay) StackHeightsContext(ctx context.Context) ([]int, error) {
	return unlessCancelled(ctx, r.stackHeights(ctx))
}

func (r *Replay) stackHeights(ctx context.Context) []int {
	locks := r.playerLocks(ctx)
	heights := make([]int, 0, locks.Len())
	for lock := range locks.From(0) {
		heights = append(heights, int(lock.height))
	}
	return heights
}

// PracticeAfter returns the game as it stood when that many of the player's
// pieces had locked, as an unranked game to play on from. It simulates the game
// when [ContinueSession] would.
func (r *Replay) PracticeAfter(pieces int) *Replay { return r.afterPieces(pieces).practice() }

func (g *game) practice() *Replay { return g.replay().with(g.spec.forPractice()) }
