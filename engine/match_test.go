package engine

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/field"
)

func duelSetup() Setup {
	setup := seeded(Duel, Modern)
	setup.Match = Match{FirstTo: 3, Wins: [maxSeats]int{1, 2}}
	setup.Players = [maxSeats]Player{{Name: "Ann", ID: "a1", Handicap: 4}, {}}
	return setup
}

func TestADuelDealsBothSeatsTheSamePiecesAndKeepsTheirButtonsApart(t *testing.T) {
	inSession(t, seeded(Duel, Modern), func(t *testing.T, s *Session) {
		start := snapshot(s)
		assert.Equal(t, start.Player, start.Rival)
		own := Handling{DAS: 50, SDF: 5, Cut: 30}
		require.NoError(t, s.Controls(SecondSeat).SetHandling(own))
		s.Resume(0)
		s.Controls(FirstSeat).Press(Left)
		s.Controls(SecondSeat).Press(Right)
		s.Controls(SecondSeat).Release(Left)
		elapse(170)
		v := snapshot(s)
		assert.Equal(t, 2, v.Player.Shifts, "by the default handling")
		assert.GreaterOrEqual(t, v.Rival.Shifts, 3, "at the wall, by its own")
		assert.Equal(t, own, reread(t, s.Replay()).simulate().field(SecondSeat).Handling)
	})
}

func TestAHandicapLaysGarbageThatChangesNeitherPiecesNorAttacks(t *testing.T) {
	for rows := range MaxHandicap + 1 {
		setup := seeded(Duel, Modern)
		setup.Players[SecondSeat].Handicap = rows
		g := gameOf(t, setup)
		free, laden := g.field(FirstSeat), g.field(SecondSeat)
		assert.Equal(t, []int{0, rows}, []int{free.Well.StackHeight(), laden.Well.StackHeight()})
		assert.Equal(t, free.Next, laden.Next)
		for y := 1; y < rows; y++ {
			assert.NotEqual(t, laden.Well.Rows[y-1], laden.Well.Rows[y])
		}
		for seat := range Seat(maxSeats) {
			g.field(seat).Receive(1)
			g.apply(logEntry{seat: seat, Input: field.Input{Verb: field.Tap, Button: HardDrop}})
		}
		assert.Equal(t, free.Well.Rows[0], laden.Well.Rows[0])
	}
}

func TestAMatchGoesOnUntilASeatHasItsWins(t *testing.T) {
	type wins = [maxSeats]int
	for _, c := range []struct {
		firstTo       int
		before, after wins
		outcome       Outcome
		goesOn        bool
	}{
		{0, wins{}, wins{1, 0}, Won, false},
		{1, wins{}, wins{0, 1}, Lost, false},
		{0, wins{}, wins{}, Drawn, false},
		{2, wins{}, wins{0, 1}, Lost, true},
		{2, wins{1, 1}, wins{1, 1}, Drawn, true},
		{2, wins{1, 1}, wins{2, 1}, Won, false},
		{5, wins{4, 3}, wins{4, 4}, Lost, true},
		{5, wins{4, 3}, wins{4, 3}, Unfinished, false},
	} {
		round := Summary{Setup: duelSetup(), Outcome: c.outcome, Over: c.outcome != Unfinished}
		round.Match = Match{c.firstTo, c.before}
		assert.Equal(t, c.after, round.Match.After(c.outcome).Wins, "%+v", c)
		next, goesOn := round.NextRound()
		if assert.Equal(t, c.goesOn, goesOn, "%+v", c); goesOn {
			assert.Equal(t, Match{c.firstTo, c.after}, next.Match)
			assert.Equal(t, round.Players, next.Players)
			assert.NotEqual(t, round.Seed, next.Seed)
			assert.NoError(t, next.Check())
		}
		round.Practice = true
		_, goesOn = round.NextRound()
		assert.False(t, goesOn, "practice")
	}
	assert.Equal(t, Match{FirstTo: 3}, duelSetup().Again().Match, "a rematch starts from nil")
}

func TestASetupThatNoMatchCanHaveIsRefused(t *testing.T) {
	for cause, change := range map[string]func(*Setup){
		"first to 1, 2, 3 or 5, not 4":          func(s *Setup) { s.Match.FirstTo = 4 },
		"wins 3 is out of range (0 to 2)":       func(s *Setup) { s.Match.Wins[SecondSeat] = 3 },
		"wins -1 is out of range":               func(s *Setup) { s.Match.Wins[FirstSeat] = -1 },
		"handicap 11 is out of range (0 to 10)": func(s *Setup) { s.Players[SecondSeat].Handicap = 11 },
		"one short line":                        func(s *Setup) { s.Players[FirstSeat].Name = "Ann\nBen" },
		"name or id":                            func(s *Setup) { s.Players[FirstSeat].ID = strings.Repeat("a", maxPlayerText+1) },
		"versus has no named players":           func(s *Setup) { s.Mode, s.Rival = Versus, 1 },
		"sprint is not played as a match":       func(s *Setup) { s.Mode = Sprint },
		"a game of duel cannot be raced":        func(s *Setup) { s.Race = true },
	} {
		setup := duelSetup()
		change(&setup)
		assert.ErrorContains(t, setup.Check(), cause)
	}
}

func TestASummaryHasBothSeatsAndATimelineLeadsToIt(t *testing.T) {
	r := reread(t, typeGame(t, duelSetup(), 200).replay())
	s := r.Summary()
	require.Len(t, s.Seats, maxSeats)
	first := s.Seats[FirstSeat]
	assert.Equal(t, []int{s.Pieces, s.Lines, s.Sent}, []int{first.Pieces, first.Lines, first.Sent})
	assert.NotEqual(t, first, s.Seats[SecondSeat])
	assert.Positive(t, first.GarbageCleared)
	assert.Less(t, first.GarbageCleared, first.Lines)

	timelines, err := r.Timelines(t.Context())
	require.NoError(t, err)
	for seat, timeline := range timelines {
		require.Len(t, timeline, s.Seats[seat].Pieces+1)
		assert.Equal(t, s.Seats[seat], timeline[len(timeline)-1].SeatFigures)
		assert.Equal(t, r.ForSeat(Seat(seat)).StackHeights()[3], timeline[3].StackHeight)
	}
	assert.ErrorIs(t, verdictOn(t, edited(t, fileOf(t, r), `"seats":[{"pieces":`, `"seats":[{"pieces":1`)), ErrMismatch)
	assert.Nil(t, typeGame(t, seeded(Marathon, Modern), 5).summary().Seats)
}

func TestTheRatesOfASeat(t *testing.T) {
	f := SeatFigures{Pieces: 45, Sent: 12, GarbageCleared: 6, Time: 30_000}
	assert.Equal(t, []float64{1.5, 24, 60}, []float64{f.PiecesPerSecond(), f.AttackPerMinute(), f.VSScore()})
	f.Time = 0
	assert.Equal(t, []float64{0, 0, 0}, []float64{f.PiecesPerSecond(), f.AttackPerMinute(), f.VSScore()})
}

func TestReviewTakesEitherPersonOfADuel(t *testing.T) {
	g := typeGame(t, duelSetup(), 12)
	dropUntilOver(g, microsOf(millisUp(g.now)), SecondSeat)
	r := g.replay()
	for seat := range Seat(maxSeats) {
		own := r.ForSeat(seat)
		assert.Equal(t, r.Summary().Seats[seat], own.Figures())
		report, verdicts := reviewOf(t, own)
		assert.Len(t, verdicts, own.Figures().Pieces)
		require.NotEmpty(t, report.Mistakes)
		m := report.Mistakes[0]
		assert.Equal(t, seat == SecondSeat, m.TurningPoint)

		retry := ContinueSession(own.PracticeAfter(m.Piece))
		view := snapshot(retry)
		assert.Equal(t, m.Before.Stack, view.Board(seat).Stack)
		assert.Equal(t, seat, retry.Replay().Seat())
		retry.Close()
		assert.Equal(t, fileOf(t, r), fileOf(t, own), "the choice is in no file")
	}
	assert.Equal(t, FirstSeat, recording(t, "versus-1-modern-1").ForSeat(SecondSeat).Seat(), "the bot is not reviewed")
}
