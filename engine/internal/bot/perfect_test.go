package bot

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// openerRows is the first bag of the perfect-clear opener, with the I upright.
func openerRows() []string {
	return []string{"XXXX....XX", "XXXX...XXX", "XXXX..XXXX", "XXXX...XXX"}
}

func put(f *field.Field, m Move) {
	if m.Hold {
		tap(f, field.Hold)
	}
	f.Put(m.Pose, m.Spin)
	if !f.InPlay() && f.Status == field.Playing {
		f.Advance(f.Deadline())
	}
}

// buttonMoves lists a game's moves by its buttons alone.
func buttonMoves(k *pieceTable, f *field.Field) (moves []move) {
	game := *f
	game.Stats.Pieces = 0 // plainSearch knows a lock by this count
	for _, at := range plainSearch(k, &game) {
		moves = append(moves, move{at, false})
	}
	if game.Rules.Hold {
		tap(&game, field.Hold)
		for _, at := range plainSearch(k, &game) {
			moves = append(moves, move{at, true})
		}
	}
	return moves
}

// requireEmpties plays a line on the real field, and checks that the buttons can make each move.
func requireEmpties(t testing.TB, game field.Field, line []Move) {
	k := newPieceTable(game.Rules, game.Well.Width, game.Well.Height)
	for _, m := range line {
		require.Contains(t, buttonMoves(k, &game), move{k.placementOf(m.Pose, m.Spin), m.Hold})
		put(&game, m)
	}
	require.True(t, game.LastLock.Perfect)
}

// fewestToEmpty tries every line of at most so many pieces, and prunes nothing. It returns 0 if none empties the board.
func fewestToEmpty(v *snapshot, pieces int) int {
	level := map[position]bool{v.start: true}
	var fl floodFill
	for placed := 1; placed <= pieces; placed++ {
		next := map[position]bool{}
		for from := range level {
			for _, m := range v.moves(nil, &fl, &from) {
				p := from
				if v.play(&p, m).Perfect {
					return placed
				}
				if placed < pieces && p.status == field.Playing {
					next[p] = true
				}
			}
		}
		level = next
	}
	return 0
}

// smallPuzzle has full rows, less cells for so many pieces. They are mostly taken from the top, but may leave a cave or an empty row.
func smallPuzzle(set *rules.Set, random *rand.Rand, pieces int) *field.Config {
	c := usualConfig(set, random.Uint64())
	c.Width, c.Height, c.Relaxed = rules.MinWidth+random.IntN(3), rules.MinHeight, true
	for range (pieces*pieceCells+c.Width-1)/c.Width + random.IntN(2) {
		c.Stack = append(c.Stack, slices.Repeat([]rules.Piece{rules.Rubble}, c.Width))
	}
	for taken := 0; taken < pieces*pieceCells; {
		x, y := random.IntN(c.Width), random.IntN(len(c.Stack))
		if c.Stack[y][x] != rules.None && (y == len(c.Stack)-1 || c.Stack[y+1][x] == rules.None || random.IntN(30) == 0) {
			c.Stack[y][x] = rules.None
			taken++
		}
	}
	if random.IntN(10) == 0 {
		c.Stack = slices.Insert(c.Stack, random.IntN(len(c.Stack)), make([]rules.Piece, c.Width))
	}
	for range pieces + 1 {
		c.Queue = append(c.Queue, rules.I+rules.Piece(random.IntN(rules.PieceCount)))
	}
	return c
}

func agreeWithBruteForce(t testing.TB, set *rules.Set, puzzles, mostPieces int) (found int) {
	random := rand.New(rand.NewPCG(7, 8))
	b := New(Full(Clean()))
	for puzzle := range puzzles {
		pieces := 2 + random.IntN(mostPieces-1)
		config := smallPuzzle(set, random, pieces)
		f := field.New(config)
		if random.IntN(10) == 0 {
			f.Receive(1)
		}
		known := config.Queue[1 : pieces+random.IntN(2)]
		answer, err := b.FindPerfectClear(t.Context(), f, PerfectQuery{Queue: known, Pieces: pieces, Budget: math.MaxInt})
		require.NoError(t, err)
		require.Len(t, answer.Line, fewestToEmpty(b.search.finder.snapshot, pieces), "puzzle %d", puzzle)
		if len(answer.Line) == 0 {
			require.Equal(t, Impossible, answer.Outcome)
			continue
		}
		require.Equal(t, Found, answer.Outcome)
		requireEmpties(t, *f, answer.Line)
		found++
	}
	return found
}

func TestFinderAgreesWithBruteForce(t *testing.T) {
	for _, id := range []string{"modern", "retro", "console"} {
		t.Run(id, func(t *testing.T) {
			assert.Positive(t, agreeWithBruteForce(t, rules.Find(id, rules.Newest), 100, 3))
		})
	}
}

func BenchmarkFinderAgreesWithBruteForce(b *testing.B) {
	for _, id := range []string{"modern", "retro", "console"} {
		b.Run(id, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(agreeWithBruteForce(b, rules.Find(id, rules.Newest), 1000, 4)), "found")
			}
		})
	}
}

func TestFinderTellsItsOutcomesApart(t *testing.T) {
	tests := map[string]struct {
		config *field.Config
		budget int
		want   Outcome
	}{
		"the opener":           {modernConfig("TIOLJS", openerRows()...), 10_000, Found},
		"too small a budget":   {modernConfig("TIOLJS", openerRows()...), 3, OutOfBudget},
		"the wrong pieces":     {modernConfig("SSSSSS", openerRows()...), 10_000, Impossible},
		"an odd cell":          {modernConfig("", "X........."), 0, Impossible},
		"two rows from empty":  {modernConfig("OOOOOO"), 10_000, Found},
		"a row that is afloat": {modernConfig("I", "XXXXXX....", ".........."), 10_000, Impossible},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			test.config.Relaxed = true
			f := field.New(test.config)
			answer, err := New(Full(Clean())).FindPerfectClear(t.Context(), f, PerfectQuery{Pieces: 5, Budget: test.budget})
			require.NoError(t, err)
			require.Equal(t, test.want, answer.Outcome)
			assert.LessOrEqual(t, answer.Positions, test.budget)
			if answer.Outcome == Found {
				requireEmpties(t, *f, answer.Line)
			} else {
				assert.Empty(t, answer.Line)
			}
		})
	}
}

func TestFinderSeesAsFarAsItIsTold(t *testing.T) {
	config := modernConfig("ILJOSZTTIJL")
	config.Relaxed = true
	b, f := New(Full(Clean())), field.New(config)
	answer, err := b.FindPerfectClear(t.Context(), f, PerfectQuery{Budget: 1_000_000})
	require.NoError(t, err)
	assert.Equal(t, Impossible, answer.Outcome)
	answer, err = b.FindPerfectClear(t.Context(), f, PerfectQuery{Queue: config.Queue[1:], Budget: 1_000_000})
	require.NoError(t, err)
	require.Len(t, answer.Line, 10)
	requireEmpties(t, *f, answer.Line)
}

func TestFinderStartsFromWhereThePieceIs(t *testing.T) {
	f := field.New(modernConfig("SOZ", "XXXXXXXX..", "XXXXXXXX.."))
	query := PerfectQuery{Pieces: 1, Budget: 1000}
	answer, err := New(Full(Clean())).FindPerfectClear(t.Context(), f, query)
	require.NoError(t, err)
	assert.Equal(t, Found, answer.Outcome)
	f.HoldUsed = true
	answer, err = New(Full(Clean())).FindPerfectClear(t.Context(), f, query)
	require.NoError(t, err)
	assert.Equal(t, Impossible, answer.Outcome)
}

func TestFinderCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := New(Full(Clean())).FindPerfectClear(ctx, field.New(modernConfig("OOOOO")), PerfectQuery{Budget: math.MaxInt})
	require.ErrorIs(t, err, context.Canceled)
}

func TestSearchTakesAPerfectClearThatItsBeamMisses(t *testing.T) {
	config := modernConfig("JSZTOL", "XXX.......", "XXX.......", "XXXXX.....", "XXXXX.....")
	config.Relaxed = true
	f := field.New(config)
	skill := Full(Attack())
	skill.Budget = 400
	blind := skill
	blind.PerfectBudget = 0
	missed, err := New(blind).Best(t.Context(), f)
	require.NoError(t, err)

	b := New(skill)
	best, err := b.Best(t.Context(), f)
	require.NoError(t, err)
	requireEmpties(t, *f, best.Line)
	assert.Greater(t, best.Value, missed.Value)

	// The played move gets the finder too, with no help from the search for the best.
	v, _ := b.listMoves(f)
	played, err := b.evaluate(t.Context(), &v, []move{{v.placementOf(best.Pose, best.Spin), best.Hold}})
	require.NoError(t, err)
	requireEmpties(t, *f, played.Line)

	playPieces(t, b, f, len(best.Line))
	assert.True(t, f.LastLock.Perfect)
}

func TestOnlyAimsThatPayForItUseTheFinder(t *testing.T) {
	for _, skill := range append(Rivals()[:3], quick(Clean()), quick(Dig()), quick(Survival()), quick(Quads())) {
		b := New(skill)
		_, err := b.Best(t.Context(), field.New(modernConfig("TIOLJS", openerRows()...)))
		require.NoError(t, err)
		assert.Zero(t, b.search.finder.tried)
	}
}

// lowStack starts a game with pieces placed at random, within four rows and without shutting a cell in.
func lowStack(b *Bot, random *rand.Rand, pieces int) *field.Field {
	for {
		f := field.New(usualConfig(rules.Find("modern", rules.Newest), random.Uint64()))
		for range pieces {
			v, moves := b.listMoves(f)
			moves = slices.DeleteFunc(moves, func(m move) bool { return m.hold })
			put(f, v.export(moves[random.IntN(len(moves))]))
		}
		v, _ := b.listMoves(f)
		var features Features
		if v.measure(&v.start, &features); features.Height <= 4 && features.Holes == 0 && f.Stats.Lines == 0 {
			return f
		}
	}
}

// BenchmarkFinder has three pieces placed at random within four rows, and the next eight of the seed to fill them with.
func BenchmarkFinder(b *testing.B) {
	const positions, placed, known = 200, 3, 8
	for b.Loop() {
		random, player := rand.New(rand.NewPCG(9, 10)), New(Full(Clean()))
		var times []time.Duration
		found := 0
		for range positions {
			f := lowStack(player, random, placed)
			query, dealer := PerfectQuery{Pieces: 7, Budget: math.MaxInt}, *f
			for range known - 1 {
				query.Queue = append(query.Queue, dealer.Next[0].Piece)
				dealer.Held, dealer.HoldUsed = field.Deal{}, false
				tap(&dealer, field.Hold)
			}
			start := time.Now()
			answer, err := player.FindPerfectClear(b.Context(), f, query)
			times = append(times, time.Since(start))
			require.NoError(b, err)
			if answer.Outcome == Found {
				found++
			}
		}
		slices.Sort(times)
		b.ReportMetric(float64(found), "found")
		b.ReportMetric(times[positions/2].Seconds()*1000, "median-ms")
		b.ReportMetric(times[positions-1].Seconds()*1000, "worst-ms")
	}
}
