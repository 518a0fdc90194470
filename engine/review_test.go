package engine

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

func coachInput(g *game, wait Millis, verb field.Verb, buttons ...Button) {
	for _, b := range buttons {
		g.apply(logEntry{at: g.now + microsOf(wait), Input: field.Input{Verb: verb, Button: b}})
	}
}

func coachCoveredCells(w *rules.Well) (count int) {
	for x := range w.Width {
		roofed := false
		for y := w.Ceiling() - 1; y >= 0; y-- {
			if roofed = roofed || w.Blocked(x, y); roofed && !w.Blocked(x, y) {
				count++
			}
		}
	}
	return count
}

// coachBlunder makes the straight drop that covers the most cells, counted without the bot.
func coachBlunder(g *game) {
	var worst []Button
	most := -1
	for turns := range 4 {
		for shift := -5; shift <= 5; shift++ {
			keys := slices.Concat(
				slices.Repeat([]Button{TurnClockwise}, turns), slices.Repeat([]Button{Left}, max(-shift, 0)),
				slices.Repeat([]Button{Right}, max(shift, 0)), []Button{HardDrop})
			f := *g.field(FirstSeat)
			for _, b := range keys {
				f.Apply(field.Input{Verb: field.Tap, Button: b})
			}
			if covered := coachCoveredCells(&f.Well); covered > most {
				worst, most = keys, covered
			}
		}
	}
	coachInput(g, 10, field.Tap, worst...)
}

// coachGame has a bot play, but for blunders at some pieces.
func coachGame(t testing.TB, setup Setup, skill bot.Skill, pieces int, blunders ...int) *Replay {
	g := botGame(t, setup)
	player := bot.New(skill)
	for g.field(FirstSeat).Stats.Pieces < pieces && !g.over() {
		if slices.Contains(blunders, g.field(FirstSeat).Stats.Pieces) {
			coachBlunder(g)
		} else {
			botPlaces(t, g, player)
		}
	}
	return g.replay()
}

func botPlaces(t testing.TB, g *game, player *bot.Bot) {
	plan, err := player.Plan(t.Context(), g.field(FirstSeat))
	require.NoError(t, err)
	p := botPlayer{bot: player, plan: plan}
	p.pressUntil(g, field.Never)
	g.advance(p.plan.Ends)
}

// weakerSkill plays soundly but sees less than the coach, so that the two often disagree.
func weakerSkill(aim bot.Weights) bot.Skill {
	skill := bot.Full(aim)
	skill.Budget /= 6
	return skill
}

func reviewOf(t testing.TB, r *Replay) (report Report, verdicts []Verdict) {
	report, err := r.Review(t.Context(), func(v Verdict) { verdicts = append(verdicts, v) })
	require.NoError(t, err)
	return report, verdicts
}

func coachRankedFirst(report Report, blunders []int) (found int) {
	for _, m := range report.Mistakes[:min(len(blunders), len(report.Mistakes))] {
		if slices.Contains(blunders, m.Piece) {
			found++
		}
	}
	return found
}

func TestReviewRanksPlantedBlundersFirst(t *testing.T) {
	blunders := []int{6, 17}
	r := coachGame(t, botSetup(Sprint, Modern, 1), weakerSkill(bot.Clean()), 20, blunders...)
	var reported []Verdict
	report, err := r.Review(t.Context(), func(v Verdict) { reported = append(reported, v) })
	require.NoError(t, err)

	require.Len(t, reported, 20)
	for i, v := range reported {
		assert.Equal(t, i, v.Piece)
	}
	assert.Equal(t, len(blunders), coachRankedFirst(report, blunders))
	assert.Less(t, report.Accuracy, 100)
	assert.Less(t, reported[6].Quality, reported[5].Quality)

	for _, m := range report.Mistakes {
		retry := r.PracticeAfter(m.Piece).simulate().field(FirstSeat)
		assert.Equal(t, retry.Grid, m.Before.Stack)
		assert.Equal(t, retry.Falling.Pose.Piece, m.Before.Falling.Piece)
		assert.NotEqual(t, m.Played, m.Better)
		for _, at := range slices.Concat(m.Played.Points[:], m.Better.Points[:]) {
			assert.Zero(t, m.Before.Stack[at.Y][at.X])
		}
	}
}

func TestABlunderBesideAReadySlotIsNotBlamedOnAnEarlierPiece(t *testing.T) {
	t.Parallel()
	report, _ := reviewOf(t, coachGame(t, botSetup(Marathon, Modern, 23), bot.Full(bot.Attack()), 47, 15, 45))
	require.NotEmpty(t, report.Mistakes)
	assert.Equal(t, 45, report.Mistakes[0].Piece)
	assert.Equal(t, WastesT, report.Mistakes[0].Reason)
}

func TestReviewFindsNothingInTheBotsOwnGames(t *testing.T) {
	for _, ruleSet := range AllRules() {
		r, _, err := PlayBot(t.Context(), botSetup(Demo, ruleSet, 2), 6)
		require.NoError(t, err)
		report, verdicts := reviewOf(t, r)
		assert.Len(t, verdicts, 6, ruleSet)
		assert.Empty(t, report.Mistakes, ruleSet)
		assert.Equal(t, 100, report.Accuracy, ruleSet)
	}
}

func TestReviewJudgesByTheModesAim(t *testing.T) {
	accuracy := func(mode Mode) int {
		report, err := coachGame(t, botSetup(mode, Modern, 1), weakerSkill(bot.Clean()), 12).Review(t.Context(), nil)
		require.NoError(t, err)
		return report.Accuracy
	}
	sprint := accuracy(Sprint)
	assert.GreaterOrEqual(t, sprint, 98)
	assert.Less(t, accuracy(Ultra), sprint, "the same play scores little")
}

func coachSample(t *testing.T, name string) *Replay {
	data, err := os.ReadFile(filepath.Join("testdata", "coach", name+".minofall"))
	require.NoError(t, err)
	r, err := ReadReplay(bytes.NewReader(data))
	require.NoError(t, err)
	return r
}

func TestReviewFindsNoMistakeInAnOpener(t *testing.T) {
	for name, opener := range map[string]Opener{"tki": TKI, "dt-cannon": DTCannon, "perfect-clear-opener": PerfectClearOpener} {
		r := coachSample(t, name)
		report, _ := reviewOf(t, r)
		assert.Empty(t, report.Mistakes, name)
		assert.Equal(t, opener, report.Opener, name)
		assert.Equal(t, r.Summary().Pieces, report.BestMoment.Number, name)
	}
}

func TestSinglesInUltraAreALossOfPoints(t *testing.T) {
	t.Parallel()
	quads, _ := reviewOf(t, coachSample(t, "ultra-quads"))
	singles, _ := reviewOf(t, coachSample(t, "ultra-singles"))
	assert.GreaterOrEqual(t, quads.Accuracy, singles.Accuracy+15)
	assert.Equal(t, UnitPoints, singles.Unit)
	assert.True(t, slices.ContainsFunc(singles.Mistakes, func(m Mistake) bool { return m.Reason == ClearsCheaply }))
}

func TestALostGameLeadsWithWhereItBeganToBeLost(t *testing.T) {
	t.Parallel()
	r := coachSample(t, "beginner-top-out")
	report, _ := reviewOf(t, r)
	require.Len(t, report.Mistakes, maxMistakes)
	assert.Less(t, report.Mistakes[0].Piece, r.Summary().Pieces/2)
	assert.True(t, report.Mistakes[0].TurningPoint)
	assert.False(t, report.Mistakes[1].TurningPoint)
	assert.True(t, slices.IsSortedFunc(report.Mistakes[1:], func(a, b Mistake) int { return cmp.Compare(b.Loss, a.Loss) }))
	assert.Equal(t, UnitSeconds, report.Unit)
}

func TestRandomPlayHasALowAccuracy(t *testing.T) {
	report, _ := reviewOf(t, randomGame(t, botSetup(Marathon, Modern, 1)))
	assert.Less(t, report.Accuracy, 35)
}

func TestTheLinesOfAMistakeCanBeStepped(t *testing.T) {
	r := coachGame(t, botSetup(Marathon, Modern, 3), weakerSkill(bot.Clean()), 6, 2)
	report, _ := reviewOf(t, r)
	require.NotEmpty(t, report.Mistakes)
	m := report.Mistakes[0]
	played, better := r.PlayedLine(m.Piece, 100), r.BetterLine(m)
	assert.Len(t, played, 6-m.Piece)
	assert.Greater(t, len(better), 1)
	assert.Equal(t, m.Played, played[0].After.LastLock.Figure)
	assert.Equal(t, m.Better, better[0].After.LastLock.Figure)
	for _, line := range [][]Step{played, better} {
		assert.Equal(t, m.Before.Stack, line[0].Before.Stack)
		for i, step := range line[1:] {
			assert.Equal(t, line[i].After.Stack, step.Before.Stack)
		}
	}
	assert.Equal(t, r.Summary().Score, played[len(played)-1].After.Score)
	assert.Empty(t, r.PlayedLine(6, 1))
}

// The advice must not depend on a piece that was out of view, so a game that ends at the mistake gets the same.
func TestAdviceDoesNotSeeWhatFollowed(t *testing.T) {
	lineOf := func(pieces int) [maxLine]bot.Move {
		report, _ := reviewOf(t, coachGame(t, botSetup(Sprint, Modern, 1), weakerSkill(bot.Clean()), pieces, 6))
		require.NotEmpty(t, report.Mistakes)
		require.Equal(t, 6, report.Mistakes[0].Piece)
		return report.Mistakes[0].line
	}
	assert.Equal(t, lineOf(7), lineOf(16))
}

func TestJudgeRetry(t *testing.T) {
	r := coachGame(t, botSetup(Sprint, Modern, 1), weakerSkill(bot.Clean()), 7, 6)
	report, _ := reviewOf(t, r)
	require.NotEmpty(t, report.Mistakes)
	m := report.Mistakes[0]
	retry := func(place func(*game)) (Retry, error) {
		g := r.PracticeAfter(m.Piece).simulate()
		place(g)
		return g.replay().JudgeRetry(t.Context(), m)
	}

	_, err := retry(func(*game) {})
	require.ErrorIs(t, err, errNotRetried)

	same, err := retry(coachBlunder)
	require.NoError(t, err)
	assert.Equal(t, Retry{Grade: RetryNoBetter, Reason: m.Reason, Count: m.Count, Loss: m.Loss}, same)

	best, err := retry(func(g *game) { botPlaces(t, g, bot.New(bot.Full(bot.Clean()))) })
	require.NoError(t, err)
	assert.Equal(t, Retry{Grade: RetryBest}, best)

	grades := map[RetryGrade]bool{}
	for turns := range 2 {
		for shifts := range 5 {
			other, err := retry(func(g *game) {
				coachInput(g, 10, field.Tap, slices.Concat(slices.Repeat([]Button{TurnClockwise}, turns), slices.Repeat([]Button{Left}, shifts), []Button{HardDrop})...)
			})
			require.NoError(t, err)
			grades[other.Grade] = true
			assert.False(t, other.Grade >= RetryBetter && other.Loss >= m.Loss || other.Grade == RetryWorse && other.Loss <= m.Loss, "%+v", other)
		}
	}
	assert.True(t, grades[RetryBetter])
}

func TestAGameLeftToGravityIsAFewErrors(t *testing.T) {
	g := botGame(t, botSetup(Marathon, Retro, 1))
	g.advance(maxGameTime)
	report, verdicts := reviewOf(t, g.replay())
	require.Len(t, verdicts, g.field(FirstSeat).Stats.Pieces)
	assert.NotEmpty(t, report.Mistakes)
	assert.Less(t, len(report.Mistakes), maxMistakes)
	assert.False(t, slices.ContainsFunc(report.Mistakes, func(m Mistake) bool { return m.Reason == TopsOut }))
	assert.Zero(t, verdicts[len(verdicts)-1].Quality)
}

func TestReviewOfNoPieces(t *testing.T) {
	report, err := botGame(t, botSetup(Zen, Modern, 1)).replay().Review(t.Context(), nil)
	require.NoError(t, err)
	assert.Equal(t, Report{Accuracy: 100, Unit: UnitPoints}, report)
}

func TestReviewCanBeCancelled(t *testing.T) {
	r, _, err := PlayBot(t.Context(), botSetup(Demo, Plain, 1), 100)
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	_, err = r.Review(ctx, func(Verdict) {
		calls++
		cancel()
	})
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 1, calls)
}

func TestFinesseCountsThePressesOfEachPiece(t *testing.T) {
	g := botGame(t, botSetup(Sprint, Modern, 1))
	coachInput(g, 50, field.Tap, Right, Left, Hold) // presses before a hold are not the next piece's
	coachInput(g, 50, field.Press, Left)
	coachInput(g, 400, field.Release, Left)
	coachInput(g, 50, field.Tap, HardDrop)
	coachInput(g, 50, field.Tap, Right, Right, Right, Right, SoftDrop, HardDrop)
	coachInput(g, 50, field.Tap, HardDrop)

	faults := g.replay().Finesse()
	require.Len(t, faults, 1)
	assert.Equal(t, 1, faults[0].Piece)
	assert.Equal(t, 4, faults[0].Presses)
	assert.Equal(t, []Keystroke{{Button: Right, Held: true}}, faults[0].Shortest)

	coachInput(g, 0, field.Touch, Left)
	assert.Empty(t, g.replay().Finesse())
}

func TestHintShowsARestingPlaceAndChangesNothing(t *testing.T) {
	s := ContinueSession(coachGame(t, botSetup(Zen, Modern, 1), weakerSkill(bot.Clean()), 5))
	defer s.Close()
	var before, after View
	s.View(&before)
	hint, err := s.Hint(t.Context())
	require.NoError(t, err)
	s.View(&after)
	assert.Equal(t, before, after)

	board, piece := &before.Player, before.Player.Falling
	if hint.UseHold {
		piece = board.Held
	}
	assert.Equal(t, 5, hint.Pieces)
	assert.Equal(t, piece.Cell, hint.Figure.Cell)
	rests := false
	for _, at := range hint.Figure.Points {
		assert.Zero(t, board.Stack[at.Y][at.X])
		rests = rests || at.Y == 0 || board.Stack[at.Y-1][at.X] != Cell{}
	}
	assert.True(t, rests)
}

func TestHintNeedsAPieceInPlay(t *testing.T) {
	g := botGame(t, botSetup(Marathon, Modern, 1))
	g.advance(maxGameTime)
	s := ContinueSession(g.replay())
	defer s.Close()
	_, err := s.Hint(t.Context())
	require.ErrorIs(t, err, errNoPiece)
}
