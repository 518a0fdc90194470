package storage

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

var errFull = errors.New("the disk is full")

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestWriteCSV(t *testing.T) {
	r := Record{ID: "a", Date: time.Date(2026, 12, 25, 4, 5, 6, 0, time.UTC), GivenUp: true}
	r.Setup, r.Score, r.Lines, r.FinalLevel, r.Time, r.Pieces = setupOf(engine.Marathon, 1<<63), 900, 12, 2, 20_000, 35
	r.Paused = true
	var out bytes.Buffer
	require.NoError(t, WriteCSV(&out, []Record{r}))
	rows, err := csv.NewReader(&out).ReadAll()
	require.NoError(t, err)
	require.Len(t, rows, 2)
	assert.Equal(t, []string{"id", "paused", "player", "race", "first_seat", "second_seat"}, rows[0][16:], "a new column goes last")
	got := map[string]string{}
	for i, name := range rows[0] {
		got[name] = rows[1][i]
	}
	assert.Equal(t, map[string]string{
		"date": "2026-12-25T04:05:06Z", "mode": "marathon", "rules": "modern", "outcome": "given-up",
		"score": "900", "lines": "12", "level": "2", "ms": "20000", "pieces": "35", "pieces_per_second": "1.75",
		"sent": "0", "start_level": "1", "endless": "false", "rival": "0", "seed": "9223372036854775808",
		"ranked": "true", "id": "a", "paused": "true", "player": "Player 1", "race": "false", "first_seat": "", "second_seat": "",
	}, got)
	assert.ErrorIs(t, WriteCSV(fullDisk{}, nil), errFull)
}

func TestCSVTextIsNeverAFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "-A1": "'-A1", "+1": "'+1", "@SUM(A1)": "'@SUM(A1)", "\t=1": "'\t=1", " ＝1": "' ＝1",
		"20261225-040506-k3": "20261225-040506-k3", "a,=1": "a,=1", "": "",
	} {
		r := Record{ID: GameID(text), Player: cmp.Or(text, "Ann")}
		r.Mode, r.Rules, r.Outcome = engine.Mode(text), engine.Rules(text), engine.Outcome(text)
		var out bytes.Buffer
		require.NoError(t, WriteCSV(&out, []Record{r}))
		rows, err := csv.NewReader(&out).ReadAll()
		require.NoError(t, err)
		assert.Equal(t, cmp.Or(want, "Ann"), rows[1][slices.Index(rows[0], "player")])
		for _, column := range []string{"mode", "rules", "outcome", "id"} {
			assert.Equal(t, want, rows[1][slices.Index(rows[0], column)], column)
		}
	}
}
