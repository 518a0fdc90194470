package engine

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheSummaryOfEveryReleasedGamePasses(t *testing.T) {
	var checker SummaryChecker
	for name, r := range recordings(t) {
		assert.NoError(t, checker.Check(r.Summary()), name)
	}
}

func TestAnImpossibleSummaryIsRefusedWithItsCause(t *testing.T) {
	sound := Summary{Setup: NewSetup(Sprint, Modern), Lines: 25, Time: 9000, Outcome: Unfinished, Splits: []Millis{4000, 8000}}
	var checker SummaryChecker
	require.NoError(t, checker.Check(sound))
	for cause, change := range map[string]func(*Summary){
		`unknown mode "=1+1"`:         func(s *Summary) { s.Mode = "=1+1" },
		`unknown rule set ""`:         func(s *Summary) { s.Rules = "" },
		"rival 6 is out of range":     func(s *Summary) { s.Mode, s.Rival = Versus, 6 },
		`unknown outcome "-A1"`:       func(s *Summary) { s.Outcome = "-A1" },
		"sprint is not a match":       func(s *Summary) { s.Outcome, s.Over = Won, true },
		"over is true":                func(s *Summary) { s.Over = true },
		"over is false":               func(s *Summary) { s.Outcome = Completed },
		"ms is negative":              func(s *Summary) { s.Time = -1 },
		"ms is over 1,000 hours":      func(s *Summary) { s.Time = millisUp(maxGameTime) + 1 },
		"score is negative":           func(s *Summary) { s.Score = -1 },
		"quads is negative":           func(s *Summary) { s.Clears.Quads = -1 },
		"splits is negative":          func(s *Summary) { s.Splits = []Millis{-1} },
		"3 splits are too many":       func(s *Summary) { s.Splits = []Millis{1, 2, 3} },
		"the splits are out of order": func(s *Summary) { s.Splits = []Millis{2, 1} },
		"later than the end":          func(s *Summary) { s.Splits = []Millis{9001} },
	} {
		odd := sound
		change(&odd)
		assert.ErrorContains(t, checker.Check(odd), cause)
	}
}

func TestAFileWithAnImpossibleResultIsDamaged(t *testing.T) {
	spec, err := newGameSpec(NewSetup(Sprint, Modern), 1, 1)
	require.NoError(t, err)
	r := newGame(spec).replay()
	r.summary.Lines = -1
	for _, file := range inEachFormat(t, r) {
		_, err := ReadReplay(bytes.NewReader(file))
		assert.ErrorIs(t, err, ErrDamaged)
		assert.ErrorContains(t, err, "lines is negative")
	}
}
