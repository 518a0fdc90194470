package bot

import (
	"context"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

func situationOf(f *field.Field) *Situation {
	s := &Situation{Rules: f.Rules, Well: f.Well, Held: f.Held.Piece, Chain: f.Chain, Queue: []rules.Piece{f.Falling.Pose.Piece}}
	for _, deal := range f.Next {
		s.Queue = append(s.Queue, deal.Piece)
	}
	return s
}

func flipped(rows []string) (images []string) {
	for _, row := range rows {
		image := []byte(row)
		slices.Reverse(image)
		images = append(images, string(image))
	}
	return images
}

func TestASlotIsPlayedAsATWouldPlayIt(t *testing.T) {
	tests := map[slotKind][]string{
		noSlot:           {"XXX.X.....", "XX..X.....", "XX.XXXXXXX", "XX..XXXXXX", "XX.XXXXXXX"},
		emptySlot:        {"XXXX......", "XXX...XXX.", "XXXX.XXXX."},
		singleSlot:       {"XXXX......", "XXX...XXX.", "XXXX.XXXXX"},
		doubleSlot:       {"XXXX......", "XXX...XXXX", "XXXX.XXXXX"},
		kickedDoubleSlot: {"XXX.......", "XX........", "XX.XXXXXX.", "XX..XXXXXX", "XX.XXXXXXX"},
		kickedTripleSlot: {"XXX.......", "XX........", "XX.XXXXXXX", "XX..XXXXXX", "XX.XXXXXXX"},
	}
	for want, rows := range tests {
		for _, rows := range [][]string{rows, flipped(rows)} {
			v, moves := New(Full(Expert())).listMoves(field.New(modernConfig("T", rows...)))
			var heights columnHeights
			s := v.start.stack
			heights.measure(&s)
			require.Equal(t, want, v.spinSlot(&s, &heights), rows)
			if want.rowsPlayed() == 0 {
				assert.Equal(t, v.start.stack, s, rows)
				continue
			}
			assert.True(t, slices.ContainsFunc(moves, func(m move) bool {
				p := v.start
				return m.spin == rules.FullSpin && v.play(&p, m).Lines == want.rowsPlayed() && p.stack == s
			}), rows)
		}
	}
}

func TestPatternsKeepToTheirFamiliesOnAnyBoard(t *testing.T) {
	random, b := rand.New(rand.NewPCG(1, 2)), New(Full(Expert()))
	for range 500 {
		s := Situation{
			Rules: rules.Find("modern", rules.Newest), Held: rules.Piece(random.IntN(rules.PieceCount + 1)),
			Chain: rules.Chain{Clears: random.IntN(20), Difficult: random.IntN(3)},
			Well: rules.Well{
				Width:  rules.MinWidth + random.IntN(rules.MaxWidth-rules.MinWidth+1),
				Height: rules.MinHeight + random.IntN(rules.MaxHeight-rules.MinHeight+1),
			},
		}
		for range random.IntN(9) {
			s.Queue = append(s.Queue, rules.I+rules.Piece(random.IntN(rules.PieceCount)))
		}
		for y := range random.IntN(s.Well.Ceiling() + 1) {
			s.Well.Rows[y] = rules.Row(random.Uint32()|random.Uint32()) & s.Well.FullRow() &^ (1 << random.IntN(s.Well.Width))
		}
		patterns := b.PatternsIn(&s)
		count := func(first, end Pattern) (n int) {
			for _, p := range patterns {
				n += bit(first <= p && p < end)
			}
			return n
		}
		require.Less(t, slices.Max(patterns), PatternCount)
		require.Equal(t, s.Well.Width, count(columnTops, slopes))
		require.Equal(t, s.Well.Width-3, count(slopes, elevations))
		require.Equal(t, s.Well.Width, count(elevations, notches))
		require.Equal(t, count(notches, roofs), count(notchWaits, headrooms))
		require.Equal(t, count(roofs, burials), count(burials, rowTriples))
		for _, once := range [][]Pattern{
			{wellFloors, quadChances, spinChances, spinsAhead, notchWaits},
			{headrooms, masses, reserves, wells, parities, lineInHand},
		} {
			for i, first := range once[:len(once)-1] {
				require.Equal(t, 1, count(first, once[i+1]), first)
			}
		}
	}
}

func TestTheLearnedTableFitsThePatterns(t *testing.T) {
	require.Len(t, learnedTable, binary.Size(PatternTable{}), "after a change of the Patterns, run the learn command")
	assert.Equal(t, []byte(learnedTable), Expert().Patterns.Bytes())
}

func TestExpertSendsMoreThanAttack(t *testing.T) {
	sentBy := func(aim Weights) int {
		f := field.New(modernConfig(""))
		playPieces(t, New(quick(aim)), f, 400)
		return f.Stats.Sent
	}
	assert.Greater(t, sentBy(Expert()), sentBy(Attack()))
}

func TestASituationFollowsTheGame(t *testing.T) {
	b, f := New(quick(Expert())), field.New(modernConfig(""))
	for range 60 {
		s := situationOf(f)
		best, err := b.Suggest(t.Context(), s)
		require.NoError(t, err)
		cleared := s.Play(best.Move)
		put(f, best.Move)
		want := situationOf(f)
		want.Queue = want.Queue[:len(s.Queue)]
		require.Equal(t, want, s)
		require.Equal(t, best.Clear, cleared)
	}
}

func TestSuggestTellsWhyItHasNoMove(t *testing.T) {
	b, s := New(quick(Expert())), situationOf(field.New(modernConfig("")))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := b.Suggest(ctx, s)
	require.ErrorIs(t, err, context.Canceled)
	s.Queue, s.Held = nil, rules.T
	_, err = b.Suggest(t.Context(), s)
	require.ErrorIs(t, err, ErrNoMove)
}
