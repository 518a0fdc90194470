package field

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/rules"
)

const dealCount = 70_000

func deals(id string, seed uint64) []Deal { return dealsUnder(rules.Find(id, rules.Newest), seed) }

func dealsUnder(set *rules.Set, seed uint64) []Deal {
	d := newDealer(&Config{Rules: set, Seed: seed})
	all := make([]Deal, dealCount)
	for i := range all {
		all[i] = d.deal()
	}
	return all
}

func countBy[K comparable](all []Deal, key func(i int, d Deal) K) map[K]int {
	counts := map[K]int{}
	for i, d := range all {
		counts[key(i, d)]++
	}
	return counts
}

func orientations(all []Deal) map[Deal]int {
	return countBy(all, func(_ int, d Deal) Deal { return Deal{Piece: d.Piece, Facing: d.Facing} })
}

// assertChance allows four standard deviations.
func assertChance(t *testing.T, chance float64, count int, what string) {
	t.Helper()
	assert.InDelta(t, chance*dealCount, count, 4*math.Sqrt(dealCount*chance*(1-chance)), what)
}

func assertEven[K comparable](t *testing.T, kinds int, counts map[K]int, what string) {
	t.Helper()
	require.Len(t, counts, kinds, what)
	for _, count := range counts {
		assertChance(t, 1/float64(kinds), count, what)
	}
}

func TestTheGeneratorIsSplitMix64(t *testing.T) {
	var r random
	assert.Equal(t, []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4}, []uint64{r.next(), r.next()})
}

func TestABagHoldsAllSevenInAnyOrder(t *testing.T) {
	all := deals("modern", 1)
	type placed struct {
		at    int
		piece rules.Piece
	}
	inBags := countBy(all, func(i int, d Deal) placed { return placed{i / 7, d.Piece} })
	assert.Len(t, inBags, dealCount, "no bag holds a piece twice")
	assertEven(t, 7*7, countBy(all, func(i int, d Deal) placed { return placed{i % 7, d.Piece} }), "places in the bag")
}

func TestPiecesAreEvenAndRepeatAsOftenAsTheirRulesSay(t *testing.T) {
	for set, repeat := range map[*rules.Set]float64{
		rules.Find("plain", 2): 1.0 / 7, rules.Find("turbo", 2): 1.0 / 7,
		rules.Find("retro", 1): 1.0 / 49, rules.Find("retro", 2): 1.0 / 28,
	} {
		all, id := dealsUnder(set, 2), set.ID
		assertEven(t, 7, orientations(all), id)
		repeats := countBy(all, func(i int, d Deal) bool { return i > 0 && all[i-1].Piece == d.Piece })
		assertChance(t, repeat, repeats[true], id)
	}
}

func TestWideAndTallPickAPieceAndThenItsOrientation(t *testing.T) {
	for _, id := range []string{"wide", "tall"} {
		counts := orientations(deals(id, 3))
		require.Len(t, counts, 19)
		for deal, count := range counts {
			assertChance(t, 1/float64(7*rules.Find(id, rules.Newest).Facings(deal.Piece)), count, id)
		}
	}
}

func TestConsolePicksEachOrientationEqually(t *testing.T) {
	assertEven(t, 19, orientations(deals("console", 4)), "console")
}

func TestARandomColourIsIndependentOfThePiece(t *testing.T) {
	for _, id := range []string{"wide", "tall", "turbo"} {
		cells := countBy(deals(id, 5), func(_ int, d Deal) rules.Cell { return rules.Cell{Piece: d.Piece, Tint: d.Tint} })
		assertEven(t, 7*7, cells, id)
	}
}

func TestNeighbouringSeedsDealOtherPieces(t *testing.T) {
	today, tomorrow := deals("plain", 20261225), deals("plain", 20261226)
	assertChance(t, 1.0/7, countBy(today, func(i int, d Deal) bool { return d == tomorrow[i] })[true], "matches")
}
