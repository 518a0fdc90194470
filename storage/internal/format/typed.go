package format

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Typed is a JSON value that a person may have typed.
type Typed []byte

// Member is a name in an object, and its value.
type Member struct {
	Name  string
	Value Typed
}

// trailingComma also matches each whole string, so that no comma inside one is taken.
var trailingComma = regexp.MustCompile(`("(?:[^"\\]|\\.)*")|,(\s*[]}])`)

// ReadTyped takes a file as an editor saves it. An error names the first line that is
// not JSON. If the only mistakes are trailing commas, the value is returned as well.
func ReadTyped(file []byte) (Typed, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil {
		return nil, err
	}
	mended := trailingComma.ReplaceAll(text, []byte("$1 $2"))
	if line, err := firstMistake(mended); err != nil {
		return nil, fmt.Errorf("line %d: %w", line, err)
	}
	for _, match := range trailingComma.FindAllIndex(text, -1) {
		if text[match[0]] == ',' {
			return mended, fmt.Errorf("line %d: the last item of a list or object takes no comma, so it was left out", lineAt(text, match[0]))
		}
	}
	return mended, nil
}

func firstMistake(text []byte) (line int, err error) {
	var syntax *json.SyntaxError
	if err = json.Unmarshal(text, new(json.RawMessage)); errors.As(err, &syntax) {
		line = lineAt(text, max(int(syntax.Offset)-1, 0))
	}
	return line, err
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }

// Members returns those of an object in their order, repeats included, and false for any other value.
func (v Typed) Members() (members []Member, ok bool) {
	decoder := json.NewDecoder(bytes.NewReader(v))
	if start, err := decoder.Token(); err != nil || start != json.Delim('{') {
		return nil, false
	}
	for decoder.More() {
		var value json.RawMessage
		name, err := decoder.Token()
		if err != nil || decoder.Decode(&value) != nil {
			return nil, false
		}
		members = append(members, Member{fmt.Sprint(name), Typed(value)})
	}
	return members, true
}

// Items returns those of a list. Any other value is a list of one.
func (v Typed) Items() []Typed {
	var list []json.RawMessage
	if json.Unmarshal(v, &list) != nil || list == nil {
		return []Typed{v}
	}
	items := make([]Typed, len(list))
	for i, item := range list {
		items[i] = Typed(item)
	}
	return items
}

// Text returns a string without its quotes and any other value as it is written, so that "100" reads as 100 does.
func (v Typed) Text() string {
	var text *string
	if json.Unmarshal(v, &text) != nil || text == nil {
		return strings.Join(strings.Fields(string(v)), " ")
	}
	return *text
}
