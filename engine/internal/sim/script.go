package sim

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// script is one line of input. A nil number takes its default.
type script struct {
	Rules    string   `json:"rules"`
	Version  *integer `json:"version"`
	Level    *integer `json:"level"`
	Seed     seed     `json:"seed"`
	Width    *integer `json:"width"`
	Height   *integer `json:"height"`
	Board    []string `json:"board"`
	Queue    string   `json:"queue"`
	Handling handling `json:"handling"`
	Moves    string   `json:"moves"`
}

type handling struct {
	DAS   *integer `json:"das"`
	ARR   *integer `json:"arr"`
	SDF   *integer `json:"sdf"`
	Guard *integer `json:"guard"`
	Cut   *integer `json:"cut"`
}

func orDefault[N int | field.Millis](given *integer, standard N) N {
	if given == nil {
		return standard
	}
	return N(*given)
}

func parseScript(line []byte) (script, error) {
	var s script
	line = bytes.TrimSpace(line)
	if !bytes.HasPrefix(line, []byte("{")) {
		return s, errors.New("bad JSON: a line must be one object")
	}
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&s); err != nil {
		return s, explainJSON(err)
	}
	if decoder.InputOffset() < int64(len(line)) {
		return s, errors.New("bad JSON: more text follows the object")
	}
	return s, nil
}

// explainJSON words a decoding error without the names of Go's types.
func explainJSON(err error) error {
	var mismatch *json.UnmarshalTypeError
	if errors.As(err, &mismatch) {
		want := "a whole number within its range"
		switch mismatch.Type.Kind() {
		case reflect.String:
			want = "a string"
		case reflect.Slice:
			want = "a list of strings"
		case reflect.Struct:
			want = "an object"
		}
		return fmt.Errorf("%s: found %.40s, where %s belongs", mismatch.Field, mismatch.Value, want)
	}
	if unknown, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return fmt.Errorf("unknown field %.40s", unknown)
	}
	return fmt.Errorf("bad JSON: %w", err)
}

// ruleSet takes version 1 unless told, so that a script keeps its result in every release.
func (s script) ruleSet() (*rules.Set, error) {
	newest := rules.Find(cmp.Or(strings.ToLower(strings.TrimSpace(s.Rules)), "modern"), rules.Newest)
	if newest == nil {
		return nil, fmt.Errorf("unknown rule set %.40q", s.Rules)
	}
	version := orDefault(s.Version, 1)
	if version < 1 || version > newest.Version {
		return nil, fmt.Errorf("unknown version %d of %s (the newest is %d)", version, newest.ID, newest.Version)
	}
	return rules.Find(newest.ID, version), nil
}

func (s script) config() (*field.Config, error) {
	set, err := s.ruleSet()
	if err != nil {
		return nil, err
	}
	given, standard := s.Handling, field.DefaultHandling()
	config := &field.Config{
		Rules: set, Seed: uint64(s.Seed), LevelRises: true,
		Level: orDefault(s.Level, set.Levels.Lowest),
		Width: orDefault(s.Width, set.Width), Height: orDefault(s.Height, set.Height),
		Handling: field.Handling{
			DAS: orDefault(given.DAS, standard.DAS), ARR: orDefault(given.ARR, standard.ARR),
			SDF: orDefault(given.SDF, standard.SDF), Guard: orDefault(given.Guard, standard.Guard),
			Cut: orDefault(given.Cut, standard.Cut),
		},
	}
	if err := config.Check(); err != nil {
		return nil, err
	}
	if config.Stack, err = parseBoard(s.Board, config.Width, config.Height); err != nil {
		return nil, err
	}
	if config.Queue, err = parseQueue(s.Queue); err != nil {
		return nil, err
	}
	return config, nil
}

func parseBoard(rows []string, width, height int) ([][]rules.Piece, error) {
	if most := height + rules.HiddenRows; len(rows) > most {
		return nil, fmt.Errorf("the board has %d rows, but only %d fit", len(rows), most)
	}
	stack := make([][]rules.Piece, len(rows))
	for i, row := range rows {
		// In a row of the right width a space is a cell; otherwise it is padding.
		if utf8.RuneCountInString(row) != width {
			row = strings.Join(strings.Fields(row), "")
		}
		if cells := utf8.RuneCountInString(row); cells != width {
			return nil, fmt.Errorf("board row %d is %d wide, not %d", i+1, cells, width)
		}
		for _, char := range row {
			stack[i] = append(stack[i], rules.PieceOf(char))
		}
	}
	slices.Reverse(stack)
	return stack, nil
}

func parseQueue(letters string) ([]rules.Piece, error) {
	var queue []rules.Piece
	for _, char := range letters {
		if unicode.IsSpace(char) {
			continue
		}
		piece := rules.PieceOf(char)
		if piece == rules.None || piece == rules.Rubble {
			return nil, fmt.Errorf("unknown piece %q in the queue", char)
		}
		queue = append(queue, piece)
	}
	return queue, nil
}
