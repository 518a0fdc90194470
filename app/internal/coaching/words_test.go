package coaching

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

func TestEveryReasonHasWordsOfItsOwn(t *testing.T) {
	for _, language := range text.Languages() {
		words := text.New(language, "")
		seen := []string{NameReason(words, engine.NoReason), Explain(words, engine.NoReason, 0)}
		for reason := engine.NoReason + 1; reason.Word() != ""; reason++ {
			for _, said := range []string{NameReason(words, reason), Explain(words, reason, 3)} {
				assert.NotContains(t, seen, said, "%s in %s", reason.Word(), language)
				assert.NotRegexp(t, `[{%]`, said)
				seen = append(seen, said)
			}
		}
	}
}

func TestAReasonGivesItsCount(t *testing.T) {
	words := text.New(storage.LanguageEnglish, "")
	assert.Equal(t, "It covers a hole.", Explain(words, engine.CoversHoles, 1))
	assert.Equal(t, "Covers 2 holes", Summarise(words, engine.CoversHoles, 2))
	assert.Contains(t, Explain(words, engine.Slips, -1), "left")
	assert.Contains(t, Explain(words, engine.Slips, 1), "right")
}

func TestALossIsRoughAndNeverNothing(t *testing.T) {
	words := text.New(storage.LanguageEnglish, "")
	for unit, losses := range map[engine.Unit]map[float64]string{
		engine.UnitPoints:    {0: "1 point", 87.4: "87 points", 1432: "1,400 points", 99_600: "100,000 points"},
		engine.UnitSeconds:   {0.01: "0.1 s", 2.46: "2.5 s", 12.4: "12 s"},
		engine.UnitLinesSent: {0.2: "1 line sent", 3.6: "4 lines sent"},
	} {
		for loss, want := range losses {
			assert.Equal(t, "about "+want, Estimate(words, loss, unit))
		}
	}
}

func TestCircumstancesNameGarbageAndATuck(t *testing.T) {
	words := text.New(storage.LanguageEnglish, "")
	m := engine.Mistake{Better: engine.Figure{Points: [4]engine.Point{{X: 0}, {X: 1}, {X: 2}, {X: 3}}}}
	m.Before.Stack[2][4].Piece = engine.PieceO
	assert.Empty(t, Circumstances(words, &m))

	m.Before.Stack[2][3].Piece, m.Before.Garbage = engine.PieceO, 7
	notes := Circumstances(words, &m)
	require.Len(t, notes, 2)
	assert.Contains(t, notes[0], "7 rows of garbage")
	assert.Contains(t, notes[1], "under an overhang")
}

func TestEveryOpenerHasANameAndAShortLineOfItsOwn(t *testing.T) {
	for _, language := range text.Languages() {
		words := text.New(language, "")
		assert.Empty(t, NameOpener(words, engine.NoOpener)+DescribeOpener(words, engine.NoOpener))
		seen := []string{""}
		for _, opener := range engine.AllOpeners() {
			for _, said := range []string{NameOpener(words, opener), DescribeOpener(words, opener)} {
				assert.NotContains(t, seen, said, "%s in %s", opener, language)
				assert.Less(t, len([]rune(said)), 45, said)
				seen = append(seen, said)
			}
		}
	}
}
