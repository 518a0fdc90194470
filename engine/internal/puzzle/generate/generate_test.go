package main

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
	"minofall/engine/internal/rules"
)

const dataFolder = "../../../../app/internal/packs/data"

func fileIn(t *testing.T, folder string, p pack) []byte {
	t.Helper()
	file, err := os.ReadFile(filepath.Join(folder, p.fileName()))
	require.NoError(t, err)
	return file
}

// eachRecord visits the puzzles that are checked in.
func eachRecord(t *testing.T, test func(t *testing.T, p pack, l lesson, r record)) {
	for _, p := range packs() {
		lines := slices.Collect(bytes.Lines(fileIn(t, dataFolder, p)))
		require.Len(t, lines, len(p.lessons), p.name)
		for i, line := range lines {
			var r record
			require.NoError(t, json.Unmarshal(line, &r))
			t.Run(r.ID, func(t *testing.T) { test(t, p, p.lessons[i], r) })
		}
	}
}

func draftOf(t *testing.T, position engine.Position) draft {
	t.Helper()
	d := draft{newTable().emptyWell(), piecesOf(string(position.Queue))}
	rows, err := rules.ParseRows(string(position.Board), d.well.Width, tallest)
	require.NoError(t, err)
	for y, row := range rows {
		for x, cell := range row {
			if cell != rules.None {
				d.well.Rows[y] |= 1 << x
			}
		}
	}
	return d
}

func TestItStillMakesTheFilesThatAreCheckedIn(t *testing.T) {
	folder, slow := t.TempDir(), []string{"dig", "combos"}
	for _, p := range packs() {
		if !slices.Contains(slow, p.name) {
			require.NoError(t, run([]string{folder, p.name}, io.Discard))
			assert.Equal(t, string(fileIn(t, dataFolder, p)), string(fileIn(t, folder, p)))
		}
	}
}

func TestItNeedsAFolderAndKnowsItsPacks(t *testing.T) {
	assert.ErrorContains(t, run(nil, io.Discard), "usage")
	assert.ErrorContains(t, run([]string{t.TempDir(), "spins", "spuns"}, io.Discard), "spuns")
}

func TestEachPuzzleHasFewSolutionsAndAllNeedItsPacksIdea(t *testing.T) {
	eachRecord(t, func(t *testing.T, p pack, l lesson, r record) {
		s, d := sketcher{table: newTable(), pack: p, lesson: l}, draftOf(t, r.Position)
		assert.True(t, stands(&d.well))
		assert.NotContains(t, d.well.Rows, d.well.FullRow())
		all := s.solutions(d, r.Goal)
		require.NotEmpty(t, all)
		assert.LessOrEqual(t, waysAmong(all), mostWays(d))
		assert.False(t, slices.ContainsFunc(all, s.spoils))
		assert.Equal(t, r.Answer, s.bestAnswer(all))
	})
}

func TestAPlainerMoveDoesNotPassForAPacksIdea(t *testing.T) {
	for name, c := range map[string]struct {
		position engine.Position
		goal     engine.Goal
	}{
		"tucks":   {engine.Position{Board: "XXXXXXX.../XXXXXXXX.X", Queue: "T"}, engine.Goal{Kind: engine.GoalLines, Amount: 2}},
		"kicks":   {engine.Position{Board: "XXXX....../XXX......./XXX....XXX", Queue: "I"}, engine.Goal{Kind: engine.GoalLines, Amount: 1}},
		"doubles": {engine.Position{Board: "XXXX....../XXX...XXXX/XXXX.XXXXX", Queue: "T"}, engine.Goal{Kind: engine.GoalSpin, Amount: 2}},
		"dig":     {engine.Position{Board: "XXXXXXX.XX", Queue: "T"}, engine.Goal{Kind: engine.GoalFloor}},
		"combos":  {engine.Position{Board: "XXXXXX..../XXXXXX..XX/XXXXXX..XX", Queue: "O"}, engine.Goal{Kind: engine.GoalSent, Amount: 1}},
		"chains":  {engine.Position{Board: "XXXX....../XXX...XXXX/XXXX.XXXXX", Queue: "T"}, engine.Goal{Kind: engine.GoalSent, Amount: 4}},
	} {
		table, p := newTable(), packs()[slices.IndexFunc(packs(), func(p pack) bool { return p.name == name })]
		all := table.solutions(draftOf(t, c.position), c.goal)
		require.NotEmpty(t, all, name)
		assert.False(t, p.idea(table, all[0][0]), name)
	}
}

// The engine's solver shares none of the generator's bounds.
func TestTheSolverFindsNoWayWithAPieceLess(t *testing.T) {
	eachRecord(t, func(t *testing.T, _ pack, _ lesson, r record) {
		if r.Goal.WithinPieces--; r.Goal.WithinPieces > 0 {
			_, err := r.setup().WithAnswer(t.Context())
			assert.Contains(t, []error{engine.ErrNoSolution, engine.ErrUndecided}, err)
		}
	})
}
