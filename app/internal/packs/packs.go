// Package packs holds the built-in puzzles. engine/internal/puzzle/generate writes its data.
package packs

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"

	"minofall/app/internal/text"
	"minofall/engine"
)

//go:embed data/*.jsonl
var files embed.FS

// Pack is the puzzles about one idea, from the easiest up.
type Pack struct {
	// Idea is a sentence that teaches it to a newcomer.
	Name, Idea text.Phrase
	Puzzles    []Puzzle
}

// Puzzle is a game with a goal and an answer.
type Puzzle struct {
	// ID never changes, as progress is stored under it.
	ID    string
	Setup engine.Setup
}

// record is a line of a pack's file.
type record struct {
	ID       string          `json:"id"`
	Position engine.Position `json:"position"`
	Goal     engine.Goal     `json:"goal"`
	Answer   string          `json:"answer"`
}

// All returns the packs, from the easiest up.
func All() ([]Pack, error) {
	var all []Pack
	// Each call of PuzzleAt builds the rule tables, so every puzzle starts as a copy of one.
	blank := engine.Setup{Rules: engine.Modern, Width: 10, Height: 20}.PuzzleAt(engine.Position{}, engine.Goal{})
	for _, entry := range contents() {
		puzzles, err := read(entry.file, blank)
		if err != nil {
			return nil, fmt.Errorf("the pack %s: %w", entry.file, err)
		}
		all = append(all, Pack{Name: entry.name, Idea: entry.idea, Puzzles: puzzles})
	}
	return all, nil
}

func read(file string, setup engine.Setup) (puzzles []Puzzle, err error) {
	data, err := files.ReadFile("data/" + file + ".jsonl")
	if err != nil {
		return nil, err
	}
	for line := range bytes.Lines(data) {
		var r record
		if err := json.Unmarshal(line, &r); err != nil {
			return nil, err
		}
		setup.Position, setup.Goal, setup.Puzzle.Answer = r.Position, r.Goal, r.Answer
		puzzles = append(puzzles, Puzzle{ID: r.ID, Setup: setup})
	}
	return puzzles, nil
}
