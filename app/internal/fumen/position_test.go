package fumen

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

func TestAPageAsAPosition(t *testing.T) {
	long := strings.Repeat("I", engine.MaxQueue)
	for comment, want := range map[string]engine.Position{
		"":                      {},
		"Q=[](T)IO":             {},
		"#Q=[TT](T)":            {},
		"#Q=[]()":               {},
		"#Q=[](T)IO":            {Queue: "TIO"},
		"#Q=[S] (T) I O":        {Hold: "S", Queue: "TIO"},
		"#Q=[S]()":              {Queue: "S"},
		"#Q=[](T)I;#Q=[Z](J)L":  {Queue: "TI"},
		"#Q=[](T)I;Try to spin": {Queue: "TI"},
		"#Q=[](I)" + long:       {Queue: engine.Pieces(long)},
	} {
		got, isQuiz := Page{Board: []string{"T.........", "XXXX.XXXXX"}, Comment: comment}.Position()
		want.Board = "T........./XXXX.XXXXX"
		assert.Equal(t, want, got, comment)
		assert.Equal(t, want.Queue != "", isQuiz, comment)
	}
}

func TestEverySampleCanStartASandbox(t *testing.T) {
	setup := engine.NewSetup(engine.Sandbox, engine.Modern)
	for _, s := range samples(t) {
		for _, page := range decode(t, s.Input) {
			setup.Position, _ = page.Position()
			require.NoError(t, setup.Check(), s.Source)
		}
	}
}

func TestAPagesFigure(t *testing.T) {
	pages := decode(t, spinDouble)
	figure := pages[0].Figure()
	assert.Equal(t, engine.Cell{Piece: engine.PieceT, Tint: engine.Purple}, figure.Cell)
	assert.ElementsMatch(t, []engine.Point{{X: 3, Y: 1}, {X: 4, Y: 1}, {X: 5, Y: 1}, {X: 4, Y: 0}}, figure.Points)
	assert.Zero(t, pages[1].Figure())
}

func TestAPositionComesBack(t *testing.T) {
	for _, want := range []engine.Position{{}, {Board: "JJJ..OOXXI"}, {Board: "T........./XXXX.XXXXX", Hold: "S", Queue: "TIO"}} {
		text, err := OfPosition(want, columns)
		require.NoError(t, err)
		pages := decode(t, text)
		require.Len(t, pages, 1)
		got, _ := pages[0].Position()
		assert.Equal(t, want, got)
	}
}

func TestPositionsThatDoNotFit(t *testing.T) {
	_, err := OfPosition(engine.Position{}, 12)
	assert.ErrorIs(t, err, ErrWidth)
	_, err = OfPosition(engine.Position{Board: engine.Rows("X........." + strings.Repeat("/..........", maxRows))}, columns)
	assert.ErrorIs(t, err, ErrHeight)
}
