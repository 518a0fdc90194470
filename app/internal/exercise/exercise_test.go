package exercise

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

func TestTheDrillDwellsOnFaultsAndStillGoesEverywhere(t *testing.T) {
	store := storage.Open("")
	defer store.Close()
	student := Student{Words: text.New(storage.LanguageEnglish, ""), Progress: store.Practice("")}
	drill, ok := student.Finesse(rand.New(rand.NewPCG(1, 2))).(finesse)
	require.True(t, ok)
	often, seldom := idOf(drill.drills[3]), idOf(drill.drills[100])
	student.Progress.AddFaults(map[storage.ExerciseID]int{often: 12, seldom: 2})
	picks := map[storage.ExerciseID]int{}
	for range 3000 {
		next := drill.pick()
		require.NotEqual(t, drill.drill.Target, next.Target)
		drill.drill = next
		picks[idOf(next)]++
	}
	assert.Len(t, picks, len(drill.drills))
	assert.Greater(t, picks[often], picks[seldom])
	assert.InDelta(t, 1500, picks[often]+picks[seldom], 150)
}

func lineOf(t *testing.T, setup engine.Setup) Line {
	answer, err := setup.AnswerReplay()
	require.NoError(t, err)
	return answer.PlayedLine(0, answer.Summary().Pieces)
}

func TestTheGuideLeadsThroughEveryOpener(t *testing.T) {
	for _, opener := range engine.AllOpeners() {
		for seed := range engine.Seed(20) {
			setup, err := opener.Drill(seed, seed%2 == 1)
			require.NoError(t, err)
			line := lineOf(t, setup)
			for i, step := range line {
				advice, onLine := line.At(&step.Before)
				require.True(t, onLine && advice.InOrder, "%s, seed %d, piece %d", opener, seed, i)
				assert.Equal(t, step.After.LastLock.Figure, advice.Next)
				assert.Equal(t, step.UsesHold, advice.UseHold, "%s, seed %d, piece %d", opener, seed, i)
			}
			_, onLine := line.At(&line[len(line)-1].After)
			assert.False(t, onLine)
		}
	}
}

func TestALineCanBeFollowedInAnotherOrderButNotLeft(t *testing.T) {
	playing := func(moves string) Line {
		setup := engine.NewSetup(engine.Marathon, engine.Modern).PuzzleAt(engine.Position{Queue: "OIT"}, engine.Goal{Kind: engine.GoalShape, Targets: "XX?XXXX?XX"})
		setup.Puzzle.Answer = moves
		return lineOf(t, setup)
	}
	line := playing("left*4 drop drop right*4 drop")
	swapped := playing("hold drop hold left*4 drop hold right*4 drop")
	advice, onLine := line.At(&swapped[1].Before)
	assert.True(t, onLine)
	assert.False(t, advice.InOrder)
	assert.Equal(t, Advice{Next: line[0].After.LastLock.Figure, UseHold: true, Plan: []engine.Figure{line[0].After.LastLock.Figure, line[2].After.LastLock.Figure}}, advice)

	_, onLine = line.At(&playing("right*4 drop drop left*4 drop")[1].Before)
	assert.False(t, onLine)
}
