package storage

import (
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"
	"time"
	_ "time/tzdata" // Windows has no zones of its own

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

func practiceDay(day int) time.Time { return time.Date(2027, time.March, day, 12, 0, 0, 0, time.UTC) }

// puzzleSetup differs for each number up to 1,022.
func puzzleSetup(number int) engine.Setup {
	setup := setupOf(engine.Puzzle, 1)
	row := strings.NewReplacer("0", "X", "1", ".").Replace(fmt.Sprintf("%010b", number))
	setup.Position = engine.Position{Board: engine.Rows(row + "/XXXXXX...."), Queue: "IT", QueueEnds: true}
	setup.Goal = engine.Goal{Kind: engine.GoalLines, Amount: 1}
	return setup
}

func inMemory() Practice { return Open("").Practice(firstPlayer) }

func addPuzzle(t testing.TB, p Practice, puzzle NewPuzzle, now time.Time) bool {
	added, err := p.AddPuzzle(puzzle, now)
	require.NoError(t, err)
	return added
}

// withAPuzzle returns a Practice whose one puzzle was added at that time.
func withAPuzzle(t *testing.T, now time.Time) (Practice, ExerciseID) {
	p := inMemory()
	require.True(t, addPuzzle(t, p, NewPuzzle{Setup: puzzleSetup(1)}, now))
	return p, p.Puzzles()[0].ID
}

func zone(t *testing.T, name string) *time.Location {
	location, err := time.LoadLocation(name)
	require.NoError(t, err)
	return location
}

func TestOnlyATimedSuccessCompetesForBest(t *testing.T) {
	p := inMemory()
	assert.Zero(t, p.Tally("tki"))
	p.NoteAttempt("tki", false, 100)
	p.NoteAttempt("tki", true, 0)
	assert.Equal(t, Tally{Attempts: 2, Successes: 1}, p.Tally("tki"))
	for _, time := range []engine.Millis{900, 700, 0, -1, 800} {
		p.NoteAttempt("tki", true, time)
	}
	assert.Equal(t, Tally{Attempts: 7, Successes: 6, Best: 700}, p.Tally("tki"))
}

func TestFaultsStayWithinTheirRange(t *testing.T) {
	p := inMemory()
	p.AddFaults(map[ExerciseID]int{"a": 3, "b": 3, "c": 3, "d": -1})
	p.Faults()["a"] = 9 // a copy
	p.AddFaults(map[ExerciseID]int{"a": -1, "b": math.MaxInt, "c": math.MinInt})
	assert.Equal(t, map[ExerciseID]int{"a": 2, "b": 20}, p.Faults())
}

func TestAnIDThatCannotBeStoredIsReported(t *testing.T) {
	for name, note := range map[string]func(*Store){
		"too long":  func(s *Store) { s.Practice("").NoteAttempt(ExerciseID(strings.Repeat("x", 65)), true, 0) },
		"not UTF-8": func(s *Store) { s.Practice("").AddFaults(map[ExerciseID]int{"\xff": 1}) },
		"a path":    func(s *Store) { s.Practice("../x").NoteAttempt("tki", true, 0) },
	} {
		run(t, name, func(t *testing.T) {
			app := start(t, t.TempDir())
			note(app.Store)
			app.Flush()
			assert.Equal(t, []NoticeKind{NoticeWriteFailed}, app.kinds())
			assert.NoDirExists(t, app.folder.practiceFolder())
		})
	}
}

func TestAPuzzleIsKnownByItsContent(t *testing.T) {
	p, _ := withAPuzzle(t, practiceDay(1))
	same := puzzleSetup(1)
	same.Seed, same.Handling.DAS, same.Puzzle.Title = 99, 120, "Another title"
	assert.False(t, addPuzzle(t, p, NewPuzzle{Setup: same}, practiceDay(2)))

	for name, change := range map[string]func(*engine.Setup){
		"queue":     func(s *engine.Setup) { s.Position.Queue = "TI" },
		"goal":      func(s *engine.Setup) { s.Goal.Amount = 2 },
		"next goal": func(s *engine.Setup) { s.NextGoal = s.Goal },
		"height":    func(s *engine.Setup) { s.Height-- },
	} {
		other := puzzleSetup(1)
		change(&other)
		assert.True(t, addPuzzle(t, p, NewPuzzle{Setup: other}, practiceDay(2)), name)
	}
	_, err := p.AddPuzzle(NewPuzzle{}, practiceDay(2))
	assert.Error(t, err)
	assert.Len(t, p.Puzzles(), 5)
}

func TestAGameGivesItsPuzzleOnce(t *testing.T) {
	p, id := withAPuzzle(t, practiceDay(1))
	unasked := NewPuzzle{Setup: puzzleSetup(1), From: "game"}
	assert.False(t, addPuzzle(t, p, unasked, practiceDay(1)), "the player has it already")
	p.RemovePuzzle(id)
	assert.False(t, addPuzzle(t, p, unasked, practiceDay(2)))
	assert.False(t, addPuzzle(t, p, NewPuzzle{Setup: puzzleSetup(2), From: "game"}, practiceDay(2)))
	assert.Empty(t, p.Puzzles())
	assert.True(t, addPuzzle(t, p, NewPuzzle{Setup: puzzleSetup(1)}, practiceDay(2)))
}

func TestSuccessesWidenTheGapAndAMissClosesIt(t *testing.T) {
	now := practiceDay(1)
	p, id := withAPuzzle(t, now)
	state := func() [2]int { return [2]int{p.Puzzles()[0].Streak, p.Puzzles()[0].DaysUntilDue(now)} }
	for streak, gap := range []int{3, 7, 16, 35, 90, 180, 180} {
		require.Equal(t, [2]int{streak, 0}, state())
		p.NotePuzzle(id, true, now)
		require.Equal(t, [2]int{streak + 1, gap}, state())
		p.NotePuzzle(id, true, now.AddDate(0, 0, gap-1))
		require.Equal(t, [2]int{streak + 1, gap}, state(), "it was not due")
		now = now.AddDate(0, 0, gap)
	}
	p.NotePuzzle(id, false, now)
	p.NotePuzzle(id, true, now)
	assert.Equal(t, [2]int{0, 1}, state(), "a retry does not undo the miss")

	now = now.AddDate(0, 0, 5)
	assert.Equal(t, [2]int{0, -4}, state())
	p.NotePuzzle(id, true, now)
	p.NotePuzzle(id, false, now)
	assert.Equal(t, [2]int{0, 1}, state(), "a miss counts though it was not due")
}

func TestTheMostOverduePuzzleIsFirst(t *testing.T) {
	p, solved := withAPuzzle(t, practiceDay(1))
	addPuzzle(t, p, NewPuzzle{Setup: puzzleSetup(2)}, practiceDay(3))
	addPuzzle(t, p, NewPuzzle{Setup: puzzleSetup(3)}, practiceDay(2))
	p.NotePuzzle(solved, true, practiceDay(3))
	var days []int
	for _, puzzle := range p.Puzzles() {
		days = append(days, puzzle.DaysUntilDue(practiceDay(4)))
	}
	assert.Equal(t, []int{-2, -1, 2}, days)
}

func TestTomorrowStartsAtMidnightWhateverTheDaysLength(t *testing.T) {
	newYork := zone(t, "America/New_York")
	for _, midnight := range []time.Time{
		time.Date(2027, time.March, 15, 0, 0, 0, 0, newYork), time.Date(2027, time.November, 8, 0, 0, 0, 0, newYork),
	} {
		for _, missed := range []time.Time{midnight.AddDate(0, 0, -1), midnight.Add(-time.Second)} {
			p, id := withAPuzzle(t, missed)
			p.NotePuzzle(id, false, missed)
			assert.Equal(t, 1, p.Puzzles()[0].DaysUntilDue(midnight.Add(-time.Second)))
			assert.Equal(t, 0, p.Puzzles()[0].DaysUntilDue(midnight))
		}
	}
}

func TestAJourneyWestNeitherHidesNorHastensAPuzzle(t *testing.T) {
	east := time.Date(2027, time.March, 3, 0, 30, 0, 0, zone(t, "Pacific/Kiritimati"))
	west := east.In(zone(t, "Pacific/Pago_Pago"))
	require.Equal(t, 1, west.Day())
	p, id := withAPuzzle(t, east)
	assert.Equal(t, 0, p.Puzzles()[0].DaysUntilDue(west))
	p.NotePuzzle(id, true, east)
	assert.Equal(t, 3, p.Puzzles()[0].DaysUntilDue(west))
}

func TestAClockInTheFutureDoesNotHideAPuzzle(t *testing.T) {
	for _, years := range []int{1, 50, 20_000} {
		run(t, fmt.Sprint(years), func(t *testing.T) {
			now, wrong := practiceDay(1), practiceDay(1).AddDate(years, 0, 0)
			app := start(t, t.TempDir())
			p := app.Practice(firstPlayer)
			addPuzzle(t, p, NewPuzzle{Setup: puzzleSetup(1)}, wrong)
			p.NotePuzzle(p.Puzzles()[0].ID, true, wrong)
			app.Close()

			p = start(t, app.folder.dir).Practice(firstPlayer)
			require.Len(t, p.Puzzles(), 1)
			assert.Equal(t, 0, p.Puzzles()[0].DaysUntilDue(now))
			p.NotePuzzle(p.Puzzles()[0].ID, true, now)
			assert.Equal(t, 7, p.Puzzles()[0].DaysUntilDue(now))
		})
	}
}

func TestAPuzzlePastTheLimitIsRefused(t *testing.T) {
	p := inMemory()
	for number := range maxPuzzles {
		require.True(t, addPuzzle(t, p, NewPuzzle{Setup: puzzleSetup(number + 1)}, practiceDay(1)))
	}
	assert.False(t, addPuzzle(t, p, NewPuzzle{Setup: puzzleSetup(1)}, practiceDay(1)))
	extra := NewPuzzle{Setup: puzzleSetup(maxPuzzles + 1), From: "game"}
	_, err := p.AddPuzzle(extra, practiceDay(1))
	assert.ErrorIs(t, err, ErrTooManyPuzzles)
	p.RemovePuzzle(p.Puzzles()[0].ID)
	assert.True(t, addPuzzle(t, p, extra, practiceDay(1)), "its game had not given it yet")
}

func TestCustomSetupsAreKeptByName(t *testing.T) {
	p, first, second := inMemory(), setupOf(engine.Custom, 1), setupOf(engine.Custom, 2)
	require.NoError(t, p.KeepCustomSetup(" Wide ", first))
	require.NoError(t, p.KeepCustomSetup("小", first))
	require.NoError(t, p.KeepCustomSetup("WIDE", second))
	assert.ErrorIs(t, p.KeepCustomSetup(" ", first), ErrNameEmpty)
	assert.Error(t, p.KeepCustomSetup("None", engine.Setup{}))
	assert.Equal(t, []CustomSetup{{"WIDE", second}, {"小", first}}, p.CustomSetups())
	p.RemoveCustomSetup("wide")
	p.RemoveCustomSetup("unknown")
	assert.Equal(t, []CustomSetup{{"小", first}}, p.CustomSetups())

	for number := 1; number < MaxCustomSetups; number++ {
		require.NoError(t, p.KeepCustomSetup(fmt.Sprint(number), first))
	}
	assert.ErrorIs(t, p.KeepCustomSetup("Extra", first), ErrTooManySetups)
	assert.NoError(t, p.KeepCustomSetup("小", second))
}

func TestPracticeFromManyGoroutinesIsAllWritten(t *testing.T) {
	run(t, "", func(t *testing.T) {
		app, _ := startFaulty(t, t.TempDir())
		var all sync.WaitGroup
		for range 4 {
			all.Go(func() {
				for range 10 {
					app.Practice(firstPlayer).NoteAttempt("tki", true, 0)
					app.Flush()
				}
			})
		}
		all.Wait()
		assert.Equal(t, 40, afterAKill(t, app).Practice(firstPlayer).Tally("tki").Attempts)
	})
}
