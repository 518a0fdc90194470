package engine

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// figureNames lists figures of a Summary, which are its fields outside the
// Setup, by their paths in JSON. The names are read from the type, so a field
// that is added to Summary is recorded and verified with no change here.
type figureNames []string

// baseFigures are recorded by every file of every format. The list never changes.
func baseFigures() figureNames {
	return figureNames{
		"score", "lines", "pieces", "ms", "sent", "over", "outcome", "level", "keys", "longest_combo",
		"clears", "clears.singles", "clears.doubles", "clears.triples", "clears.quads",
		"clears.spins", "clears.mini_spins", "clears.back_to_backs", "clears.perfects",
		"touch", "splits",
	}
}

// without returns nil if no name is left.
func (names figureNames) without(others figureNames) (left figureNames) {
	for _, name := range names {
		if !slices.Contains(others, name) {
			left = append(left, name)
		}
	}
	return left
}

func figuresOf[T any]() figureNames { return figuresUnder("", reflect.TypeFor[T]()) }

func figuresUnder(prefix string, t reflect.Type) (names figureNames) {
	switch t.Kind() {
	case reflect.Slice, reflect.Array:
		return figuresUnder(prefix, t.Elem())
	case reflect.Struct:
		for i := range t.NumField() {
			if name, inner, ok := figureName(prefix, t.Field(i)); ok {
				if name != "" {
					names = append(names, name)
				}
				names = append(names, figuresUnder(inner, t.Field(i).Type)...)
			}
		}
	}
	return names
}

// figureName returns a field's name, and the prefix of those inside it. As in
// JSON, an embedded struct has no name of its own.
func figureName(prefix string, field reflect.StructField) (name, inner string, isFigure bool) {
	if field.Anonymous {
		return "", prefix, field.Type != reflect.TypeFor[Setup]()
	}
	key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return prefix + key, prefix + key + ".", true
}

// clearFigures sets the named figures to zero.
func clearFigures[T any](summary *T, names figureNames) {
	clearFiguresUnder("", reflect.ValueOf(summary).Elem(), names)
}

func clearFiguresUnder(prefix string, v reflect.Value, names figureNames) {
	switch v.Kind() {
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			clearFiguresUnder(prefix, v.Index(i), names)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if name, inner, ok := figureName(prefix, v.Type().Field(i)); slices.Contains(names, name) {
				v.Field(i).SetZero()
			} else if ok {
				clearFiguresUnder(inner, v.Field(i), names)
			}
		}
	}
}

// marshalFigures returns a JSON object of the named figures alone.
func marshalFigures(s Summary, names figureNames) (json.RawMessage, error) {
	text, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(text, &fields); err != nil {
		return nil, err
	}
	maps.DeleteFunc(fields, func(name string, _ json.RawMessage) bool { return !slices.Contains(names, name) })
	return json.Marshal(fields)
}
