package engine

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// A typist plays as a person at a keyboard does: it presses and releases at
// irregular times, holds a direction to reach a wall, uses the hold, and now and
// then changes its handling. It stacks well enough to clear lines under any rules.
type typist struct {
	random *rand.Rand
	seat   Seat
	queued []logEntry
}

// An attempt tries keys out on a copy of a field, until its piece locks.
type attempt struct {
	field   field.Field
	pieces  int
	at      micros
	timing  rand.PCG
	entries []logEntry
}

func (r *attempt) locked() bool {
	return r.field.Stats.Pieces > r.pieces || r.field.Status != field.Playing
}

func (r *attempt) wait(least, spread Millis) {
	r.at += microsOf(least + Millis(r.timing.Uint64()%uint64(spread)))
	r.field.Advance(r.at)
}

func (r *attempt) do(in field.Input) {
	r.field.Apply(in)
	r.entries = append(r.entries, logEntry{at: r.at, Input: in})
}

// keystroke keeps a button down for a moment, and then for as long as keep says.
func (r *attempt) keystroke(b Button, keep func() bool) {
	if r.wait(15, 130); r.locked() {
		return
	}
	r.do(field.Input{Verb: field.Press, Button: b})
	for r.wait(25, 60); keep != nil && !r.locked() && keep(); {
		r.wait(25, 60)
	}
	r.do(field.Input{Verb: field.Release, Button: b})
}

// branch returns an attempt that goes on from this one without changing it.
func (r *attempt) branch() *attempt {
	next := *r
	next.entries = slices.Clip(r.entries)
	return &next
}

func (r *attempt) canShift(dx int) bool {
	return !r.locked() && r.field.Rules.Fits(&r.field.Well, r.field.Falling.Pose.Moved(dx, 0))
}

// dropped returns the attempt played on until the piece has locked.
func (r *attempt) dropped() *attempt {
	end := r.branch()
	for !end.locked() {
		if end.field.Rules.HardDrop {
			end.keystroke(HardDrop, nil)
		} else {
			end.keystroke(SoftDrop, func() bool { return true })
		}
	}
	return end
}

// stackCost rates the stack by its changes from filled to empty, its holes
// and how high the last piece lies.
func (r *attempt) stackCost() int {
	f := &r.field
	if f.Status == field.ToppedOut {
		return math.MaxInt
	}
	shape := f.Rules.Shape(f.LastLock.Pose)
	cost := 2*(2*int(f.LastLock.Pose.Y)+shape.Bottom+shape.Top) - 3*f.LastLock.Lines
	var above, covered rules.Row
	for y := f.Well.StackHeight() - 1; y >= 0; y-- {
		row := f.Well.Rows[y]
		walled := row<<1 | 1 | 1<<(f.Well.Width+1)
		cost += 3*(bits.OnesCount32(uint32(walled^walled>>1))-3) +
			9*bits.OnesCount32(uint32(row^above)) + 8*bits.OnesCount32(uint32(covered&^row))
		above, covered = row, covered|row
	}
	return cost + 9*bits.OnesCount32(uint32(f.Well.FullRow()&^above))
}

// planPiece queues the keys of the tidiest placement that it finds.
func (ty *typist) planPiece(f *field.Field) {
	start := &attempt{field: *f, pieces: f.Stats.Pieces, at: microsOf(millisUp(f.Now))}
	start.timing.Seed(ty.random.Uint64(), 0)
	for start.wait(1, 150); !start.field.InPlay() && !start.locked(); {
		start.wait(20, 40)
	}
	if ty.random.IntN(25) == 0 {
		start.do(field.Input{Verb: field.SetHandling, Handling: &Handling{
			DAS: Millis(100 + ty.random.IntN(60)), ARR: Millis(10 * ty.random.IntN(4)),
			SDF: 10 * ty.random.IntN(5), Guard: Millis(ty.random.IntN(200)),
		}})
	}
	if f.Rules.Hold && ty.random.IntN(8) == 0 {
		start.keystroke(Hold, nil)
	}
	if ty.random.IntN(2) == 0 { // second thoughts
		start.keystroke(TurnClockwise, nil)
		start.keystroke(TurnAnticlockwise, nil)
	}
	if ty.random.IntN(10) == 0 {
		start.keystroke(SoftDrop, nil)
	}

	best := start.dropped()
	consider := func(r *attempt) {
		if end := r.dropped(); end.stackCost() < best.stackCost() {
			best = end
		}
	}
	for _, turns := range [][]Button{{}, {TurnClockwise}, {TurnAnticlockwise}, {TurnClockwise, TurnClockwise}} {
		turned := start.branch()
		for _, b := range turns {
			turned.keystroke(b, nil)
		}
		consider(turned)
		for side, b := range []Button{Left, Right} {
			dx, held := 2*side-1, turned.branch()
			held.keystroke(b, func() bool { return held.canShift(dx) })
			consider(held)
			for tapped := turned.branch(); tapped.canShift(dx); consider(tapped) {
				tapped.keystroke(b, nil)
			}
		}
	}
	// A last input after the lock keeps the next plan from starting before it.
	if n := len(best.entries); n == 0 || best.entries[n-1].at < best.at {
		best.do(field.Input{Verb: field.ReleaseAll})
	}
	ty.queued = best.entries
}

// seeded is a mode's default Setup with a fixed seed that leaves it ranked.
func seeded(mode Mode, ruleSet Rules) Setup {
	setup := NewSetup(mode, ruleSet)
	setup.Seed = 20260102
	return setup
}

func gameOf(tb testing.TB, setup Setup) *game {
	tb.Helper()
	p, err := newGameSpec(setup, rules.Newest, rules.Newest)
	require.NoError(tb, err)
	return newGame(p)
}

// typeGame seats a typist at every board, until the game ends or the player has locked that many pieces.
func typeGame(tb testing.TB, setup Setup, pieces int) *game {
	tb.Helper()
	g := gameOf(tb, setup)
	var typists []*typist
	for i := range g.seats {
		typists = append(typists, &typist{random: rand.New(rand.NewPCG(uint64(setup.Seed), uint64(i))), seat: Seat(i)})
	}
	for !g.over() && g.field(FirstSeat).Stats.Pieces < pieces {
		var first *typist
		for _, ty := range typists {
			if len(ty.queued) == 0 {
				ty.planPiece(g.field(ty.seat))
			}
			if first == nil || ty.queued[0].at < first.queued[0].at {
				first = ty
			}
		}
		e := first.queued[0]
		e.seat, first.queued = first.seat, first.queued[1:]
		g.apply(e)
	}
	return g
}

// dropUntilOver hard-drops at a seat, within one instant, until its board is full.
func dropUntilOver(g *game, at micros, who Seat) {
	for range 100 {
		g.apply(logEntry{at: at, seat: who, Input: field.Input{Verb: field.Tap, Button: HardDrop}})
	}
}

func snapshot(of interface{ View(*View) }) View {
	var v View
	of.View(&v)
	return v
}
