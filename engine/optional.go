package engine

import "encoding/json"

// Optional is a value that may be left out, as the zero Optional is. It can be compared with ==.
type Optional[T comparable] struct {
	value  T
	chosen bool
}

// Chosen returns an Optional that has a value.
func Chosen[T comparable](value T) Optional[T] { return Optional[T]{value, true} }

// Get returns the value, and whether there is one.
func (o Optional[T]) Get() (value T, chosen bool) { return o.value, o.chosen }

// Or returns the value, or the other if it was left out.
func (o Optional[T]) Or(other T) T {
	if o.chosen {
		return o.value
	}
	return other
}

// MarshalJSON writes the value, or null.
func (o Optional[T]) MarshalJSON() ([]byte, error) {
	if !o.chosen {
		return []byte("null"), nil
	}
	return json.Marshal(o.value)
}

// UnmarshalJSON is the reverse of MarshalJSON.
func (o *Optional[T]) UnmarshalJSON(text []byte) error {
	var value *T
	if err := json.Unmarshal(text, &value); err != nil {
		return err
	}
	if *o = (Optional[T]{}); value != nil {
		*o = Chosen(*value)
	}
	return nil
}
