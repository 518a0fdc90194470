package engine

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/coach"
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// BenchmarkReview times the worst cases: 300 pieces of which most differ from the coach's choice.
func BenchmarkReview(b *testing.B) {
	r := coachGame(b, botSetup(Marathon, Modern, 1), weakerSkill(bot.Survival()), 300)
	ragged := coachGame(b, botSetup(Marathon, Modern, 1), bot.Skill{Weights: bot.Clean(), Depth: 1, Noise: 500, Pace: bot.Full(bot.Clean()).Pace}, 300)
	for name, r := range map[string]*Replay{"low": r, "ragged": ragged} {
		require.Equal(b, 300, r.Summary().Pieces)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				reviewOf(b, r)
			}
		})
	}
	b.Run("finesse", func(b *testing.B) {
		for b.Loop() {
			require.NotEmpty(b, r.Finesse())
		}
	})
}

// BenchmarkReviewFindings reviews five games of up to 100 pieces for each kind of player.
func BenchmarkReviewFindings(b *testing.B) {
	planted := []int{15, 45, 75}
	for _, test := range []struct {
		name     string
		mode     Mode
		skill    bot.Skill
		blunders []int
	}{
		{"own", Marathon, bot.Full(bot.Attack()), nil},
		{"pupil", Marathon, weakerSkill(bot.Attack()), nil},
		{"pupil-sprint", Sprint, weakerSkill(bot.Clean()), nil},
		{"quads", Marathon, weakerSkill(bot.Quads()), nil},
		{"quads-sprint", Sprint, weakerSkill(bot.Quads()), nil},
		{"planted-own", Marathon, bot.Full(bot.Attack()), planted},
		{"planted-pupil", Marathon, weakerSkill(bot.Attack()), planted},
		{"planted-quads", Marathon, weakerSkill(bot.Quads()), planted},
		{"planted-quads-sprint", Sprint, weakerSkill(bot.Quads()), planted},
	} {
		b.Run(test.name, func(b *testing.B) {
			for b.Loop() {
				var mistakes, first, accuracy int
				for seed := 11; seed <= 15; seed++ {
					report, _ := reviewOf(b, coachGame(b, botSetup(test.mode, Modern, seed), test.skill, 100, test.blunders...))
					mistakes, accuracy = mistakes+len(report.Mistakes), accuracy+report.Accuracy
					first += coachRankedFirst(report, test.blunders)
				}
				b.ReportMetric(float64(mistakes), "mistakes-listed")
				b.ReportMetric(float64(first), "planted-first")
				b.ReportMetric(float64(accuracy)/5, "accuracy")
			}
		})
	}
}

// randomGame drops each piece at a random place and facing.
func randomGame(t testing.TB, setup Setup) *Replay {
	g, random := botGame(t, setup), rand.New(rand.NewPCG(uint64(setup.Seed), 0))
	for !g.over() {
		shift := []Button{Left, Right}[random.IntN(2)]
		coachInput(g, 50, field.Tap, slices.Concat(
			slices.Repeat([]Button{TurnClockwise}, random.IntN(4)), slices.Repeat([]Button{shift}, random.IntN(6)), []Button{HardDrop})...)
	}
	return g.replay()
}

// BenchmarkAccuracy reviews five games of up to 60 pieces by random play, as level 0, and by each rival.
func BenchmarkAccuracy(b *testing.B) {
	for _, mode := range []Mode{Marathon, Sprint} {
		for level := range len(bot.Rivals()) + 1 {
			b.Run(fmt.Sprintf("%s/level-%d", mode, level), func(b *testing.B) {
				for b.Loop() {
					var accuracies []int
					for seed := 11; seed <= 15; seed++ {
						r := randomGame(b, botSetup(mode, Modern, seed))
						if level > 0 {
							r = coachGame(b, botSetup(mode, Modern, seed), bot.Rivals()[level-1], 60)
						}
						report, _ := reviewOf(b, r)
						accuracies = append(accuracies, report.Accuracy)
					}
					slices.Sort(accuracies)
					b.ReportMetric(float64(accuracies[0]), "least")
					b.ReportMetric(float64(accuracies[2]), "median")
					b.ReportMetric(float64(accuracies[4]), "most")
				}
			})
		}
	}
}

// BenchmarkAdvice takes the first card of each of 100 games by a weak bot. That bot plays on
// from the better move and from its own, and the mode's measure says which did better.
func BenchmarkAdvice(b *testing.B) {
	const cards, pieces = 100, 60
	for _, test := range []struct {
		mode    Mode
		ruleSet Rules
		level   int
	}{{Marathon, Modern, 1}, {Marathon, Modern, 2}, {Sprint, Modern, 1}, {Dig, Modern, 1}, {Marathon, Retro, 2}} {
		b.Run(fmt.Sprintf("%s-%s/level-%d", test.mode, test.ruleSet, test.level), func(b *testing.B) {
			skill := bot.Rivals()[test.level-1]
			skill.Pace = bot.Full(skill.Weights).Pace
			for b.Loop() {
				outcomes := map[int]int{}
				for seed, seen := 1, 0; seen < cards; seed++ {
					r := coachGame(b, botSetup(test.mode, test.ruleSet, seed), skill, pieces)
					if report, _ := reviewOf(b, r); len(report.Mistakes) > 0 {
						m := report.Mistakes[0]
						p, _ := r.placement(b.Context(), FirstSeat, m.Piece)
						better, played := playOn(b, r, p.before, m.line[0], skill), playOn(b, r, p.before, m.move, skill)
						outcomes[cmp.Compare(better, played)]++
						seen++
					}
				}
				b.ReportMetric(float64(outcomes[1]), "better")
				b.ReportMetric(float64(outcomes[0]), "equal")
				b.ReportMetric(float64(outcomes[-1]), "worse")
			}
		})
	}
}

// playOn makes a move, and has a bot play twenty more pieces, several times over. Its errors,
// and the pieces past the previews, differ each time. It returns the total by the mode's measure.
func playOn(t testing.TB, r *Replay, from field.Field, move bot.Move, skill bot.Skill) (total int64) {
	const tries, pieces = 32, 20
	for try := range uint64(tries) {
		skill.Noise++ // any other Noise gives other misjudgements
		player, f := bot.New(skill), redealt(&from, try)
		coach.Play(f, move)
		for f.Status == field.Playing && f.Stats.Pieces <= pieces {
			best, err := player.Best(t.Context(), f)
			require.NoError(t, err)
			coach.Play(f, best.Move)
		}
		switch mode := r.spec.mode; {
		case mode.goal.kind == rubbleGoal:
			for _, row := range f.Grid {
				if slices.Contains(row[:], rules.CellOf(rules.Rubble)) {
					total--
				}
			}
		case mode.ranking == ByTime:
			total += int64(f.Stats.Lines)
		default:
			total += f.Stats.Score
		}
	}
	return total
}

// redealt returns a new game from a position, with other pieces after those in view.
func redealt(from *field.Field, seed uint64) *field.Field {
	config := *from.Config
	config.Seed, config.Level, config.Rubble = seed, from.Stats.Level, 0
	config.Queue = []rules.Piece{from.Falling.Pose.Piece}
	for _, next := range from.Next[:from.Rules.Previews] {
		config.Queue = append(config.Queue, next.Piece)
	}
	f := field.New(&config)
	f.Well, f.Grid, f.Held, f.Chain = from.Well, from.Grid, from.Held, from.Chain
	return f
}

// BenchmarkPuzzleOf makes a puzzle of the worst mistake in weak games, and counts the placements that solve it.
func BenchmarkPuzzleOf(b *testing.B) {
	var solving, reachable, puzzles float64
	var took time.Duration
	for seed := range Seed(20) {
		setup := seeded(Marathon, Modern)
		setup.Seed = seed
		game := coachGame(b, setup, bot.Rivals()[0], 60)
		report, _ := reviewOf(b, game)
		if len(report.Mistakes) == 0 {
			continue
		}
		start := time.Now()
		puzzle, err := game.PuzzleOf(b.Context(), report.Mistakes[0])
		require.NoError(b, err)
		took, puzzles = took+time.Since(start), puzzles+1
		solving += float64(1 + strings.Count(puzzle.Goal.Targets, ";"))
		reachable += float64(len(bot.New(bot.Full(bot.Clean())).Moves(gameOf(b, puzzle).field(FirstSeat))))
	}
	b.ReportMetric(took.Seconds()/puzzles, "s/puzzle")
	b.ReportMetric(solving/puzzles, "solving/puzzle")
	b.ReportMetric(reachable/puzzles, "reachable/puzzle")
}
