package engine

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

func TestModernMarathonEndsAt150LinesUnlessEndless(t *testing.T) {
	setup := seeded(Marathon, Modern)
	finished := recording(t, "marathon-1-modern-1").simulate()
	require.Equal(t, setup, finished.spec.setup)
	assert.Equal(t, Completed, finished.outcome)
	assert.Less(t, finished.locks[FirstSeat].At(finished.locks[FirstSeat].Len()-2).lines, int32(150))
	assert.GreaterOrEqual(t, finished.summary().Lines, 150)
	assert.Equal(t, 16, finished.summary().FinalLevel)

	setup.Endless = true
	assert.Equal(t, Unfinished, simulate(gameOf(t, setup).spec, listed(finished.log), finished.now).outcome)
	assert.NotEqual(t, finished.spec.setup.Category(), setup.Category())
}

func TestTheOtherMarathonsAndCustomHaveNoGoal(t *testing.T) {
	for _, ruleSet := range AllRules() {
		assert.Zero(t, gameOf(t, seeded(Custom, ruleSet)).field(FirstSeat).LinesLeft(), ruleSet)
		assert.Equal(t, ruleSet == Modern, gameOf(t, seeded(Marathon, ruleSet)).field(FirstSeat).LinesLeft() > 0, ruleSet)
	}
}

func TestSprintEndsAt40LinesWithASplitEveryTen(t *testing.T) {
	for _, ruleSet := range []Rules{Modern, Retro} {
		g := typeGame(t, seeded(Sprint, ruleSet), 1000)
		s := g.summary()
		assert.Equal(t, Completed, s.Outcome)
		assert.Less(t, g.locks[FirstSeat].At(g.locks[FirstSeat].Len()-2).lines, int32(40))
		assert.GreaterOrEqual(t, s.Lines, 40)
		assert.Equal(t, ruleSet.Traits().LowestLevel, s.FinalLevel)
		require.Len(t, s.Splits, 4)
		assert.IsIncreasing(t, s.Splits)
		assert.Equal(t, s.Time, s.Splits[3])
	}
}

func TestUltraAndDailyEndAtTwoMinutes(t *testing.T) {
	for _, mode := range []Mode{Ultra, Daily} {
		g := typeGame(t, seeded(mode, Modern), 100)
		inputs := g.log.Len()
		g.advance(120*rules.Second - 1)
		assert.False(t, g.over())
		dropUntilOver(g, 120*rules.Second, FirstSeat)
		assert.Equal(t, Completed, g.outcome)
		assert.Equal(t, Millis(120_000), g.summary().Time)
		assert.Len(t, listed(g.log), inputs, "an input at the final instant is too late")
	}
}

func TestDigEndsWhenItsRubbleIsCleared(t *testing.T) {
	g := recording(t, "dig-1-modern-1").simulate()
	assert.Equal(t, Completed, g.outcome)
	assert.GreaterOrEqual(t, g.summary().Lines, 18)
	for _, row := range g.field(FirstSeat).Grid {
		assert.NotContains(t, row, Cell{Piece: Rubble, Tint: Grey})
	}
}

func TestZenHasNoGravityNoTimedLockAndNoEnd(t *testing.T) {
	g := gameOf(t, seeded(Zen, Modern))
	spawned := g.field(FirstSeat).Falling.Pose
	g.apply(logEntry{at: 60 * rules.Second, Input: field.Input{Verb: field.Press, Button: SoftDrop}})
	g.advance(60*rules.Second + 100*rules.Millisecond)
	assert.Equal(t, spawned.Moved(0, -3), g.field(FirstSeat).Falling.Pose, "soft drop keeps its pace")
	g.advance(120 * rules.Second)
	assert.Empty(t, listed(g.locks[FirstSeat]))

	dropUntilOver(g, g.now, FirstSeat)
	assert.Len(t, listed(g.locks[FirstSeat]), 100)
	assert.False(t, g.over())
}

func TestDailyTakesItsSeedFromTheUTCDate(t *testing.T) {
	auckland := time.FixedZone("", 13*60*60)
	assert.Equal(t, Seed(20261231), DailySeed(time.Date(2027, 1, 1, 12, 59, 0, 0, auckland)))
	assert.Equal(t, Seed(20270101), DailySeed(time.Date(2027, 1, 1, 13, 0, 0, 0, auckland)))

	today, tomorrow := seeded(Daily, Modern), seeded(Daily, Modern)
	tomorrow.Seed++
	assert.NotEqual(t, today.Category(), tomorrow.Category())
}

func TestVersusGoesUpALevelEvery30Seconds(t *testing.T) {
	g := gameOf(t, seeded(Versus, Modern))
	for _, c := range []struct {
		at    micros
		level int
	}{{30*rules.Second - 1, 1}, {30 * rules.Second, 2}, {61 * rules.Second, 3}} {
		g.advance(c.at)
		for _, seat := range g.seats {
			assert.Equal(t, c.level, seat.field.Stats.Level)
		}
	}
	assert.Equal(t, g.field(FirstSeat).Next, g.field(SecondSeat).Next, "both get the same pieces")
}

func TestAMatchIsDrawnOnlyIfBothTopOutInOneInstant(t *testing.T) {
	for _, c := range []struct {
		first, second Seat
		apart         micros
		want          Outcome
	}{
		{FirstSeat, SecondSeat, 0, Drawn}, {SecondSeat, FirstSeat, 0, Drawn},
		{FirstSeat, SecondSeat, rules.Millisecond, Lost}, {SecondSeat, FirstSeat, rules.Millisecond, Won},
	} {
		g := gameOf(t, seeded(Versus, Modern))
		dropUntilOver(g, rules.Second, c.first)
		dropUntilOver(g, rules.Second+c.apart, c.second)
		assert.Equal(t, c.want, g.outcome)
		assert.NoError(t, g.replay().Verify())
	}
	untouched := gameOf(t, seeded(Versus, Modern))
	untouched.advance(3600 * rules.Second)
	assert.Equal(t, Drawn, untouched.outcome, "both boards fill by their timers")
}

func TestWhichResultsAreRanked(t *testing.T) {
	for mode, ranked := range map[Mode]map[Outcome]bool{
		Marathon: {Completed: true, ToppedOut: true},
		Ultra:    {Completed: true, ToppedOut: true},
		Daily:    {Completed: true, ToppedOut: true},
		Sprint:   {Completed: true, ToppedOut: false, Unfinished: false},
		Dig:      {Completed: true, ToppedOut: false},
		Versus:   {Won: true, Lost: true, Drawn: true, Unfinished: false},
		Zen:      {Unfinished: false},
		Custom:   {ToppedOut: false},
		Demo:     {ToppedOut: false},
	} {
		for outcome, want := range ranked {
			s := Summary{Setup: seeded(mode, Modern), Outcome: outcome}
			chosen, practice := s, s
			chosen.SeedChosen, practice.Practice = true, true
			assert.Equal(t, want, s.Ranked(), "%s, %s", mode, outcome)
			assert.False(t, chosen.Ranked() || practice.Ranked(), "%s, %s", mode, outcome)
		}
	}
}

func TestWhichResultIsBetter(t *testing.T) {
	high, quick := Summary{Score: 900, Time: 90}, Summary{Score: 100, Time: 10}
	for _, c := range []struct {
		mode          Mode
		better, worse Summary
	}{
		{Marathon, high, quick}, {Ultra, high, quick}, {Daily, high, quick}, {Sprint, quick, high}, {Dig, quick, high},
		{Versus, Summary{Outcome: Won, Time: 90}, Summary{Outcome: Lost, Time: 10}},
		{Versus, Summary{Outcome: Won, Time: 10}, Summary{Outcome: Won, Time: 90}},
	} {
		c.better.Mode, c.worse.Mode = c.mode, c.mode
		assert.True(t, c.better.Beats(c.worse), c.mode)
		assert.False(t, c.worse.Beats(c.better), c.mode)
		assert.False(t, c.better.Beats(c.better), "%s: a tie is no record", c.mode)
	}
}

func TestEveryDefaultSetupCanBePlayed(t *testing.T) {
	for _, mode := range append(AllModes(), Demo) {
		for _, ruleSet := range AllRules() {
			assert.NoError(t, NewSetup(mode, ruleSet).Check(), "%s under %s", mode, ruleSet)
		}
	}
}

func TestASetupThatCannotBePlayedNamesTheCause(t *testing.T) {
	for _, c := range []struct {
		mode  Mode
		spoil func(*Setup)
		cause string
	}{
		{"chess", func(*Setup) {}, `unknown mode "chess"`},
		{Marathon, func(s *Setup) { s.Rules = "nope" }, `unknown rule set "nope"`},
		{Marathon, func(s *Setup) { s.Level = 16 }, "level 16 is out of range (1 to 15)"},
		{Marathon, func(s *Setup) { s.Width = 8 }, "marathon has no choice of board size"},
		{Marathon, func(s *Setup) { s.Rival = 1 }, "marathon has no rival"},
		{Marathon, func(s *Setup) { s.Handling.DAS = -1 }, "das -1 is out of range (0 to 500)"},
		{Sprint, func(s *Setup) { s.Level = 2 }, "sprint always starts at level 1"},
		{Sprint, func(s *Setup) { s.Endless = true }, "only marathon under modern rules has the endless switch"},
		{Zen, func(s *Setup) { s.Rules = Plain }, "zen is played under modern rules only"},
		{Daily, func(s *Setup) { s.SeedChosen = true }, "daily takes its seed from the date"},
		{Versus, func(s *Setup) { s.Rival = 6 }, "rival 6 is out of range (1 to 5)"},
		{Custom, func(s *Setup) { s.Height = 9 }, "height 9 is out of range (10 to 40)"},
	} {
		setup := seeded(c.mode, Modern)
		c.spoil(&setup)
		_, err := NewSession(setup)
		assert.EqualError(t, err, c.cause)
	}
}

func TestPlayingAgainKeepsOnlyAChosenSeed(t *testing.T) {
	setup := seeded(Sprint, Modern)
	setup.Practice = true
	assert.NotEqual(t, setup.Seed, setup.Again().Seed)
	assert.False(t, setup.Again().Practice)
	setup.SeedChosen = true
	assert.Equal(t, setup.Seed, setup.Again().Seed)
}

func TestPiecesPerSecond(t *testing.T) {
	assert.InDelta(t, 2.5, Summary{Pieces: 5, Time: 2000}.PiecesPerSecond(), 1e-9)
	assert.Zero(t, Summary{Pieces: 1}.PiecesPerSecond())
}

func TestEachRowOfTheModeTableAgreesWithItself(t *testing.T) {
	for _, m := range modeSpecs() {
		assert.Equal(t, m.goal.kind == linesGoal || m.goal.kind == rubbleGoal, m.goal.lines > 0, m.id)
		assert.Equal(t, m.goal.kind == rubbleGoal, m.goal.rubbleShown > 0, m.id)
		assert.Equal(t, m.goal.kind == timeGoal, m.goal.time > 0, m.id)
		assert.Equal(t, m.level.rise == byClock, m.level.every > 0, m.id)
		assert.True(t, m.goal.kind != outlastGoal || m.seats.paired, "%s needs a seat to outlast", m.id)
		assert.True(t, m.ranking != ByWins || m.goal.kind == outlastGoal, "%s cannot be won", m.id)
		assert.True(t, !m.choices.Rival || m.seats.has(Bot), "%s has no bot to choose", m.id)
		assert.False(t, m.dateSeed && m.choices.Seed, "%s has two sources of its seed", m.id)
		assert.False(t, m.undo && m.seats.has(Bot), "%s would undo the bot's presses but not its plan", m.id)
	}
}

func TestASetupTellsItsGoalAndWhoPlays(t *testing.T) {
	for _, c := range []struct {
		setup Setup
		goal  goalKind
		seats []Controller
	}{
		{Setup{Mode: Marathon, Rules: Modern}, linesGoal, []Controller{Person}},
		{Setup{Mode: Marathon, Rules: Modern, Endless: true}, noGoal, []Controller{Person}},
		{Setup{Mode: Marathon, Rules: Retro}, noGoal, []Controller{Person}},
		{Setup{Mode: Sprint, Rules: Retro}, linesGoal, []Controller{Person}},
		{Setup{Mode: Daily}, timeGoal, []Controller{Person}},
		{Setup{Mode: Dig}, rubbleGoal, []Controller{Person}},
		{Setup{Mode: Versus}, outlastGoal, []Controller{Person, Bot}},
		{Setup{Mode: Versus, Practice: true}, outlastGoal, []Controller{Person, Bot}},
		{Setup{Mode: Demo}, noGoal, []Controller{Bot}},
		{Setup{Mode: Demo, Practice: true}, noGoal, []Controller{Person}},
		{Setup{Mode: "chess"}, noGoal, []Controller{Person}},
	} {
		assert.Equal(t, c.goal != noGoal, c.setup.HasGoal(), "%+v", c.setup)
		assert.Equal(t, c.seats, c.setup.Controllers(), "%+v", c.setup)
	}
	assert.True(t, Zen.AllowsUndo())
	assert.False(t, Sprint.AllowsUndo())
}
