// Generate writes the built-in puzzles, and prints their boards. It makes the same files every time.
//
//	go run ./engine/internal/puzzle/generate app/internal/packs/data [PACK...]
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"minofall/engine"
)

// record is a line of a pack's file.
type record struct {
	ID       string          `json:"id"`
	Position engine.Position `json:"position"`
	Goal     engine.Goal     `json:"goal"`
	Answer   string          `json:"answer"`
}

func (r record) setup() engine.Setup {
	setup := engine.NewSetup(engine.Sandbox, engine.Modern).PuzzleAt(r.Position, r.Goal)
	setup.Puzzle.Answer = r.Answer
	return setup
}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(args []string, out io.Writer) error {
	if len(args) == 0 {
		return errors.New("usage: generate FOLDER [PACK...]")
	}
	folder, names, chosen := args[0], args[1:], packs()
	if len(names) > 0 {
		chosen = slices.DeleteFunc(chosen, func(p pack) bool { return !slices.Contains(names, p.name) })
	}
	if len(chosen) < len(names) {
		return fmt.Errorf("not all of %q are packs", names)
	}
	for _, p := range chosen {
		file, err := p.generate(out)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, p.fileName()), file, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func (p pack) fileName() string { return p.name + ".jsonl" }

// generate returns the pack's file, and shows each puzzle as it is made.
func (p pack) generate(out io.Writer) ([]byte, error) {
	var file bytes.Buffer
	for i, l := range p.lessons {
		r, ways, err := p.compose(fmt.Sprintf("%s-%02d", p.name, i+1), l)
		if err != nil {
			return nil, err
		}
		if err := json.NewEncoder(&file).Encode(r); err != nil {
			return nil, err
		}
		board := strings.ReplaceAll(string(r.Position.Board), "/", "\n")
		if _, err := fmt.Fprintf(out, "%s: %s, %s %d, ways %d\n%s\n%s\n\n", r.ID, r.Position.Queue, r.Goal.Kind, r.Goal.Amount, ways, board, r.Answer); err != nil {
			return nil, err
		}
	}
	return file.Bytes(), nil
}
