package opener

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

func quarterTurns() *rules.Set {
	set := *rules.Find("modern", rules.Newest)
	set.Geometry = set.WithoutHalfTurns()
	return &set
}

func ordersOf(pieces []rules.Piece) (orders [][]rules.Piece) {
	if len(pieces) == 0 {
		return [][]rules.Piece{nil}
	}
	for i, last := range pieces {
		for _, order := range ordersOf(slices.Delete(slices.Clone(pieces), i, i+1)) {
			orders = append(orders, append(order, last))
		}
	}
	return orders
}

func TestTheSharesOfFirstBagsAreAsDocumented(t *testing.T) {
	bag := []rules.Piece{rules.I, rules.O, rules.T, rules.S, rules.Z, rules.J, rules.L}
	orders, shares := ordersOf(bag), map[Name][2]int{}
	for _, o := range All() {
		o.steps, o.PayOff = o.steps[:1], PayOff{}
		b, err := newBuilder(o, quarterTurns())
		require.NoError(t, err)
		// An eighth piece, which no picture has, lets the seventh out of the hold.
		builds := func(order []rules.Piece) bool { return b.build(append(order, rules.Rubble)) != nil }
		var asDrawn, eitherWay int
		for _, order := range orders {
			image, err := Deal{Queue: order}.Mirrored(b.set)
			require.NoError(t, err)
			switch {
			case builds(order):
				asDrawn++
				eitherWay++
			case builds(image.Queue):
				eitherWay++
			}
		}
		percent := func(count int) int { return int(math.Round(100 * float64(count) / float64(len(orders)))) }
		shares[o.Name] = [2]int{percent(asDrawn), percent(eitherWay)}
	}
	assert.Equal(t, map[Name][2]int{
		TKI: {50, 50}, MKO: {43, 43}, PerfectClear: {87, 95}, DTCannon: {81, 93},
		Albatross: {46, 72}, Hachispin: {43, 68}, Gamushiro: {83, 100},
	}, shares)
}

func TestEachPictureStandsOnWhatTheStepsBeforeItLeave(t *testing.T) {
	set := quarterTurns()
	for _, o := range All() {
		wells := []rules.Well{{Width: width, Height: set.Height}}
		for i, s := range o.steps {
			var left []rules.Well
			for _, p := range s.pictures {
				l, err := p.layout(set)
				require.NoError(t, err)
				for _, w := range wells {
					for _, c := range p.cellsOf('X') {
						assert.True(t, w.Blocked(c.X, c.Y), "%s, step %d, at %v", o.Name, i, c)
					}
					for _, pose := range append(l.stacked, l.spin) {
						if pose.Piece != rules.None {
							assert.True(t, set.Fits(&w, pose), "%s, step %d: %+v", o.Name, i, pose)
							set.Place(&w, pose)
						}
					}
					w.ClearFullRows()
					left = append(left, w)
				}
			}
			wells = left
		}
	}
}

func TestAPictureOfNoPieceIsRefused(t *testing.T) {
	_, err := Opener{steps: []step{{pictures: []picture{{"SSS.S....."}}}}}.Deal(quarterTurns(), 1)
	assert.ErrorContains(t, err, "is no S")
}

func TestASparePieceCoversNothingAndKeepsOutOfTheLanes(t *testing.T) {
	set, w := quarterTurns(), rules.Well{Width: width, Height: 20}
	_, ok := tidiest(set, &w, rules.S, 0)
	assert.False(t, ok, "an S on a flat floor covers a cell")

	w.Rows[0] = 0b1001111100
	pose, ok := tidiest(set, &w, rules.O, 0b11)
	require.True(t, ok)
	assert.ElementsMatch(t, []rules.Point{{X: 7, Y: 0}, {X: 8, Y: 0}, {X: 7, Y: 1}, {X: 8, Y: 1}}, set.Cells(pose))
}

func TestOrdinaryPlayComesUponNoOpenerButTKI(t *testing.T) {
	set, player := rules.Find("modern", rules.Newest), bot.New(bot.Rivals()[1])
	for seed := range uint64(30) {
		f := field.New(&field.Config{Rules: set, Width: width, Height: set.Height, Level: 1, Seed: seed, Handling: field.DefaultHandling()})
		for f.Stats.Lines == 0 && f.Stats.Pieces < 2*rules.PieceCount {
			assert.Contains(t, []Name{None, TKI}, Standing(&f.Well), "seed %d", seed)
			plan, err := player.Plan(t.Context(), f)
			require.NoError(t, err)
			plan.Perform(f)
		}
	}
}
