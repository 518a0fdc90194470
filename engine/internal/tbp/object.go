package tbp

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"minofall/engine/internal/rules"
)

// object is a JSON object whose fields are read one by one, so that the unknown
// ones may hold anything. A struct would take "X" for "x".
type object map[string]json.RawMessage

// parseMessage returns a line's fields, and its type.
func parseMessage(line []byte) (message object, kind string, err error) {
	var syntax *json.SyntaxError
	switch err := json.Unmarshal(line, &message); {
	case errors.As(err, &syntax):
		return nil, "", fmt.Errorf("it is not JSON: %w", err)
	case err != nil, message == nil:
		return nil, "", errors.New("it is not a JSON object")
	}
	err = message.read("type", "a string", &kind)
	return message, kind, err
}

// has is false for a field that is null.
func (o object) has(name string) bool { return o[name] != nil && string(o[name]) != "null" }

// read decodes a field that must be there. If it cannot, the error says what is wanted.
func (o object) read(name, wanted string, into any) error {
	if !o.has(name) {
		return fmt.Errorf("%s is missing", name)
	}
	if json.Unmarshal(o[name], into) != nil {
		return fmt.Errorf("%s must be %s", name, wanted)
	}
	return nil
}

// readIfThere is read for a field that may be left out.
func (o object) readIfThere(name, wanted string, into any) error {
	if !o.has(name) {
		return nil
	}
	return o.read(name, wanted, into)
}

// choice returns the index of a field's word among some.
func (o object) choice(name string, words []string) (int, error) {
	var word string
	if err := o.read(name, "a string", &word); err != nil {
		return 0, err
	}
	return indexOf(name, word, words)
}

func indexOf(name, word string, words []string) (int, error) {
	i := slices.Index(words, word)
	if i < 0 {
		return 0, fmt.Errorf("%s must be one of %s, not %.20q", name, strings.Join(words, ", "), word)
	}
	return i, nil
}

func (o object) piece(name string) (rules.Piece, error) {
	i, err := o.choice(name, pieceNames())
	return rules.I + rules.Piece(i), err
}

// pieceNames is in the order of rules.Piece.
func pieceNames() []string { return []string{"I", "O", "T", "S", "Z", "J", "L"} }
