package field

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"minofall/engine/internal/rules"
)

func TestDealtCountsEachPieceOnceAndTheDroughts(t *testing.T) {
	config := &Config{Rules: rules.Find("modern", 1), Width: 10, Height: 40, Level: 1}
	for _, letter := range "OTTISSSZZZZIJL" {
		config.Queue = append(config.Queue, rules.PieceOf(letter))
	}
	f := New(config)
	assert.Equal(t, Dealt{O: 1, Drought: 1, LongestDrought: 1}, f.Stats.Dealt, "the previews do not count")
	for range 12 {
		f.Apply(Input{Verb: Tap, Button: Hold})
		f.Apply(Input{Verb: Tap, Button: HardDrop})
	}
	assert.Equal(t, Dealt{I: 2, O: 1, T: 2, S: 3, Z: 4, J: 1, L: 1, Drought: 2, LongestDrought: 7}, f.Stats.Dealt)
}

func TestCountNamesEachPieceAndNothingElse(t *testing.T) {
	dealt := Dealt{I: 1, O: 2, T: 3, S: 4, Z: 5, J: 6, L: 7, Drought: 8}
	var counts []int
	for p := rules.None; p <= rules.Rubble; p++ {
		counts = append(counts, dealt.Count(p))
	}
	assert.Equal(t, []int{0, 1, 2, 3, 4, 5, 6, 7, 0}, counts)
}
