package engine

import (
	"bytes"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/field"
)

func verdictOn(t *testing.T, file []byte) error {
	t.Helper()
	r, err := ReadReplay(bytes.NewReader(file))
	require.NoError(t, err)
	return r.Verify()
}

func TestSummaryStillHasEveryBaseFigure(t *testing.T) {
	assert.Subset(t, figuresOf[Summary](), baseFigures())
	assert.NotContains(t, figuresOf[Summary](), "", "a figure needs a JSON name")
}

func TestVerifyFindsAnyFigureAlteredAddedOrLeftOut(t *testing.T) {
	g := typeGame(t, seeded(Sprint, Modern), 40)
	require.NotEmpty(t, g.summary().Splits)
	byKeyboard := inEachFormat(t, g.replay())
	g.apply(logEntry{at: g.now, Input: field.Input{Verb: field.Touch}})
	for i, byTouch := range inEachFormat(t, g.replay()) {
		require.NoError(t, verdictOn(t, byTouch))
		for old, forged := range map[string]string{
			`"score":`: `"score":1`, `"singles":`: `"singles":1`, `"splits":[`: `"splits":[1],"gone":[`,
			`"keys":`: `"gone":`, `"touch":`: `"gone":`, `"splits":`: `"gone":`,
		} {
			assert.ErrorIs(t, verdictOn(t, edited(t, byTouch, old, forged)), ErrMismatch, "%s to %s", old, forged)
		}
		assert.ErrorIs(t, verdictOn(t, edited(t, byKeyboard[i], `"keys":`, `"touch":true,"keys":`)), ErrMismatch)
	}
}

func TestAFigureThatAFileNeverRecordedIsNeitherComparedNorClaimed(t *testing.T) {
	r := typeGame(t, seeded(Sprint, Modern), 5).replay()
	r.summary.Keys, r.unrecorded = 0, figureNames{"keys"} // as if it were newer than the file
	assert.NoError(t, r.Verify())
	assert.NotContains(t, string(fileOf(t, r)), `"keys"`)
	r.summary.Score++
	assert.ErrorIs(t, r.Verify(), ErrMismatch)
}

func TestAFigureOfALaterReleaseIsPassedOver(t *testing.T) {
	r := typeGame(t, seeded(Sprint, Modern), 5).replay()
	later := edited(t, fileOf(t, r), `],"result":{`, `,"luck"],"result":{"luck":7,`)
	read, err := ReadReplay(bytes.NewReader(later))
	require.NoError(t, err)
	assert.NoError(t, read.Verify())
	assert.NotContains(t, string(fileOf(t, read)), "luck")
}

func TestFiguresAddedToASummaryAreFoundAtAnyDepth(t *testing.T) {
	type side struct {
		Sent int `json:"sent"`
		Luck int `json:"luck"`
	}
	type laterSummary struct {
		Summary
		Luck  int    `json:"luck,omitempty"`
		Sides []side `json:"sides"`
	}
	added := figuresOf[laterSummary]().without(figuresOf[Summary]())
	require.Equal(t, figureNames{"luck", "sides", "sides.sent", "sides.luck"}, added)

	base := typeGame(t, seeded(Sprint, Modern), 5).summary()
	s := laterSummary{base, 1, []side{{2, 3}, {4, 5}}}
	clearFigures(&s, figureNames{"sides.luck"})
	assert.Equal(t, laterSummary{base, 1, []side{{2, 0}, {4, 0}}}, s)
	clearFigures(&s, added)
	assert.Equal(t, laterSummary{Summary: base}, s)
}

func TestWhatCallersCompareStaysComparable(t *testing.T) {
	for _, typ := range []reflect.Type{
		reflect.TypeFor[Setup](), reflect.TypeFor[Handling](), reflect.TypeFor[Category](), reflect.TypeFor[View](),
	} {
		assert.True(t, typ.Comparable(), typ)
	}
}
