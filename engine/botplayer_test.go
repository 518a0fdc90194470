package engine

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

func botSetup(mode Mode, ruleSet Rules, seed int) Setup {
	setup := NewSetup(mode, ruleSet)
	setup.Seed, setup.SeedChosen = Seed(seed), true
	return setup
}

func botGame(t testing.TB, setup Setup) *game {
	p, err := newGameSpec(setup, rules.Newest, rules.Newest)
	require.NoError(t, err)
	return newGame(p)
}

// rivalMatch plays a level, in the player's seat, against another in game time alone.
func rivalMatch(t testing.TB, level, against, seed int) *Replay {
	g := botGame(t, botSetup(Versus, Modern, seed))
	bots := []*botPlayer{
		{seat: FirstSeat, bot: bot.New(bot.Rivals()[level-1])},
		{seat: SecondSeat, bot: bot.New(bot.Rivals()[against-1])},
	}
	for !g.over() {
		for _, p := range bots {
			if p.needsPlan(g) {
				var err error
				p.plan, err = p.bot.Plan(t.Context(), g.field(p.seat))
				require.NoError(t, err)
			}
		}
		next := min(bots[0].due(), bots[1].due())
		for _, p := range bots {
			p.pressUntil(g, next)
		}
		g.advance(next)
	}
	return g.replay()
}

func rivalSession(t *testing.T, level int) *Session {
	setup := botSetup(Versus, Modern, 1)
	setup.Rival = level
	s, err := NewSession(setup)
	require.NoError(t, err)
	t.Cleanup(s.Close)
	return s
}

func botPressesAreSpaced(t *testing.T, r *Replay, of Seat) {
	t.Helper()
	var last, lastOwn micros
	for e := range r.log.From(0) {
		require.GreaterOrEqual(t, e.at, last, "the log is in order")
		require.Zero(t, e.at%rules.Millisecond)
		if last = e.at; e.seat == of {
			require.GreaterOrEqual(t, e.at-lastOwn, 10*rules.Millisecond)
			lastOwn = e.at
		}
	}
	require.NoError(t, r.Verify())
}

func TestPlayBotPlaysEveryRuleSet(t *testing.T) {
	for _, ruleSet := range AllRules() {
		t.Run(string(ruleSet), func(t *testing.T) {
			const pieces = 10
			r, thinking, err := PlayBot(t.Context(), botSetup(Demo, ruleSet, 1), pieces)
			require.NoError(t, err)
			assert.Equal(t, pieces, r.Summary().Pieces)
			assert.False(t, r.Summary().Over)
			assert.Positive(t, thinking)
			botPressesAreSpaced(t, r, FirstSeat)

			again, _, err := PlayBot(t.Context(), botSetup(Demo, ruleSet, 1), 3)
			require.NoError(t, err)
			assert.Equal(t, listed(again.log), listed(r.log)[:again.log.Len()])
		})
	}
}

func TestPlayBotRefuses(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, _, err := PlayBot(cancelled, botSetup(Demo, Modern, 1), 1)
	require.ErrorIs(t, err, context.Canceled)
	_, _, err = PlayBot(t.Context(), botSetup(Sprint, Modern, 1), 1)
	require.ErrorContains(t, err, "not sprint")
	_, _, err = PlayBot(t.Context(), botSetup(Demo, "chess", 1), 1)
	require.ErrorContains(t, err, "unknown rule set")
	_, _, err = PlayBot(t.Context(), botSetup(Demo, Modern, 1), 0)
	require.ErrorContains(t, err, "at least 1 piece")
}

func TestRivalLevelsDifferInSpeedAndJudgement(t *testing.T) {
	levels := bot.Rivals()
	require.Len(t, levels, RivalLevels)
	for i, stronger := range levels[1:] {
		assert.Less(t, stronger.Pace.Think, levels[i].Pace.Think)
		assert.Greater(t, stronger.Budget, levels[i].Budget)
	}
	r := rivalMatch(t, 3, 2, 1)
	assert.Equal(t, Won, r.Summary().Outcome)
	botPressesAreSpaced(t, r, SecondSeat)
}

func TestRivalPlaysThroughPauseAndResume(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := rivalSession(t, 3)
		rivalAfter := func(s *Session, wait time.Duration) Board {
			time.Sleep(wait)
			synctest.Wait()
			var v View
			s.View(&v)
			return v.Rival
		}

		start := rivalAfter(s, time.Minute)
		s.Resume(3 * time.Second)
		assert.Equal(t, start, rivalAfter(s, 2999*time.Millisecond), "it waits for the countdown")
		for range 40 {
			rivalAfter(s, 130*time.Millisecond)
			s.Tap(TurnClockwise)
		}
		s.Pause()
		paused := rivalAfter(s, 0)
		assert.Greater(t, paused.Pieces, 3)
		assert.Equal(t, paused, rivalAfter(s, time.Minute))
		s.Resume(0)
		resumed := rivalAfter(s, 5*time.Second)
		assert.Greater(t, resumed.Pieces, paused.Pieces+3)
		s.Close()

		continued := ContinueSession(s.Replay())
		defer continued.Close()
		continued.Resume(0)
		last := rivalAfter(continued, 5*time.Second)
		assert.Greater(t, last.Pieces, resumed.Pieces+3)

		r := continued.Replay()
		botPressesAreSpaced(t, r, SecondSeat)
		assert.Equal(t, last.Stack, r.simulate().field(SecondSeat).Grid)
	})
}

func TestRivalBeatsAnIdlePlayer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := rivalSession(t, 2)
		s.Resume(0)
		time.Sleep(time.Hour)
		assert.Equal(t, Lost, s.Replay().Summary().Outcome)
	})
}

func TestDemoPlaysAtAWatchablePace(t *testing.T) {
	for _, ruleSet := range []Rules{Modern, Retro, Wide} {
		synctest.Test(t, func(t *testing.T) {
			s, err := NewSession(botSetup(Demo, ruleSet, 1))
			require.NoError(t, err)
			defer s.Close()
			s.Resume(0)
			time.Sleep(4 * time.Second)
			r := s.Replay()
			assert.InDelta(t, 2, r.Summary().PiecesPerSecond(), 1.1, ruleSet)
			botPressesAreSpaced(t, r, FirstSeat)
		})
	}
}

func TestTheBotDropsAPlanThatNoLongerWorks(t *testing.T) {
	g := botGame(t, botSetup(Demo, Plain, 1))
	p := botPlayer{bot: bot.New(bot.Full(bot.Clean()))}
	var err error
	p.plan, err = p.bot.Plan(t.Context(), g.field(FirstSeat))
	require.NoError(t, err)
	p.plan.Postpone(15 * rules.Second) // by then gravity has locked the piece
	p.pressUntil(g, field.Never)
	assert.Empty(t, listed(g.log))
	assert.True(t, p.needsPlan(g))
}

// BenchmarkBotStrength plays 1,000 pieces on each of ten seeds.
func BenchmarkBotStrength(b *testing.B) {
	for _, ruleSet := range AllRules() {
		b.Run(string(ruleSet), func(b *testing.B) {
			for b.Loop() {
				var pieces, sent, lost int
				var thinking time.Duration
				leastSent := 1000
				for seed := 1; seed <= 10; seed++ {
					r, took, err := PlayBot(b.Context(), botSetup(Demo, ruleSet, seed), 1000)
					require.NoError(b, err)
					require.NoError(b, r.Verify())
					s := r.Summary()
					pieces, sent, thinking, leastSent = pieces+s.Pieces, sent+s.Sent, thinking+took, min(leastSent, s.Sent)
					if s.Over {
						lost++
					}
				}
				b.ReportMetric(float64(lost), "topped-out")
				b.ReportMetric(float64(sent)/float64(pieces), "sent/piece")
				b.ReportMetric(float64(leastSent)/1000, "least-sent/piece")
				b.ReportMetric(thinking.Seconds()*1000/float64(pieces), "ms/piece")
			}
		})
	}
}

// BenchmarkRivalLadder plays each level against the one below, on 20 seeds.
func BenchmarkRivalLadder(b *testing.B) {
	for level := 2; level <= RivalLevels; level++ {
		b.Run(fmt.Sprintf("%dv%d", level, level-1), func(b *testing.B) {
			for b.Loop() {
				wins := 0
				var total Summary
				for seed := 1; seed <= 20; seed++ {
					s := rivalMatch(b, level, level-1, seed).Summary()
					total.Pieces, total.Sent, total.Time = total.Pieces+s.Pieces, total.Sent+s.Sent, total.Time+s.Time
					if s.Outcome == Won {
						wins++
					}
				}
				b.ReportMetric(float64(wins), "wins")
				b.ReportMetric(total.PiecesPerSecond(), "pieces/s")
				b.ReportMetric(float64(total.Sent)*60_000/float64(total.Time), "sent/min")
				b.ReportMetric(float64(total.Time)/20_000, "s/match")
			}
		})
	}
}
