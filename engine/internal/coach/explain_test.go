package coach

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// outcome is a line of play on the real field. Its methods count cell by cell, and share nothing with the coach.
type outcome struct {
	before *field.Field
	moves  []bot.Move
	after  []*field.Field
}

func outcomeOf(before *field.Field, moves ...bot.Move) outcome {
	o, game := outcome{before: before, moves: moves}, *before
	for _, move := range moves {
		Play(&game, move)
		after := game
		o.after = append(o.after, &after)
	}
	return o
}

func (o outcome) clear() rules.Clear { return o.after[0].LastLock.Clear }

func columnHeight(w *rules.Well, x int) (height int) {
	for y := range w.Ceiling() {
		if w.Blocked(x, y) {
			height = y + 1
		}
	}
	return height
}

// covered lists the empty cells that had open sky before the first move, and have none after it.
func (o outcome) covered() (at []rules.Point) {
	cleared, after := o.after[0].LastLock.Rows, &o.after[0].Well
	for x := range after.Width {
		dropped := 0
		for y := range after.Ceiling() {
			if cleared.Has(y) {
				dropped++
			} else if y >= columnHeight(&o.before.Well, x) && !after.Blocked(x, y-dropped) && y-dropped < columnHeight(after, x) {
				at = append(at, rules.Point{X: x, Y: y - dropped})
			}
		}
	}
	return at
}

func (o outcome) roofsAHole() bool {
	cells := o.before.Rules.Cells(o.moves[0].Pose)
	return slices.ContainsFunc(cells[:], func(at rules.Point) bool {
		for y := range columnHeight(&o.before.Well, at.X) {
			if y < at.Y && !o.before.Well.Blocked(at.X, y) {
				return true
			}
		}
		return false
	})
}

// firstClearBy returns what the line's first piece of a kind cleared.
func (o outcome) firstClearBy(piece rules.Piece) rules.Clear {
	if i := slices.IndexFunc(o.moves, func(m bot.Move) bool { return m.Pose.Piece == piece }); i >= 0 {
		return o.after[i].LastLock.Clear
	}
	return rules.Clear{}
}

func shafts(w *rules.Well) (depths []int) {
	for x := range w.Width {
		sides := rules.MaxRows
		for _, beside := range []int{x - 1, x + 1} {
			if beside >= 0 && beside < w.Width {
				sides = min(sides, columnHeight(w, beside))
			}
		}
		if depth := sides - columnHeight(w, x); depth >= 3 {
			depths = append(depths, depth)
		}
	}
	return depths
}

func steps(w *rules.Well) (sum int) {
	var heights []int
	for x := range w.Width {
		heights = append(heights, columnHeight(w, x))
	}
	lowest := slices.Index(heights, slices.Min(heights))
	heights = slices.Delete(heights, lowest, lowest+1)
	for i := 1; i < len(heights); i++ {
		sum += max(heights[i]-heights[i-1], heights[i-1]-heights[i])
	}
	return sum
}

// spinsTwo reports whether buttons can spin a T into a stack for two lines or more.
func spinsTwo(w *rules.Well) bool {
	f := field.New(puzzle("TT"))
	f.Well = *w
	return slices.ContainsFunc(bot.New(bot.Full(bot.Clean())).Moves(f), func(m bot.Move) bool {
		c := outcomeOf(f, m).clear()
		return c.Spin == rules.FullSpin && c.Lines >= 2
	})
}

// isTrue checks a fault as a player would read it.
func isTrue(fault Fault, played, better outcome) bool {
	before, was, could := &played.before.Well, played.after[0], better.after[0]
	spun := func(c rules.Clear) bool { return c.Spin == rules.FullSpin && c.Lines > 0 }
	piece := played.moves[0].Pose.Piece
	switch fault.Reason {
	case CoversHoles:
		return fault.Count > 0 && len(played.covered()) == fault.Count
	case BuriesHole:
		return played.roofsAHole()
	case BlocksWell:
		return len(played.covered()) >= 3
	case MissesClear:
		return better.clear().Lines == fault.Count && played.clear().Lines < fault.Count
	case MissesSpin:
		return (spun(better.clear()) || spinsTwo(&could.Well)) && !spun(played.clear()) && !spinsTwo(&was.Well)
	case BreaksChain:
		return played.before.Chain.Difficult > 0 && was.Chain.Difficult == 0 && could.Chain.Difficult > 0
	case StacksHigh:
		return fault.Count > 0 && was.Well.StackHeight()-could.Well.StackHeight() == fault.Count
	case RoughSurface:
		return steps(&was.Well) > steps(&could.Well)
	case TopsOut:
		return was.Well.StackHeight() > before.Height-4 && could.Status != field.ToppedOut
	case WastesT:
		return piece == rules.T && !spun(played.clear()) && spun(better.firstClearBy(rules.T))
	case WastesI:
		return piece == rules.I && played.clear().Lines < 4 && better.firstClearBy(rules.I).Lines == 4
	case ClosesSlot:
		return spinsTwo(before) && !spinsTwo(&was.Well)
	case OpensSecondWell:
		return len(shafts(&was.Well)) > max(len(shafts(before)), 1) && slices.Contains(shafts(&was.Well), fault.Count)
	case MissesPerfectClear:
		return better.after[fault.Count-1].Well.StackHeight() == 0 && was.Well.StackHeight() > 0
	case Slips:
		meant := played.moves[0].Pose.Moved(fault.Count, 0)
		meant.Y = int8(before.StackHeight() + 2)
		meant = played.before.Rules.Landing(before, meant)
		return fault.Count*fault.Count == 1 && meant == better.moves[0].Pose
	case ClearsCheaply:
		return played.clear().Lines == fault.Count && fault.Count < 4 && played.clear().Spin == rules.NoSpin
	}
	return false
}

// Players who err more and less often get into all kinds of positions. At each, a
// random move is judged, by a search that is small so that there can be many.
func TestReasonsAreTrue(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[Reason]int{}
	for seed := range uint64(24) {
		config, aim := modernGame(nil), points()
		switch config.Seed = seed; seed % 6 {
		case 0:
			aim.Weights = bot.Clean()
		case 1:
			config.Rules, aim.Weights = rules.Find("retro", rules.Newest), bot.Quads()
		case 2:
			config.Stack = puzzle("", rows(2, "XXXXXX....")...).Stack
		case 3:
			config.Stack = puzzle("", "XXX.......", "XX...XXXXX", "XXX.XXXXXX", "XXX.XXXXXX").Stack
		}
		c, skill := New(aim, config), skillFor(aim.Weights)
		skill.Depth, skill.Budget, skill.PerfectBudget = 3, 600, 600
		c.bot = bot.New(skill)
		for f := field.New(config); f.Status == field.Playing && f.Stats.Pieces < 50; {
			moves := c.bot.Moves(f)
			move := moves[random.IntN(len(moves))]
			advice, err := c.Advise(t.Context(), Turn{f, move}, Mistake{})
			require.NoError(t, err)
			if seen[advice.Reason]++; advice.Reason != NoReason {
				require.True(t, isTrue(advice.Fault, outcomeOf(f, move), outcomeOf(f, advice.Line...)),
					"seed %d, piece %d: %s %d", seed, f.Stats.Pieces, advice.Reason.Word(), advice.Count)
				if random.IntN(2+int(seed)) > 0 {
					move = advice.Line[0]
				}
			}
			Play(f, move)
		}
	}
	for reason := CoversHoles; reason < SpoilsSetUp; reason++ {
		assert.Positive(t, seen[reason], reason.Word())
	}
	t.Log(seen)
}
