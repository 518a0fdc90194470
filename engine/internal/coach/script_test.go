package coach

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
	"minofall/engine/internal/opener"
	"minofall/engine/internal/rules"
)

// plan is a set-up to build and cash in. Its rows are a shape, the top row first:
// # must be filled, ? may be, and . must stay empty.
type plan struct {
	name string
	rows []string
	// payOff has a letter for each piece that follows: T spins, I clears four lines, and c goes on with a combo.
	payOff string
	opener opener.Name
}

func plans() []plan {
	return []plan{
		{"TKI", []string{"?..???????", "#..##?????", "#...######", "##.#######"}, "T", opener.TKI},
		{"perfect clear", rows(4, "##########"), "", opener.None},
		{"DT cannon", []string{
			"..##??????", "...#??????", "##.#######", "#..#######", "#...######", "##.#######", "##.#######",
		}, "TT", opener.DTCannon},
		{"T-spin triple", []string{"??##...???", "??#....???", "###.######", "###..#####", "###.######"}, "T", opener.None},
		{"T-spin triple at the wall", []string{"???...????", "?##...????", "?#....????", "##.#######", "##..######", "##.#######"}, "T", opener.None},
		{"super T-spin double", []string{"?????..???", "?????..##?", "#####...##", "#######.##", "######..##", "######..##"}, "TT", opener.None},
		{"T-spin double", []string{"????..????", "???#..????", "###...####", "####.#####"}, "T", opener.None},
		{"fractal", []string{"??#..?????", "##...#####", "###.######", "##...#####", "###.######"}, "TT", opener.None},
		{"donation", slices.Concat([]string{"?#..??????", "#...######", "##.#######"}, rows(4, "####.#####")), "TI", opener.None},
		{"four-wide", slices.Concat(rows(2, "??????...."), rows(9, "######...."), []string{"#########."}), "cccccccc", opener.None},
		{"centre four-wide", slices.Concat(rows(2, "???....???"), rows(8, "###....###"), []string{"#####..###", "####...###"}), "cccccccc", opener.None},
		{"four-line clear", slices.Concat(rows(2, "?????????."), rows(4, "#########.")), "I", opener.None},
	}
}

// builder finds placements that carry out a plan, from pieces dealt in bags of seven.
type builder struct {
	mover  *bot.Mover
	random *rand.Rand
	tries  int
}

func modernGame(queue []rules.Piece) *field.Config {
	return &field.Config{
		Rules: rules.Find("modern", rules.Newest), Width: 10, Height: 20, Level: 1, Handling: field.DefaultHandling(), Start: field.Start{Queue: queue},
	}
}

// build returns a way to play a plan, which differs with the seed. Odd seeds mirror it.
func build(t testing.TB, p plan, seed uint64) []bot.Move {
	empty := boardOf(field.New(modernGame(nil)))
	var must, may cells
	for i, marks := range p.rows {
		for x, mark := range marks {
			if seed%2 == 1 {
				x = len(marks) - 1 - x
			}
			if y := len(p.rows) - 1 - i; mark == '#' {
				must[y] |= 1 << x
			} else if mark == '?' {
				may[y] |= 1 << x
			}
		}
	}
	may.add(&must)
	b := builder{mover: bot.NewMover(empty.rules, 10, 20), random: rand.New(rand.NewPCG(seed, 1))}
	for range 500 {
		b.tries = 300 // a fresh start gets out of a dead end sooner than going back does
		if moves, ok := b.fill(empty, must, may, p.payOff, nil); ok {
			return moves
		}
	}
	require.FailNow(t, "the plan cannot be built", p.name)
	return nil
}

// choices lists the moves of the pieces that are left in the bag, in a random order.
func (b *builder) choices(at *board, placed []bot.Move) (moves []bot.Move) {
	bag := placed[len(placed)-len(placed)%rules.PieceCount:]
	for piece := rules.I; piece <= rules.L; piece++ {
		if !slices.ContainsFunc(bag, func(m bot.Move) bool { return m.Pose.Piece == piece }) {
			moves = append(moves, b.mover.Moves(&at.well, piece)...)
		}
	}
	b.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return moves
}

func (b *builder) fill(at board, must, may cells, payOff string, placed []bot.Move) ([]bot.Move, bool) {
	must.remove((*cells)(&at.well.Rows))
	y := slices.IndexFunc(must[:], func(row rules.Row) bool { return row != 0 })
	if y < 0 {
		holes := holesOf(&at.well)
		if holes.keep(&may); holes.count() > 0 {
			return nil, false
		}
		return b.cashIn(at, payOff, placed)
	}
	if b.tries--; b.tries < 0 {
		return nil, false
	}
	for _, move := range b.choices(&at, placed) {
		own := cellsOf(at.rules, move.Pose)
		fillsLowest := own[y]&must[y]&-must[y] != 0
		if own.remove(&may); !fillsLowest || own.count() > 0 || move.Spin != rules.NoSpin {
			continue
		}
		next, nextMust, nextMay := at, must, may
		e := next.place(move)
		nextMust.clearRows(e.rows)
		nextMay.clearRows(e.rows)
		if e.covered.keep(&nextMay); e.covered.count() > 1 {
			continue
		}
		if moves, ok := b.fill(next, nextMust, nextMay, payOff, append(slices.Clip(placed), move)); ok {
			return moves, true
		}
	}
	return nil, false
}

func (b *builder) cashIn(at board, payOff string, placed []bot.Move) ([]bot.Move, bool) {
	if payOff == "" {
		return placed, true
	}
	var moves []bot.Move
	switch payOff[0] {
	case 'T':
		if spin, lines := at.bestSpin(b.mover); lines >= 2 {
			moves = append(moves, spin)
		}
	case 'I':
		moves = slices.DeleteFunc(b.mover.Moves(&at.well, rules.I), func(m bot.Move) bool { return at.linesOf(m.Pose) < 4 })
	default:
		moves = slices.DeleteFunc(b.choices(&at, placed), func(m bot.Move) bool { return at.linesOf(m.Pose) != 1 })
	}
	for _, move := range moves {
		next := at
		next.place(move)
		if moves, ok := b.cashIn(next, payOff[1:], append(slices.Clip(placed), move)); ok {
			return moves, true
		}
	}
	return nil, false
}

// script is a game that is played move by move, at two pieces a second.
type script struct {
	game  *field.Field
	turns []Turn
}

func newScript(moves []bot.Move) *script {
	var queue []rules.Piece
	for _, move := range moves {
		queue = append(queue, move.Pose.Piece)
	}
	return &script{game: field.New(modernGame(queue))}
}

func (s *script) play(moves ...bot.Move) *script {
	for _, move := range moves {
		before := *s.game
		s.turns = append(s.turns, Turn{Before: &before, Move: move})
		s.game.Advance(s.game.Now + rules.Second/2)
		Play(s.game, move)
	}
	return s
}

// playUnderAttack plays moves on top of two rows of garbage, which come in after the third.
func (s *script) playUnderAttack(moves ...bot.Move) *script {
	lift := 0
	for _, move := range moves {
		if len(s.turns) == 2 {
			s.game.Receive(2)
		}
		move.Pose = move.Pose.Moved(0, lift)
		locked := boardOf(s.game)
		locked.place(move)
		s.play(move)
		lift += len(risen(&locked.well, &s.game.Well))
	}
	return s
}

// dropped returns a move's piece let fall from the top, some columns over; ok is false outside the walls.
func (s *script) dropped(move bot.Move, dx int) (_ bot.Move, ok bool) {
	pose := move.Pose.Moved(dx, s.game.Well.Height-int(move.Pose.Y))
	if !s.game.Rules.Fits(&s.game.Well, pose) {
		return move, false
	}
	return bot.Move{Pose: s.game.Rules.Landing(&s.game.Well, pose)}, true
}

// carryOn plays moves as they were meant, as far as the board still allows, and drops them where it does not.
func (s *script) carryOn(moves []bot.Move) *script {
	mover := bot.NewMover(s.game.Rules, s.game.Well.Width, s.game.Well.Height)
	for _, move := range moves {
		if s.game.Status != field.Playing {
			break
		}
		if !slices.Contains(mover.Moves(&s.game.Well, move.Pose.Piece), move) {
			move, _ = s.dropped(move, 0)
		}
		s.play(move)
	}
	return s
}

// card is a mistake as the player is told it.
type card struct {
	Mistake
	Advice
}

func (s *script) judge(t testing.TB, c *Coach) (judgements []Judgement) {
	for _, turn := range s.turns {
		j, err := c.Judge(t.Context(), turn)
		require.NoError(t, err)
		judgements = append(judgements, j)
	}
	return judgements
}

// review returns the findings, and the first few cards.
func (s *script) review(t testing.TB, c *Coach, most int) (findings Findings, cards []card) {
	findings, err := c.Review(t.Context(), s.judge(t, c), s.game.Status == field.ToppedOut)
	require.NoError(t, err)
	for _, m := range findings.Mistakes {
		if len(cards) == most {
			break
		}
		advice, err := c.Advise(t.Context(), s.turns[m.Piece], m)
		require.NoError(t, err)
		if advice.Reason != NoReason {
			cards = append(cards, card{m, advice})
		}
	}
	return findings, cards
}
