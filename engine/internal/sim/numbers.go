package sim

import (
	"encoding/json"
	"reflect"
	"strconv"
	"strings"
)

// integer may be written as 8.0, as some JSON writers do.
type integer int

// UnmarshalJSON leaves the number as it is for null.
func (w *integer) UnmarshalJSON(text []byte) error {
	return decodeNumber(w, string(text), func(digits string) (integer, error) {
		n, err := strconv.Atoi(digits)
		return integer(n), err
	})
}

// seed may also be in quotes, which is how a game's summary gives it.
type seed uint64

// UnmarshalJSON leaves the seed as it is for null.
func (s *seed) UnmarshalJSON(text []byte) error {
	return decodeNumber(s, string(text), func(digits string) (seed, error) {
		n, err := strconv.ParseUint(strings.Trim(digits, `"`), 10, 64)
		return seed(n), err
	})
}

func decodeNumber[N integer | seed](into *N, text string, parse func(digits string) (N, error)) error {
	if text == "null" {
		return nil
	}
	digits, fraction, _ := strings.Cut(text, ".")
	n, err := parse(digits)
	if err != nil || strings.Trim(fraction, "0") != "" {
		// The decoder adds the field's name to an error of this type.
		return &json.UnmarshalTypeError{Value: text, Type: reflect.TypeFor[N]()}
	}
	*into = n
	return nil
}
