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
type Replay struct {
	plan    *plan
	log     []entry
	until   micros
	summary Summary
}

// replay shares the game's log, which is safe because a log only grows.
func (g *game) replay() *Replay {
	return &Replay{plan: g.plan, log: slices.Clip(g.log), until: microsOf(millisUp(g.now)), summary: g.summary()}
}

func (r *Replay) simulate() *game { return simulate(r.plan, r.log, r.until) }

// Summary returns the recorded result.
func (r *Replay) Summary() Summary {
	s := r.summary
	s.Splits = slices.Clone(s.Splits)
	return s
}

// Verify simulates the game again, and returns ErrMismatch if it ends otherwise than recorded.
func (r *Replay) Verify() error {
	if !reflect.DeepEqual(r.simulate().summary(), r.summary) {
		return ErrMismatch
	}
	return nil
}

// StackHeights simulates the game, and returns the player's stack height just after each piece locked.
func (r *Replay) StackHeights() []int {
	marks := r.simulate().marks
	heights := make([]int, len(marks))
	for i, m := range marks {
		heights[i] = m.height
	}
	return heights
}

func (r *Replay) lockTimes() []Millis {
	marks := r.simulate().marks
	times := make([]Millis, len(marks))
	for i, m := range marks {
		times[i] = millisUp(m.at)
	}
	return times
}

// PracticeAfter returns the game as it stood when that many pieces had locked,
// as an unranked game to play on from.
func (r *Replay) PracticeAfter(pieces int) *Replay {
	whole := r.simulate()
	return whole.afterPieces(min(max(pieces, 0), len(whole.marks))).practice()
}

func (g *game) practice() *Replay {
	r := g.replay()
	r.plan, r.summary.Practice = r.plan.forPractice(), true
	return r
}
